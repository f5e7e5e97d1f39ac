#[path = "../concentration2_fast.rs"]
mod answer;

use crate::kit::{calling, expect_equal};

fn expect_after(picks: &[usize], first: Option<usize>, matched: &str) {
    let mut game =
        answer::Game { cards: "ABCABC".chars().collect(), first: None, matched: Vec::new() };
    calling(format!("pick, with {picks:?} in turn"), || {
        picks.iter().for_each(|&place| game.pick(place))
    });
    let story = format!("With the cards ABCABC, after the picks {picks:?},");
    expect_equal(format!("{story} `matched`"), game.matched, matched.chars().collect::<Vec<_>>());
    expect_equal(format!("{story} `first`"), game.first, first);
}

#[test]
fn a_double_click_is_one_click() {
    for place in 0..6 {
        expect_after(&[place, place], Some(place), "");
    }
    expect_after(&[1, 1, 4], None, "B");
}

#[test]
fn a_matched_card_cannot_be_picked() {
    expect_after(&[0, 3, 0, 3], None, "A");
    expect_after(&[2, 5, 5], None, "C");
    expect_after(&[0, 3, 1, 0], Some(1), "A");
}

#[test]
fn a_patient_player_still_wins() {
    expect_after(&[0, 1, 2, 5, 4, 1, 3, 0], None, "CBA");
}
