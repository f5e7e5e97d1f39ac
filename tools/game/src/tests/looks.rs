//! Shapes, themes and marks.

use std::collections::HashSet;

use set_by_step::raster::{Canvas, Ink, Rect};
use set_by_step::set::view::{CARD, Look};
use set_by_step::set::{Card, Family};
use set_by_step::testing::assert_picture;

use super::player::{after, describe, looks_the_same, play, start};
use crate::options::{DARK, FAMILY, LIGHT, MARKS, THEME};

/// The number of different pictures among the 81 cards, when every ink is black.
fn faces_without_colour(family: Family, marks: bool) -> usize {
    let look = Look { family, marks, inks: [Ink::BLACK; 3], ..Look::STEPS };
    let face = |card: Card| {
        let mut canvas = Canvas::new(CARD, 0.5);
        look.draw_card(&mut canvas, Rect::new(0.0, 0.0, CARD.width, CARD.height), card);
        canvas.pixels().to_vec()
    };
    Card::all().map(face).collect::<HashSet<_>>().len()
}

#[test]
fn with_marks_all_81_cards_differ_without_their_colours() {
    for family in [Family::Blocks, Family::Classic] {
        assert_eq!(faces_without_colour(family, false), 27);
        assert_eq!(faces_without_colour(family, true), 81);
    }
}

#[test]
fn the_keys_and_the_flags_give_the_same_look() {
    let miss = "pick a \n pick b \n pick c \n pick k";
    let mut flagged = start("classic", 1, &[(FAMILY, "Blocks"), (THEME, "light"), (MARKS, "")]);
    flagged.play(miss).unwrap();
    assert_picture!("game-light", flagged.picture(1.0));

    let mut keyed = after(&format!("{miss} \n key 5 \n key 6 \n key 7"));
    assert!(looks_the_same(&keyed, &flagged));
    assert_eq!(play(&mut keyed, "key 5 \n key 6 \n key 7"), describe(&after(miss)));
}

#[test]
fn the_words_follow_the_shapes() {
    let mut session = after("pick a \n pick b \n pick c");
    assert!(describe(&session).get("message").contains("shape (oval, diamond, diamond)"));
    assert!(play(&mut session, "key 5").get("message").contains("shape (O, rectangle, rectangle)"));
}

#[test]
fn text_has_the_contrast_that_wcag_asks_for_in_both_themes() {
    let brightness = |ink: Ink| {
        let [_, rgb @ ..] = ink.pixel().to_be_bytes();
        let [r, g, b] = rgb.map(|value| ((f32::from(value) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05
    };
    for theme in [DARK, LIGHT] {
        for ground in [theme.table, theme.well].map(brightness) {
            for text in [theme.text, theme.quiet_text].map(brightness) {
                assert!(text.max(ground) / text.min(ground) >= 4.5, "{theme:?}");
            }
        }
    }
}
