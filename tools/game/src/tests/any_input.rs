//! Thousands of random events, in windows of any size, break no invariant.

use std::collections::HashSet;

use set_by_step::raster::Canvas;
use set_by_step::set::Fill;
use set_by_step::stage::{Dice, Seed, Session};

use super::player::{Description, MODES, count, describe, listed_set, play, sets_on, start};

const KEYS: &str = "x x x z z z w 0 1 2 3 4 5 6 7 9 v ? a b c l p u é up down left right space \
                    enter backspace";

#[test]
fn no_input_breaks_an_invariant() {
    let mut screens_seen = HashSet::new();
    for seed in 0..12 {
        let mut session = start(MODES[seed as usize % 4], seed, &[]);
        let (mut dice, mut state) = (Dice::new(Seed(seed)), describe(&session));
        for _ in 0..1_000 {
            state = act(&mut session, &mut dice, &state);
            check(&state);
            screens_seen.insert([state.get("mode"), state.get("screen")].join(" "));
            assert!(!session.speech().unwrap().news().is_empty());
            if dice.roll(50) == 0 {
                let [width, height] = [(); 2].map(|()| 1 << dice.roll(10));
                session.draw(&mut Canvas::fitted(session.size(), width, height));
            }
        }
    }
    assert_eq!(screens_seen.len(), 4 * 5, "each mode has five screens: {screens_seen:?}");
}

fn act(session: &mut Session, dice: &mut Dice, state: &Description) -> Description {
    let size = session.size();
    let [x, y] = [size.width, size.height].map(|side| dice.roll(side as usize + 100) as i32 - 50);
    let keys: Vec<&str> = KEYS.split_whitespace().collect();
    let action = match dice.roll(24) {
        0..6 if state.get("screen") == "table" => return take_a_set(session, dice, state),
        0..12 => format!("key {}", keys[dice.roll(keys.len())]),
        12..16 => format!("click {x} {y}"),
        16 => format!("move {x} {y}"),
        17 => {
            format!("device {}", ["upright touch", "upright keyboard", "wide touch"][dice.roll(3)])
        }
        18 => format!("day {}", dice.roll(2)),
        19 => "key ? \n key esc".to_owned(),
        _ => format!("wait {}", 1 << dice.roll(16)),
    };
    play(session, &action)
}

/// Chance alone would never reach the end of a game.
fn take_a_set(session: &mut Session, dice: &mut Dice, state: &Description) -> Description {
    let call = if session.describe().contains("scores:") { "key 1" } else { "" };
    session.play(&format!("key backspace \n {call}")).unwrap();
    // After a tick, a set is animated.
    for place in listed_set(state).unwrap() {
        let code = state.words("table")[place];
        session.play(&format!("wait {} \n pick {code}", dice.roll(50))).unwrap();
    }
    let after = describe(session);
    let ran_out = after.get("message").starts_with("Call Set first");
    assert_eq!(count(&after, "found"), count(state, "found") + usize::from(!ran_out));
    after
}

fn check(state: &Description) {
    let (codes, selected) = (state.words("table"), state.words("selected"));
    assert!(selected.len() < 3 && (12..=21).contains(&codes.len()));
    assert!(selected.iter().all(|code| *code != "--" && codes.contains(code)));
    if matches!(state.get("screen"), "pause" | "help" | "menu") {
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
