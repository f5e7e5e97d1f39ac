//! What each step of part two draws: a snapshot, and the answers that its assignment gives.

use std::collections::BTreeSet;

use set_by_step::raster::Canvas;
use set_by_step::set::Card;
use set_by_step::testing::assert_picture;

use crate::figures::pixels::{deck, picture};

const FELT: u32 = 0x1F4046;
const IVORY: u32 = 0xFFFDF7;
const GOLD: u32 = 0xFFC845;
const INKS: [u32; 3] = [0xC42B0A, 0x0FA67A, 0x2436C4];

/// The pixels of the card in `place`, row after row.
fn card(picture: &Canvas, place: usize) -> Vec<u32> {
    let (left, top) = (24 + 196 * (place % 3), 24 + 136 * (place / 3));
    let rows = picture.pixels().chunks(picture.width()).skip(top).take(120);
    rows.flat_map(|row| &row[left..left + 180]).copied().collect()
}

fn count(pixels: &[u32], colour: u32) -> usize {
    pixels.iter().filter(|&&pixel| pixel == colour).count()
}

/// How many shapes a card has in `ink`: the runs of columns in which there is some.
fn shapes(card: &[u32], ink: u32) -> usize {
    let is_inked = |x: usize| card.chunks(180).any(|row| row[x] == ink);
    (1..180).filter(|&x| is_inked(x) && !is_inked(x - 1)).count()
}

#[test]
fn the_pictures_are_unchanged() {
    for name in (1..=7).map(|step| format!("pixel{step}")) {
        assert_picture!(name.clone(), picture(&name));
    }
}

#[test]
fn step_1_is_twelve_ivory_cards_on_felt() {
    let picture = picture("pixel1");
    assert!((0..12).all(|place| card(&picture, place) == [IVORY; 180 * 120]));
    assert_eq!(count(picture.pixels(), FELT), 620 * 576 - 12 * 180 * 120);
}

#[test]
fn from_step_2_to_5_a_column_gives_the_number_and_a_row_the_ink() {
    for picture in ["pixel2", "pixel3", "pixel4", "pixel5"].map(picture) {
        for place in 0..12 {
            assert_eq!(shapes(&card(&picture, place), INKS[place / 3 % 3]), place % 3 + 1);
        }
    }
}

#[test]
fn the_first_rectangle_is_solid_in_step_2_and_an_outline_in_step_3() {
    let ink = |step: &str| count(&card(&picture(step), 0), INKS[0]);
    assert_eq!(ink("pixel2"), 34 * 64);
    // Each of the four round corners may lose a pixel.
    assert!((38 * 68 - 30 * 60 - 4..=38 * 68 - 30 * 60).contains(&ink("pixel3")));
}

#[test]
fn colours_are_mixed_from_step_4_and_cards_have_labels_from_step_5() {
    let colours = |step: &str| picture(step).pixels().iter().collect::<BTreeSet<&u32>>().len();
    assert!(colours("pixel3") == 5 && colours("pixel4") > 100);
    let has_a_label = |step: &str| {
        card(&picture(step), 0).chunks(180).take(25).skip(8).any(|row| row[10..24] != [IVORY; 14])
    };
    assert!(!has_a_label("pixel4") && has_a_label("pixel5"));
}

#[test]
fn steps_6_and_7_show_the_deal_and_the_selection_alike() {
    let [slow, fast] = ["pixel6", "pixel7"].map(picture);
    for (place, &index) in deck(1)[..12].iter().enumerate() {
        let ([number, colour, ..], shown) = (Card::from_index(index).digits(), card(&slow, place));
        assert_eq!(shapes(&shown, INKS[colour]), number + 1);
        assert_eq!(count(&shown, GOLD) > 0, [1, 6].contains(&place));
    }
    // A remembered face may round otherwise.
    let differ = |(a, b): &(&u32, &u32)| {
        a.to_le_bytes().into_iter().zip(b.to_le_bytes()).any(|(a, b)| a.abs_diff(b) > 1)
    };
    assert_eq!(slow.pixels().iter().zip(fast.pixels()).filter(differ).count(), 0);
}
