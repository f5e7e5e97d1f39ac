//! What each milestone from 6 on requires, and the scripts that try it, shortest first.

use set_by_step::raster::point;
use set_by_step::set::{Card, Feature, Game, Miss};
use set_by_step::stage::{Dice, Seed};

use super::expected::Action::{self, AskForMore, ClickNothing, NewGame, Pick, PickPlace};
use super::expected::Expected;
use crate::milestone::Milestone;
use crate::part::Part;

/// The first seed whose first fifteen cards hold no set. Looking for it would take too long.
const EIGHTEEN_CARDS: Seed = Seed(4942);
/// The first seed whose game ends with no card left, when `played` plays it by the rules.
const CLEARED: Seed = Seed(8);

/// A script, and the state that it starts from.
#[derive(Clone)]
pub struct Trial {
    pub start: Expected,
    pub actions: Vec<Action>,
}

impl Trial {
    /// The same, with more at its end.
    pub fn then(&self, more: impl IntoIterator<Item = Action>) -> Trial {
        Trial {
            start: self.start.clone(),
            actions: self.actions.iter().copied().chain(more).collect(),
        }
    }
}

/// The scripts that try one part.
pub struct Requirement {
    pub part: Part,
    pub trials: Vec<Trial>,
}

/// All that is asked of a program whose game with seed 1 is `start`. If that is not the book's
/// deal, nothing is known of its other seeds, so they are left out where they can be.
pub fn requirements(start: &Expected) -> Vec<Requirement> {
    let milestone = start.milestone;
    let mut all = Vec::new();
    let mut add = |since: Milestone, part: Part, trials: &dyn Fn() -> Vec<Trial>| {
        if since <= milestone {
            let mut trials = trials();
            // What was asked before the key `+` must not fail for want of it.
            trials
                .retain(|trial| since >= Milestone::Rules || !trial.actions.contains(&AskForMore));
            all.push(Requirement { part, trials });
        }
    };
    let from_start =
        |scripts: &[&[Action]]| scripts.iter().map(|script| trial(start, script)).collect();
    let card = |place: usize| Pick(start.cards()[place]);
    let known = |seeds: &[Seed]| match start.is_the_books_deal() {
        true => seeds.iter().map(|&seed| Expected::dealt(milestone, seed)).collect(),
        false => vec![start.clone()],
    };

    add(Milestone::Shuffling, Part::Deal, &|| {
        games(milestone).take(6).map(|game| trial(&game, &[])).collect()
    });
    add(Milestone::Picking, Part::Selecting, &|| {
        // Every place is let go of once, with the next one still selected.
        let round = (0..Game::USUAL_SIZE - 1).flat_map(|place| [PickPlace(place + 1), card(place)]);
        let round: Vec<Action> = [PickPlace(0)].into_iter().chain(round).collect();
        from_start(&[
            &[],
            &[card(0)],
            &[card(11), card(5)],
            &[card(4), card(4)],
            &[card(4); 3],
            &round,
        ])
    });
    add(Milestone::Picking, Part::Outside, &|| {
        from_start(&[
            &[ClickNothing(point(-40.0, -40.0))],
            &[card(1), ClickNothing(point(9000.0, 9000.0))],
        ])
    });
    if milestone == Milestone::Picking {
        add(milestone, Part::Holes, &|| turns(start, &[1, 2, 4]));
    }
    // A miss that takes cards is put down to this part too.
    add(Milestone::Rules, Part::OnlySets, &|| {
        // Step 9's list of sets tries the rule too.
        let tables = games(milestone).take(if milestone == Milestone::Rules { 4 } else { 1 });
        turns(start, &[1]).into_iter().chain(tables.map(|game| near_misses(&game))).collect()
    });
    add(Milestone::Rules, Part::Reason, &|| misses(milestone));
    add(Milestone::Shuffling, Part::Refill, &|| {
        known(&[1, 2, 3].map(Seed)).iter().flat_map(|game| turns(game, &[1, 5])).collect()
    });
    add(Milestone::Shuffling, Part::Counters, &|| turns(start, &[2]));
    add(Milestone::Shuffling, Part::NewGame, &|| {
        let played = [turns(start, &[1]).remove(0).actions, vec![NewGame]].concat();
        from_start(&[&[NewGame], &[card(0), NewGame, NewGame], &played])
    });
    add(Milestone::Search, Part::SetList, &|| {
        let is_busy = |game: &Expected| game.sets().len() >= 5;
        games(milestone).filter(is_busy).take(6).map(|game| trial(&game, &[])).collect()
    });
    add(Milestone::Rules, growth(milestone), &|| larger_tables(milestone));
    // With the table clear, and with cards left.
    add(Milestone::Shuffling, ending(milestone), &|| {
        let mut games: Vec<Trial> =
            known(&[Seed(1), Seed(2), CLEARED]).iter().flat_map(whole_game).collect();
        // A game that is over must still give way to a new one.
        let again = games.last().filter(|_| start.is_the_books_deal()).map(|it| it.then([NewGame]));
        games.extend(again);
        games
    });
    add(Milestone::Rules, Part::NoMore, &|| {
        let finished = whole_game(start).pop().expect("there is always the whole game");
        vec![trial(start, &[AskForMore; 4]), finished.then([AskForMore])]
    });
    all
}

