//! Hints, undo and the help sheet.

use set_by_step::set::view::label;
use set_by_step::testing::assert_picture;

use super::player::{A_SET, Description, MODES, after, count, describe, listed_set, pick};
use super::player::{play, sets_on, start};

#[test]
fn hints_give_the_count_then_one_card_then_two_of_a_true_set() {
    for seed in 0..30 {
        let mut session = start("classic", seed, &[]);
        let sets = sets_on(&describe(&session).table());
        let state = play(&mut session, "key x");
        assert!(state.get("message").contains(&format!("holds {} set", sets.len())));
        assert_eq!(state.get("hinted"), "");

        let one = play(&mut session, "key x").get("hinted").to_owned();
        let state = play(&mut session, "key x");
        let two = state.get("hinted");
        assert!(one.len() == 1 && two.starts_with(&one));
        assert!(sets.iter().any(|&[a, b, _]| format!("{} {}", label(a), label(b)) == two));
        assert_eq!(play(&mut session, "key x"), state, "the third card is never given away");
        assert_eq!(state.get("hints"), "3");
    }
}

#[test]
fn a_puzzles_hints_start_at_a_card_and_lead_to_a_new_set() {
    let mut session = start("puzzle", 3, &[]);
    let sets = sets_on(&describe(&session).table());
    for _ in 0..6 {
        let state = play(&mut session, "key x \n key x");
        let is_hinted =
            |&&[a, b, _]: &&[usize; 3]| state.get("hinted") == format!("{} {}", label(a), label(b));
        pick(&mut session, *sets.iter().find(is_hinted).unwrap());
    }
    let end = describe(&session);
    assert_eq!([end.get("status"), end.get("hints")], ["over", "12"]);
}

// ANCHOR: undo
#[test]
fn undo_retraces_a_whole_game() {
    let cards = |state: Description| (state.table(), count(&state, "deck"), count(&state, "found"));
    for mode in MODES {
        let (mut session, mut trail) = (start(mode, 4, &[]), Vec::new());
        while let Some(set) = listed_set(&describe(&session)) {
            trail.push(cards(describe(&session)));
            pick(&mut session, set);
        }
        while let Some(earlier) = trail.pop() {
            assert_eq!(cards(play(&mut session, "key z")), earlier);
        }
        assert_eq!(play(&mut session, "key z").get("message"), "There is no set to put back.");
    }
}
// ANCHOR_END: undo

#[test]
fn undo_refunds_no_time_and_no_hint() {
    let state = describe(&after(&format!("key x \n wait 3000 \n {A_SET} key z")));
    assert_eq!(["found", "time", "hints"].map(|name| state.get(name)), ["0", "0:03", "1"]);
}

#[test]
fn backspace_deselects_every_card() {
    assert_eq!(describe(&after("key a \n key b \n key backspace")).get("selected"), "");
}

#[test]
fn the_help_sheet_opens_and_closes() {
    assert_picture!("game-help", after("key ?").picture(1.0));
    for way_out in ["key ?", "key space", "key enter", "key w", "key esc", "click 100 100"] {
        assert_eq!(describe(&after(&format!("key ? \n {way_out}"))), describe(&after("")));
    }
}
