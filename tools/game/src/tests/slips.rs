//! No game is lost to one slip of the finger.

use set_by_step::set::view::label;
use set_by_step::stage::Escape;

use super::player::{A_MISS, A_SET, Description, MODES, after, click_on, describe, finish};
use super::player::{listed_set, pick, play, start, tap};

fn game_in(state: &Description) -> [&str; 6] {
    ["table", "sets", "found", "seed", "time", "status"].map(|name| state.get(name))
}

#[test]
fn undo_brings_back_the_game_that_was_left_however_far_it_had_got() {
    for (mode, sets) in MODES.into_iter().flat_map(|mode| [(mode, 0), (mode, 1), (mode, 27)]) {
        let mut session = start(mode, 1, &[]);
        session.play("wait 5000").unwrap();
        for _ in 0..sets {
            listed_set(&describe(&session)).inspect(|&set| pick(&mut session, set));
        }
        let left = describe(&session);
        assert!(play(&mut session, "key 0 \n wait 2000").get("message").contains("Undo brings"));
        assert_eq!(game_in(&play(&mut session, "key z")), game_in(&left), "{mode} {sets}");
    }
}

#[test]
fn undo_goes_back_through_every_game_that_was_seen() {
    let mut session = after(A_SET);
    let first = describe(&session);
    assert_eq!(play(&mut session, "key 0 \n key 0 \n wait 1 \n key 0").get("seed"), "4");
    assert_eq!(play(&mut session, "key z").get("seed"), "3");
    assert_eq!(game_in(&play(&mut session, "key z")), game_in(&first));
}

#[test]
fn a_double_click_on_the_third_card_selects_nothing() {
    for (script, third) in [(A_SET, "g"), (A_MISS, "d")] {
        let selected = |wait: u32, card: &str| {
            let state = play(&mut after(script), &format!("wait {wait} \n pick {card}"));
            state.words("selected").len()
        };
        assert_eq!([1, 150, 399].map(|wait| selected(wait, third)), [0; 3]);
        assert_eq!([selected(400, third), selected(150, "l")], [1, 1], "these are meant");
        assert_eq!(selected(0, third), 1, "a script means every click");
    }
}

#[test]
fn a_double_click_does_not_fall_through_a_cover() {
    for cover in ["key w", "key ?"] {
        let state =
            describe(&after(&format!("{cover} \n click 99 99 \n wait 150 \n click 101 98")));
        assert_eq!([state.get("screen"), state.get("selected")], ["table", ""]);
    }
    for button in ["Junior", "New game"] {
        let mut session = after("device upright touch \n key v");
        let click = click_on(&session, button);
        let state = play(&mut session, &format!("{click} wait 150 \n {click}"));
        assert_eq!([state.get("screen"), state.get("selected")], ["table", ""]);
    }
}

#[test]
fn a_double_click_on_new_game_deals_once() {
    let mut session = after("");
    tap(&mut session, "New game");
    session.play("wait 150").unwrap();
    assert_eq!(tap(&mut session, "New game").get("seed"), "2");
}

#[test]
fn esc_closes_what_is_open_before_it_closes_the_game() {
    for cover in ["key ?", "key w", "device upright keyboard \n key v"] {
        let mut session = after(cover);
        assert_eq!(session.escape(), Escape::Used);
        assert_eq!(describe(&session).get("screen"), "table");
        assert_eq!(session.escape(), Escape::Unused);
    }
    let mut over = start("junior", 1, &[]);
    finish(&mut over);
    assert_eq!(play(&mut over, "key ? \n key esc").get("screen"), "end");
}

#[test]
fn a_puzzle_hears_a_quick_click_on_the_last_card_of_a_set() {
    for (rules, selected) in [("", 1), ("rules 1", 0)] {
        let mut session = start("puzzle", 1, &[]);
        let set = listed_set(&play(&mut session, rules)).unwrap();
        pick(&mut session, set);
        let state = play(&mut session, &format!("wait 150 \n pick {}", label(set[2])));
        assert_eq!((state.get("found"), state.words("selected").len()), ("1", selected));
    }
}

#[test]
fn undo_on_a_phones_end_screen_can_be_tapped_again_and_gives_no_hint() {
    for (mode, rules, found, hints) in
        [("puzzle", "", "4", "0"), ("daily", "", "4", "0"), ("puzzle", "rules 1", "5", "1")]
    {
        let mut session = start(mode, 1, &[]);
        session.play(&format!("{rules} \n device upright touch")).unwrap();
        finish(&mut session);
        let undo = click_on(&session, "Undo");
        let state = play(&mut session, &format!("{undo} wait 600 \n {undo}"));
        assert_eq!([state.get("found"), state.get("hints")], [found, hints]);
    }
}
