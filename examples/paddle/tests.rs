// ANCHOR: all
use set_by_step::testing::{line, play};

use super::Game;

#[test]
fn the_paddle_moves_while_an_arrow_is_held_however_often_it_repeats() {
    let script = "key left \n wait 16 x5 \n key left \n wait 16 x5 \n keyup left \n wait 16 x50";
    assert_eq!(line(&play::<Game>(1, script), "paddle"), "120");
}

#[test]
fn the_paddle_follows_the_mouse_until_its_button_comes_up() {
    let script = "click 100 300 \n move 250 300 \n mouseup 250 300 \n move 60 300";
    assert_eq!(line(&play::<Game>(1, script), "paddle"), "250");
}

#[test]
fn a_hit_scores_and_a_miss_ends_the_game() {
    let three_seconds = "wait 16 x94 \n wait 16 x94";
    let hit = play::<Game>(1, &format!("click 290 300 \n {three_seconds}"));
    assert_eq!(line(&hit, "score"), "1");
    let miss = play::<Game>(1, &format!("click 40 300 \n {three_seconds}"));
    assert_eq!((line(&miss, "score").as_str(), miss.next_change()), ("0", None));
}
// ANCHOR_END: all
