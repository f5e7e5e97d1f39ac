//! Where the cards go.

use crate::geometry::{Point, Rect, point};

pub const CARD_WIDTH: f32 = 180.0;
pub const CARD_HEIGHT: f32 = 120.0;
const GAP: f32 = 16.0;
const MARGIN: f32 = 24.0;
/// Where a label goes, from the corner of its card.
pub const LABEL: Point = point(10.0, 6.0);

/// Where `place` lies on a table of `places`. With extra rows, all grow shorter so that they fit.
pub fn place_rect(place: usize, places: usize) -> Rect {
    let pitch = (4.0 * (CARD_HEIGHT + GAP) / places.div_ceil(3).max(4) as f32).floor();
    let x = MARGIN + (place % 3) as f32 * (CARD_WIDTH + GAP);
    let y = MARGIN + (place / 3) as f32 * pitch;
    Rect { x, y, width: CARD_WIDTH, height: pitch - GAP }
}

/// The letter that is shown on the card in `place`.
pub fn label(place: usize) -> char {
    ('a'..='z').nth(place).unwrap_or('?')
}