/// The part that asks for larger tables.
pub fn growth(milestone: Milestone) -> Part {
    if milestone == Milestone::Search { Part::MoreByItself } else { Part::MoreOnRequest }
}

/// The part that asks for a game's end.
pub fn ending(milestone: Milestone) -> Part {
    if milestone == Milestone::Search { Part::GameOver } else { Part::Ending }
}

pub fn trial(start: &Expected, actions: &[Action]) -> Trial {
    Trial { start: start.clone(), actions: actions.to_vec() }
}

fn games(milestone: Milestone) -> impl Iterator<Item = Expected> {
    (1..).map(move |seed| Expected::dealt(milestone, Seed(seed)))
}

/// A right player's next few actions, if the game goes on.
fn next_turn(game: &Expected, dice: &mut Dice) -> Option<Vec<Action>> {
    let (sets, mut cards) = (game.sets(), game.cards());
    if game.milestone >= Milestone::Rules {
        if sets.is_empty() {
            return (!game.deck.is_empty()).then(|| vec![AskForMore]);
        }
        cards = sets[dice.roll(sets.len())].to_vec();
    }
    dice.shuffle(&mut cards);
    Some(cards.get(..3)?.iter().copied().map(Pick).collect())
}

/// The script so far and the game, after each turn to its end.
fn played(start: &Expected) -> impl Iterator<Item = (Vec<Action>, Expected)> {
    let (mut dice, mut game, mut actions) = (Dice::new(start.seed), start.clone(), Vec::new());
    std::iter::from_fn(move || {
        let turn = next_turn(&game, &mut dice)?;
        game = game.after(&turn)?;
        actions.extend(turn);
        Some((actions.clone(), game.clone()))
    })
}

/// The game after so many turns.
pub fn turns(start: &Expected, counts: &[usize]) -> Vec<Trial> {
    let after = |&count: &usize| Some(trial(start, &played(start).nth(count - 1)?.0));
    counts.iter().filter_map(after).collect()
}

/// A whole game. If it uses the key `+`, the game up to that key comes first, as a script of its own.
fn whole_game(start: &Expected) -> Vec<Trial> {
    let actions = played(start).last().map(|(actions, _)| actions).unwrap_or_default();
    let unasked = actions.iter().position(|&action| action == AskForMore);
    unasked.into_iter().chain([actions.len()]).map(|end| trial(start, &actions[..end])).collect()
}

/// Picks every three cards of a table that fail in one feature alone, in varying orders.
fn near_misses(game: &Expected) -> Trial {
    let (cards, mut actions) = (game.cards(), Vec::new());
    for k in 0..cards.len() {
        for j in 0..k {
            for i in 0..j {
                let mut three = [cards[i], cards[j], cards[k]];
                if Miss::of(three).is_some_and(|miss| miss.features().count() == 1) {
                    three.rotate_left(actions.len() / 3 % 3);
                    actions.extend(three.map(Pick));
                }
            }
        }
    }
    trial(game, &actions)
}

