//! The clock, the pause and the animation.

use std::time::Duration;

use set_by_step::testing::assert_picture;

use super::player::{
    A_MISS, A_SET, after, describe, finish, listed_set, looks_the_same, play, start,
};

/// A script with a moment before each action, as in a window. Only then do the cards move.
fn unhurried(script: &str) -> String {
    script.lines().map(|action| format!("wait 1 \n {action} \n")).collect()
}

#[test]
fn the_clock_stops_for_the_pause_the_help_and_the_end() {
    let mut session = after("wait 61500");
    assert_eq!(session.next_change(), Some(Duration::from_millis(500)));
    for key in ['w', '?'] {
        assert_eq!(play(&mut session, &format!("key {key} \n wait 9000")).get("time"), "1:01");
        assert_eq!(session.next_change(), None);
        session.play("key space").unwrap();
    }
    assert_eq!(play(&mut session, "wait 500").get("time"), "1:02");
    finish(&mut session);
    assert_eq!(play(&mut session, "wait 9000").get("time"), "1:02");
    assert_eq!(session.next_change(), None);
}

#[test]
fn a_pause_hides_the_cards_and_keeps_the_selection() {
    let mut session = after("key a \n key w");
    assert_picture!("game-pause", session.picture(1.0));
    assert!(looks_the_same(&session, &after("key l \n key w")));
    assert_eq!(play(&mut session, "key b").words("table"), ["??"; 12]);
    assert_eq!(play(&mut session, "key w").get("selected"), "3GLO");
}

// ANCHOR: never_swallowed
#[test]
fn a_card_can_be_picked_while_it_is_still_turning_up() {
    let mut session = after("pick e \n pick f \n wait 1 \n pick g");
    assert_eq!(session.next_change(), Some(Duration::ZERO), "the cards are moving");
    let state = play(&mut session, "pick e");
    assert_eq!(state.words("selected"), [state.words("table")[4]]);
}
// ANCHOR_END: never_swallowed

#[test]
fn animation_is_brief_and_leaves_no_trace() {
    for script in [A_SET, A_MISS, "key 0", "key 3"] {
        let mut moving = after(&unhurried(script));
        let still = after(&format!("wait 1 \n key backspace \n {script}")).picture(1.0);
        moving.play("wait 100").unwrap();
        assert!(moving.picture(1.0).pixels() != still.pixels(), "nothing moves after {script}");
        moving.play("wait 300").unwrap();
        assert!(moving.picture(1.0).pixels() == still.pixels(), "{script} leaves a trace");
        assert!(moving.next_change() > Some(Duration::ZERO));
    }
}

#[test]
fn a_set_flies_to_the_list() {
    assert_picture!("game-flying", after(&(unhurried(A_SET) + "wait 80")).picture(1.0));
}

#[test]
fn the_end_is_celebrated_and_then_the_game_rests() {
    let mut session = start("junior", 1, &[]);
    while listed_set(&describe(&session)).is_some() {
        let set = describe(&session).words("sets")[0].replace('+', "\npick ");
        session.play(&unhurried(&format!("pick {set}"))).unwrap();
    }
    session.play("wait 1500").unwrap();
    assert_eq!(session.next_change(), Some(Duration::ZERO));
    assert_picture!("game-confetti", session.picture(1.0));
    session.play("wait 1000").unwrap();
    assert_eq!(session.next_change(), None);
}
