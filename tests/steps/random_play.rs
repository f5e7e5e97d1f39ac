//! The steps that take input, played at random.

use std::collections::HashSet;

use set_by_step::raster::Size;
use set_by_step::set::all_sets;
use set_by_step::stage::{Dice, Seed};
use test_support::{Description, Run};

use crate::games::picks;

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

/// Plays a step at random, and checks its state after every move.
fn play_at_random(name: &str, check: fn(&Description)) {
    let picture = Run::new(name).picture();
    let size = Size::new(picture.width() as f32, picture.height() as f32);
    for seed in 0..3 {
        let (mut dice, mut script) = (Dice::new(Seed(seed)), String::new());
        for _ in 0..60 {
            let state = Run::new(name).seed(seed).script(&script).describe();
            check(&state);
            script += &random_action(&mut dice, size, &state);
        }
    }
}

fn no_card_is_lost_or_doubled(state: &Description) {
    let cards: Vec<_> = state.table().into_iter().flatten().collect();
    let number = |name: &str| state.get(name).parse::<usize>().unwrap();
    assert_eq!(cards.iter().collect::<HashSet<_>>().len(), cards.len());
    assert_eq!(cards.len() + number("deck") + 3 * number("found"), 81);
}

#[test]
fn the_steps_that_take_input_keep_their_cards_whatever_is_done() {
    play_at_random("iter6", |state| assert_eq!(state.table().len(), 12));
    play_at_random("iter7", no_card_is_lost_or_doubled);
    play_at_random("iter8", no_card_is_lost_or_doubled);
    play_at_random("iter9", |state| {
        no_card_is_lost_or_doubled(state);
        assert_eq!(state.get("sets").is_empty(), state.get("status") == "over");
    });
}
