#[path = "../step3a_any_card.rs"]
mod answer;

use crate::kit::{expect_every_card, expect_picture};

#[test]
fn the_three_cards_are_right() {
    expect_picture(
        "step3a_any_card",
        answer::WINDOW,
        answer::draw,
        include_bytes!("../../src/generated/exercise-step3a_any_card.png"),
    );
}

#[test]
fn all_81_cards_are_right() {
    expect_every_card("step3a_any_card", answer::draw_card);
}
