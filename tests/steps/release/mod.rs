//! The nine examples of the first release, which must never be edited. They have to compile
//! against today's library, and today's steps have to give the same text. How they look may change.

#![allow(dead_code, reason = "each is a whole program, and nothing here calls its main")]

mod iter1;
mod iter2;
mod iter3;
mod iter4;
mod iter5;
mod iter6;
mod iter7;
mod iter8;
mod iter9;

use std::collections::HashSet;

use set_by_step::raster::{Canvas, Size};
use set_by_step::set::all_sets;
use set_by_step::stage::{Dice, Program, Seed};
use set_by_step::testing::{picture, play};

use crate::games::picks;
use crate::support::{Description, Run};

/// Whether anything was drawn on the felt.
fn shows_something(picture: &Canvas) -> bool {
    picture.pixels().iter().any(|pixel| *pixel != picture.pixels()[0])
}

#[test]
fn the_steps_that_only_draw_still_do_and_give_the_same_text() {
    assert!(shows_something(&picture(iter1::WINDOW, iter1::draw)));
    assert!(shows_something(&picture(iter2::WINDOW, iter2::draw)));
    assert!(shows_something(&picture(iter3::WINDOW, iter3::draw)));
    assert!(shows_something(&picture(iter5::WINDOW, iter5::draw)));
    assert_eq!(Run::new("iter4").describe().0, iter4::describe());
    assert_eq!(Run::new("iter5").describe().0, iter5::describe());
}

/// Something for a player to do next, as lines of a script. Some points lie outside the picture.
fn random_action(dice: &mut Dice, size: Size, state: &Description) -> String {
    const KEYS: [&str; 7] = ["space", "enter", "backspace", "left", "right", "up", "down"];
    let [x, y] = [size.width, size.height].map(|side| dice.roll(side as usize + 100) as f32 - 50.0);
    let sets = all_sets(&state.table());
    match dice.roll(12) {
        0 | 1 => format!("click {x} {y}\n"),
        2 => format!("move {x} {y}\n"),
        3 | 4 => format!("key {}\n", KEYS[dice.roll(KEYS.len())]),
        5 | 6 => format!("key {}\n", char::from(b'a' + dice.roll(26) as u8)),
        7 => format!(
            "key {}\n",
            if dice.roll(20) == 0 { "0" } else { ["+", "+", "é"][dice.roll(3)] }
        ),
        // Chance alone seldom finds a set, and would never reach the end of a game.
        _ if state.get("selected").is_empty() && !sets.is_empty() => picks(sets[0]),
        _ => String::from("wait 100\n"),
    }
}

/// Plays both programs at random, and compares them every few moves.
fn compare<Released: Program>(name: &str, check: fn(&Description)) {
    for seed in 0..5 {
        let (mut released, mut dice) = (play::<Released>(seed, ""), Dice::new(Seed(seed)));
        let (mut state, mut script) = (Description(released.describe()), String::new());
        for turn in 1..=200 {
            let action = random_action(&mut dice, Released::SIZE, &state);
            released.play(&action).unwrap();
            state = Description(released.describe());
            // The release's step 8 said so when asked for more cards, even with sets left.
            if name == "iter8" && state.get("status") == "over" {
                break;
            }
            script += &action;
            if turn % 20 == 0 {
                let run = Run::new(name).seed(seed).script(&script);
                assert_eq!(run.describe(), state, "{name}, seed {seed}, after\n{script}");
                check(&state);
            }
        }
        assert!(shows_something(&released.picture(1.0)));
    }
}

fn no_card_is_lost_or_doubled(state: &Description) {
    let cards: Vec<_> = state.table().into_iter().flatten().collect();
    let number = |name: &str| state.get(name).parse::<usize>().unwrap();
    assert_eq!(cards.iter().collect::<HashSet<_>>().len(), cards.len());
    assert_eq!(cards.len() + number("deck") + 3 * number("found"), 81);
}

#[test]
fn the_steps_that_take_input_follow_random_play_in_the_same_way() {
    compare::<iter6::Table>("iter6", |state| assert_eq!(state.table().len(), 12));
    compare::<iter7::Game>("iter7", no_card_is_lost_or_doubled);
    compare::<iter8::View>("iter8", no_card_is_lost_or_doubled);
    compare::<iter9::View>("iter9", |state| {
        no_card_is_lost_or_doubled(state);
        assert_eq!(state.get("sets").is_empty(), state.get("status") == "over");
    });
}

#[test]
fn step_7_counts_the_same_tally() {
    let setup = set_by_step::stage::Setup::new(Seed(1)).with(iter7::Game::FLAGS[1], "");
    let expected = iter7::Game::report(&setup).unwrap().unwrap();
    assert_eq!(Run::new("iter7").seed(1).args(["--tally"]).stdout(), expected);
}
