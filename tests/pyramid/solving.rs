//! The rules agree with the referee, and the fast solver with the plain one.

use set_by_step::stage::{Dice, Seed};

use super::example::model::deal::Deal;
use super::example::model::game::{Game, Status};
use super::example::model::hint::{Adviser, Hint};
use super::example::model::notation::{write_deal, write_move};
use super::example::model::plain;
use super::example::model::rules::{Move, Passes, Position};
use super::example::model::solver::{Budget, Verdict, solve, winning_line};
use super::referee::Referee;
use super::safe_deals::safe_deal;

/// Whether `line` wins `game`, which allows only what the rules allow.
pub fn wins(mut game: Game, line: &[Move]) -> bool {
    line.iter().all(|&step| game.play(step)) && game.status() == Status::Won
}

/// Makes a random move, if there is one.
fn wander(game: &mut Game, dice: &mut Dice) -> Option<Move> {
    let moves: Vec<Move> = game.position().moves(game.deal()).collect();
    let step = (game.status() == Status::Playing).then(|| moves[dice.roll(moves.len())])?;
    game.play(step).then_some(step)
}

#[test]
fn the_rules_allow_just_the_moves_that_the_referee_does() {
    let mut dice = Dice::new(Seed(1));
    for passes in [1, 2, 3].repeat(100) {
        let deal = Deal::shuffled(&mut dice);
        let written = write_deal(&deal);
        let mut referee = Referee::new(&written, passes);
        let mut game = Game::new(deal.clone(), Passes(passes));
        while let Some(step) = wander(&mut game, &mut dice) {
            referee.play(&write_move(&deal, step));
            let ours: Vec<String> =
                game.position().moves(&deal).map(|m| write_move(&deal, m)).collect();
            assert_eq!(
                referee.moves(),
                ours.iter().map(|step| step.split('+').collect()).collect()
            );
        }
        assert_eq!(referee.is_won(), game.status() == Status::Won);
    }
}

/// A game that went well until 16 cards of its pyramid were left, and was then played at random.
/// The plain solver takes seconds over a whole deal, but only a moment over this.
fn half_played(seed: Seed, passes: Passes) -> Game {
    let mut game = Game::new(safe_deal(seed, passes), passes);
    for step in winning_line(game.deal(), game.position()).unwrap() {
        if game.position().pyramid().len() > 16 {
            game.play(step);
        }
    }
    let mut dice = Dice::new(seed);
    (0..dice.roll(12)).for_each(|_| _ = wander(&mut game, &mut dice));
    game
}

// ANCHOR: agreement
#[test]
fn the_two_solvers_agree_and_every_win_can_be_replayed() {
    let mut answers = [0, 0];
    for (seed, passes) in (0..100).flat_map(|seed| [(seed, 1), (seed, 2), (seed, 3)]) {
        let game = half_played(Seed(seed), Passes(passes));
        let line = winning_line(game.deal(), game.position());
        assert_eq!(line.is_some(), plain::can_win(game.deal(), game.position()));
        answers[usize::from(line.is_some())] += 1;
        assert!(line.is_none_or(|line| wins(game, &line)));
    }
    assert!(answers.iter().all(|&count| count > 50), "both answers have to be tried");
}
// ANCHOR_END: agreement

#[test]
fn a_search_that_runs_out_of_budget_does_not_guess() {
    let (deal, start) = (safe_deal(Seed(1), Passes::USUAL), Position::start(Passes::USUAL));
    assert_eq!(solve(&deal, start, Budget(3)), Verdict::Unknown);
}

#[test]
fn following_the_hints_wins() {
    for seed in (0..20).map(Seed) {
        let mut game = Game::new(safe_deal(seed, Passes::USUAL), Passes::USUAL);
        let mut adviser = Adviser::default();
        while game.status() != Status::Won {
            let hint = adviser.hint(game.deal(), game.position());
            assert!(matches!(hint, Hint::Play(step) if game.play(step)), "seed {seed}: {hint:?}");
        }
    }
}
