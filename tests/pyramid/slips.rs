//! No game is lost to one slip of the finger.

use set_by_step::stage::Escape;
use set_by_step::testing::line;

use super::playing::{WIN, after, lost, played};
use test_support::phone::click_on;

#[test]
fn undo_brings_back_the_game_that_was_left_finished_or_not() {
    for slip in ["key n", "key r", "key r \n key r", "key o \n key n"] {
        for mut session in [played("pick Ah; pick Qd; key space"), played(&WIN), lost()] {
            let left = session.describe();
            session.play(slip).unwrap();
            assert_eq!(line(&session, "moves"), "0");
            session.play("key u").unwrap();
            assert_eq!(session.describe(), left, "{slip}");
        }
    }
}

#[test]
fn undo_goes_on_back_through_moves_and_games() {
    let script = "pick Ah; pick Qd; key n; key n; key space; key u; key u";
    assert_eq!(after(script), after("key n"));
    assert_eq!(after(&format!("{script}; key u; key u")), after(""));
}

#[test]
fn a_double_click_does_not_fall_through_the_menu() {
    for device in ["", "device upright touch; "] {
        for button in ["New deal", "Back to the game"] {
            let open = format!("{device}key space; key o; ");
            let click = click_on(&played(&open), button);
            let once = after(&format!("{open}{click}"));
            assert_eq!(after(&format!("{open}{click} wait 150; {click}")), once, "{button}");
        }
    }
    // The table's own New deal lies outside the menu, where a click closes it.
    let click = click_on(&played(""), "New deal");
    assert_eq!(after(&format!("key o; {click} wait 150; {click}")), after(""));
}

#[test]
fn a_double_click_does_not_pick_the_card_that_a_move_uncovers() {
    let selected = |wait: u32| after(&format!("pick Qd; pick s; wait {wait}; pick s"));
    assert_eq!([selected(150).get("selected"), selected(400).get("selected")], ["", "9d"]);
    assert_eq!(selected(0).get("selected"), "9d", "a script means every click");
}

#[test]
fn quick_clicks_on_draw_all_count() {
    let click = click_on(&played(""), "Draw");
    assert_eq!(after(&format!("{click} wait 150; {click}")).get("moves"), "2");
}

#[test]
fn esc_closes_the_menu_before_it_closes_the_game() {
    let mut session = played("key o");
    assert_eq!(session.escape(), Escape::Used);
    assert_eq!(session.describe(), played("").describe());
    assert_eq!(session.escape(), Escape::Unused);
}
