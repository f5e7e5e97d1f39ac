#[path = "../step3c_hidden.rs"]
mod answer;

use crate::kit::expect_every_card;

#[test]
fn all_81_cards_are_right() {
    expect_every_card("step3c_hidden", answer::draw_card);
}
