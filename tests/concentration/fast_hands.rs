//! No order of clicks and waits breaks the game.

use std::time::Duration;

use set_by_step::stage::{Dice, Event, Program, Seed, Setup};

use super::example::game::{Game, PAUSE, Place};
use super::example::state::Concentration;
use test_support::{random_canvas, random_event};

// ANCHOR: sound
fn assert_sound(game: &Game) {
    let places = || 0..game.cards().len();
    let up = places().filter(|&place| game.is_up(place)).count();
    let matched = places().filter(|&place| game.is_matched(place)).count();
    assert_eq!(matched, 2 * game.pairs_found(), "a card was matched with itself");
    assert!(up - matched <= 2, "three unmatched cards are up");
    assert!(can_be_won(game.clone()), "the game is frozen");
}

#[test]
fn no_order_of_clicks_breaks_the_rules() {
    for seed in (0..200).map(Seed) {
        let (mut game, mut dice) = (Game::deal(8, seed), Dice::new(seed));
        for _ in 0..200 {
            let place = dice.roll(16);
            match dice.roll(4) {
                0 => game.tick(Duration::from_millis(dice.roll(1500) as u64)),
                1 => (0..2).for_each(|_| game.pick(place)),
                _ => game.pick(place),
            }
            assert_sound(&game);
        }
    }
}
// ANCHOR_END: sound

/// Waits for any pause to end, and then plays as one who can see through the cards.
fn can_be_won(mut game: Game) -> bool {
    game.tick(PAUSE);
    let cards = game.cards().to_vec();
    let order: Vec<Place> = game.turned().iter().copied().chain(0..cards.len()).collect();
    for first in order {
        let pair = (0..cards.len()).filter(|&place| cards[place] == cards[first]);
        pair.for_each(|place| game.pick(place));
    }
    game.is_won()
}

#[test]
fn no_events_break_the_program_and_the_cards_always_come_to_rest() {
    for seed in (0..10).map(Seed) {
        let (mut state, mut dice) =
            (Concentration::start(&Setup::new(seed)).unwrap(), Dice::new(seed));
        for _ in 0..1_000 {
            state.update(random_event(&mut dice, Concentration::SIZE));
            assert_sound(&state.game);
            assert!(state.describe().starts_with("table: "));
            if dice.roll(50) == 0 {
                state.draw(&mut random_canvas(&mut dice, Concentration::SIZE));
            }
        }
        state.update(Event::Tick(Duration::from_secs(5)));
        for place in 0..state.rects.len() {
            assert_eq!(state.flips.shows_face(place), state.game.is_up(place));
        }
        assert_ne!(state.next_change(), Some(Duration::ZERO));
    }
}
