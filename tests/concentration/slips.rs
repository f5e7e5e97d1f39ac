//! No game is lost to one slip of the finger.

use super::playing::{after, played};
use test_support::perfect_memory;
use test_support::phone::click_on;

#[test]
fn undo_brings_back_the_game_that_was_left_finished_or_not() {
    for game in ["", "pick a; ", "pick a; pick o; wait 4000; ", &perfect_memory(16)] {
        for slip in ["key 0", "key 1"] {
            assert_eq!(after(&format!("{game}{slip}; wait 3000; key z")), after(game), "{slip}");
        }
    }
}

#[test]
fn the_game_outlasts_a_trip_through_the_sizes() {
    assert_eq!(after("pick a; pick o; key 1; key 1; key 0; key z"), after("pick a; pick o"));
}

#[test]
fn a_slip_on_undo_loses_nothing_either() {
    assert_eq!(after("pick a; key 0; pick b; key z; key z"), after("key 0; pick b"));
    assert_eq!(after("pick a; key z"), after("pick a"));
}

#[test]
fn a_double_click_deals_once_and_undoes_once() {
    let twice = |label: &str| {
        let click = click_on(&played(&[], ""), label);
        format!("{click} wait 150; {click}")
    };
    assert_eq!(after(&twice("New game")).get("seed"), "2");
    assert_eq!(after(&format!("key 0; {}", twice("Undo"))).get("seed"), "1");
}