/// A miss in each feature alone, and in two, three and four at once. Then a set after a miss.
fn misses(milestone: Milestone) -> Vec<Trial> {
    let miss_where = |is_wanted: &dyn Fn(&[Feature]) -> bool| {
        let fails = |cards: &[Card; 3]| {
            Miss::of(*cards).is_some_and(|miss| is_wanted(&miss.features().collect::<Vec<_>>()))
        };
        games(milestone).find_map(|game| {
            let cards = game.cards();
            let three = cards.windows(3).map(|run| [run[0], run[1], run[2]]).find(fails)?;
            Some(trial(&game, &three.map(Pick)))
        })
    };
    let alone = Feature::ALL.map(|feature| miss_where(&|failing| failing == [feature]));
    let together = [2, 3, 4].map(|count| miss_where(&|failing| failing.len() == count));
    let mut trials: Vec<Trial> = alone.into_iter().chain(together).flatten().collect();

    let mut then_a_set = trials[0].clone();
    then_a_set.actions.extend(turns(&then_a_set.start, &[1]).remove(0).actions);
    trials.push(then_a_set);
    trials
}

/// Tables that grow, and shrink again: at the first deal, after a set, and twice running.
fn larger_tables(milestone: Milestone) -> Vec<Trial> {
    let lacks_a_set = |game: &Expected| game.size > Game::USUAL_SIZE || game.sets().is_empty();
    let after_a_set = |game: &Expected| {
        let turn = next_turn(game, &mut Dice::new(game.seed));
        !lacks_a_set(game)
            && turn.and_then(|turn| game.after(&turn)).is_some_and(|next| lacks_a_set(&next))
    };
    let starts = [
        games(milestone).find(lacks_a_set),
        games(milestone).find(after_a_set),
        Some(Expected::dealt(milestone, EIGHTEEN_CARDS)),
    ];
    let tried = |game: Expected| [vec![trial(&game, &[])], turns(&game, &[1, 2, 4])].concat();
    let mut trials: Vec<Trial> = starts.into_iter().flatten().flat_map(tried).collect();

    if milestone == Milestone::Search {
        let before_eighteen = Expected::dealt(milestone, Seed(EIGHTEEN_CARDS.0 - 1));
        trials.push(trial(&before_eighteen, &[NewGame]));
    } else {
        let largest = trial(&Expected::dealt(milestone, Seed(1)), &[AskForMore; 3]);
        let shrinking = largest.start.after(&largest.actions).and_then(|it| played(&it).nth(3));
        trials.extend(shrinking.map(|(actions, _)| largest.then(actions)));
    }
    trials
}

/// The first moment of a game at which the table has both cards and holes.
pub fn first_holes(start: &Expected) -> Option<Trial> {
    let start = match start.milestone {
        Milestone::Picking | Milestone::Shuffling => start.clone(),
        milestone => Expected::dealt(milestone, CLEARED),
    };
    let has_both = |game: &Expected| (1..game.size).contains(&game.table.len());
    played(&start).find(|(_, game)| has_both(game)).map(|(actions, _)| trial(&start, &actions))
}

/// A table of each larger size that we can reach at once, if tables can grow.
pub fn grown_tables(start: &Expected) -> Vec<Trial> {
    let milestone = start.milestone;
    match milestone {
        Milestone::Rules => [3, 1, 2].map(|times| trial(start, &[AskForMore; 3][..times])).into(),
        Milestone::Search => {
            let fifteen = games(milestone).find(|game| game.size == Game::USUAL_SIZE + 3);
            let eighteen = Expected::dealt(milestone, EIGHTEEN_CARDS);
            [eighteen].iter().chain(&fifteen).map(|game| trial(game, &[])).collect()
        }
        _ => Vec::new(),
    }
}

#[test]
fn the_chosen_seeds_give_the_rare_games_that_they_are_named_for() {
    assert_eq!(Expected::dealt(Milestone::Search, EIGHTEEN_CARDS).size, 18);
    for milestone in [Milestone::Rules, Milestone::Search] {
        let cards_left =
            |seed| played(&Expected::dealt(milestone, seed)).last().unwrap().1.table.len();
        assert_eq!(cards_left(CLEARED), 0);
        assert_ne!(cards_left(Seed(1)), 0);
    }
}

#[test]
fn without_the_key_for_more_there_are_still_scripts_for_every_part() {
    for Requirement { part, trials } in requirements(&Expected::dealt(Milestone::Rules, Seed(1))) {
        let least = if [Part::Refill, Part::Ending].contains(&part) { 3 } else { 1 };
        assert!(trials.len() >= least, "{part:?} has {}", trials.len());
    }
}
