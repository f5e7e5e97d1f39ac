//! Where the cards go.

use set_by_step::raster::{Rect, Size};

const COLUMNS: usize = 3;
const ROWS: usize = 3;
const CARD: Size = Size::new(180.0, 120.0);
const GAP: f32 = 16.0;
const MARGIN: f32 = 24.0;

/// Worked out from the numbers above, so it stays right when one of them changes.
pub const TABLE: Size = Size::new(
    2.0 * MARGIN + COLUMNS as f32 * (CARD.width + GAP) - GAP,
    2.0 * MARGIN + ROWS as f32 * (CARD.height + GAP) - GAP,
);

pub const PLACES: usize = ROWS * COLUMNS;

/// Where the card in `place` lies. Places are counted from 0, in reading order.
pub fn place_rect(place: usize) -> Rect {
    let column = place % COLUMNS;
    let row = place / COLUMNS;
    let x = MARGIN + column as f32 * (CARD.width + GAP);
    let y = MARGIN + row as f32 * (CARD.height + GAP);
    Rect::new(x, y, CARD.width, CARD.height)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_card_is_a_margin_away_from_the_far_corner() {
        let last = place_rect(PLACES - 1);
        assert_eq!(last.right() + MARGIN, TABLE.width);
        assert_eq!(last.bottom() + MARGIN, TABLE.height);
    }
}
