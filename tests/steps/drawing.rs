//! Steps 1 to 5, which only draw.

use set_by_step::raster::{Canvas, point};
use set_by_step::set::view::{INKS, THEME, place_rect};
use set_by_step::set::{Card, Family};
use set_by_step::testing::{assert_picture, assert_state, pixel_at};

use test_support::Run;

#[test]
fn the_pictures_and_the_text_are_unchanged() {
    for step in 1..=5 {
        let (run, name) = (Run::new(&format!("iter{step}")), format!("step{step}"));
        assert_picture!(name, run.picture());
        if step >= 4 {
            assert_state!(name, run.describe());
        }
    }
}

#[test]
fn step_1_has_twelve_cards_that_are_outlined_and_empty() {
    let picture = Run::new("iter1").picture();
    for card in (0..12).map(|place| place_rect(place, 12)) {
        assert_eq!(pixel_at(&picture, point(card.x, card.centre().y)), 0xFFFDF7);
        assert_eq!(pixel_at(&picture, card.centre()), pixel_at(&picture, point(0.0, 0.0)));
    }
}

/// The pixels along a level line through the middle of a card.
fn across(picture: &Canvas, place: usize) -> Vec<u32> {
    let middle = place_rect(place, 9).centre();
    (-85..85_i16).map(|x| pixel_at(picture, middle + point(x.into(), 0.0))).collect()
}

#[test]
fn in_step_2_a_line_across_a_card_meets_each_shape_twice() {
    let (picture, paper) = (Run::new("iter2").picture(), THEME.paper.pixel());
    for place in 0..9 {
        let line = across(&picture, place);
        let crossings = line.windows(2).filter(|pair| pair[0] == paper && pair[1] != paper);
        assert_eq!(crossings.count(), 2 * (place % 3 + 1), "place {place}");
    }
}

#[test]
fn in_step_3_each_row_starts_its_colours_one_further_on() {
    let picture = Run::new("iter3").picture();
    for (place, colour) in [0, 1, 2, 1, 2, 0, 2, 0, 1].into_iter().enumerate() {
        let line = across(&picture, place);
        assert_eq!(INKS.map(|ink| line.contains(&ink.pixel())), [0, 1, 2].map(|c| c == colour));
    }
}

#[test]
fn steps_4_and_5_list_the_deck_in_order() {
    let list = Run::new("iter4").describe();
    for card in Card::all() {
        let ([a, b, c, d], words) = (card.digits(), card.words(Family::Blocks));
        assert_eq!(
            list.get(&format!("{:02}", card.index())),
            format!("{a}{b}{c}{d} {card} {words}")
        );
    }
    assert_eq!(Run::new("iter5").describe().table(), Card::all().map(Some).collect::<Vec<_>>());
}
