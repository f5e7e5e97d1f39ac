//! Thousands of random events, in windows of any size, break no invariant.

use std::collections::HashSet;

use set_by_step::raster::Canvas;
use set_by_step::set::Fill;
use set_by_step::stage::{Dice, Event, Key, Seed, Session};

use crate::player::{MODES, count, listed_set, sets_on, start};
use crate::playing::describe;
use crate::support::{Description, random_event};

const BUTTON_KEYS: &[u8] = b"xxxzzzw01234567?";

#[test]
fn no_input_breaks_an_invariant() {
    let mut screens_seen = HashSet::new();
    for seed in 0..12 {
        let mut session = start(MODES[seed as usize % 4], seed, &[]);
        let mut dice = Dice::new(Seed(seed));
        for _ in 0..1_000 {
            act(&mut session, &mut dice);
            let state = describe(&session);
            check(&state);
            screens_seen.insert([state.get("mode"), state.get("screen")].join(" "));
            if dice.roll(25) == 0 {
                let [width, height] = [(); 2].map(|()| 1 << dice.roll(10));
                session.draw(&mut Canvas::fitted(session.size(), width, height));
            }
        }
    }
    assert_eq!(screens_seen.len(), 4 * 4, "each mode has four screens: {screens_seen:?}");
}

/// Chance alone would seldom press a button, and would never reach the end of a game.
fn act(session: &mut Session, dice: &mut Dice) {
    let state = describe(session);
    match dice.roll(12) {
        0 => {
            let key = BUTTON_KEYS[dice.roll(BUTTON_KEYS.len())];
            session.send(Event::Key(Key::Char(key.into())));
        }
        1 | 2 if state.get("screen") == "table" => {
            session.send(Event::Key(Key::Backspace));
            // After a tick, a set is animated.
            for place in listed_set(&state).unwrap() {
                let code = state.words("table")[place];
                session.play(&format!("wait {} \n pick {code}", dice.roll(50))).unwrap();
            }
            assert_eq!(count(&describe(session), "found"), count(&state, "found") + 1);
        }
        _ => session.send(random_event(dice, session.size())),
    }
}

fn check(state: &Description) {
    let (codes, selected) = (state.words("table"), state.words("selected"));
    assert!(selected.len() < 3 && (12..=21).contains(&codes.len()));
    assert!(selected.iter().all(|code| *code != "--" && codes.contains(code)));
    if matches!(state.get("screen"), "pause" | "help") {
        return assert!(codes.iter().all(|&code| code == "??"), "a covered card shows");
    }

    let table = state.table();
    let cards: HashSet<_> = table.iter().flatten().collect();
    let (deck, found, listed) = (count(state, "deck"), count(state, "found"), state.words("sets"));
    let (sets, in_play) = (sets_on(&table).len(), cards.len() + deck + 3 * found);
    match state.get("mode") {
        "classic" => assert_eq!((in_play, listed.len()), (81, sets)),
        "junior" => {
            assert_eq!((in_play, listed.len()), (27, sets));
            assert!(cards.iter().all(|card| card.fill() == Fill::Solid));
        }
        _ => assert_eq!((cards.len(), sets, listed.len() + found), (12, 6, 6)),
    }
    assert_eq!(state.get("status") == "over", listed.is_empty());
    assert!(deck == 0 || !listed.is_empty(), "the player is stuck");
    assert!(state.words("hinted").len() <= 2);
}
