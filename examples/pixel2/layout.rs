//! Where the cards go.

pub const CARD_WIDTH: i32 = 180;
pub const CARD_HEIGHT: i32 = 120;
const GAP: i32 = 16;
const MARGIN: i32 = 24;
pub const PLACES: usize = 12;

/// The top left pixel of the card in `place`.
pub fn corner(place: usize) -> (i32, i32) {
    let (column, row) = (place as i32 % 3, place as i32 / 3);
    (MARGIN + column * (CARD_WIDTH + GAP), MARGIN + row * (CARD_HEIGHT + GAP))
}
