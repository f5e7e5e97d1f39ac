// from 1c
//! Where the cards go.

use crate::geometry::{Point, Rect, point};

// 1c..3a | pub const CARD_WIDTH: i32 = 180;
//        | pub const CARD_HEIGHT: i32 = 120;
//        | const GAP: i32 = 16;
//        | const MARGIN: i32 = 24;
// from 3a
pub const CARD_WIDTH: f32 = 180.0;
pub const CARD_HEIGHT: f32 = 120.0;
const GAP: f32 = 16.0;
const MARGIN: f32 = 24.0;
// 1c..6a | pub const PLACES: usize = 12;
// from 5b
/// Where a label goes, from the corner of its card.
pub const LABEL: Point = point(10.0, 6.0);

// 1c..3a | /// The top left pixel of the card in `place`.
//        | pub fn corner(place: usize) -> (i32, i32) {
//        |     let (column, row) = (place as i32 % 3, place as i32 / 3);
//        |     (MARGIN + column * (CARD_WIDTH + GAP), MARGIN + row * (CARD_HEIGHT + GAP))
//        | }
// 3a..6a | /// Where the card in `place` lies.
//        | pub fn place_rect(place: usize) -> Rect {
//        |     let pitch = CARD_HEIGHT + GAP;
// from 6a
/// Where `place` lies on a table of `places`. With extra rows, all grow shorter so that they fit.
pub fn place_rect(place: usize, places: usize) -> Rect {
    let pitch = (4.0 * (CARD_HEIGHT + GAP) / places.div_ceil(3).max(4) as f32).floor();
    // from 3a
    let x = MARGIN + (place % 3) as f32 * (CARD_WIDTH + GAP);
    let y = MARGIN + (place / 3) as f32 * pitch;
    Rect { x, y, width: CARD_WIDTH, height: pitch - GAP }
}

// from 5b
/// The letter that is shown on the card in `place`.
pub fn label(place: usize) -> char {
    ('a'..='z').nth(place).unwrap_or('?')
}
