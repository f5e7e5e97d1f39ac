//! Where the cards go.

use set_by_step::raster::{Point, Rect, Size};

pub const COLUMNS: usize = 3;
const ROWS: usize = 4;
const CARD: Size = Size::new(180.0, 120.0);
const GAP: f32 = 16.0;
const MARGIN: f32 = 24.0;

/// Worked out from the numbers above, so it stays right when one of them changes.
pub const TABLE: Size = Size::new(
    2.0 * MARGIN + COLUMNS as f32 * (CARD.width + GAP) - GAP,
    2.0 * MARGIN + ROWS as f32 * (CARD.height + GAP) - GAP,
);

/// Where `place` lies on a table of `places`. With extra rows, all grow shorter so that they fit.
pub fn place_rect(place: usize, places: usize) -> Rect {
    let rows = places.div_ceil(COLUMNS).max(ROWS);
    let row_pitch = (TABLE.height - 2.0 * MARGIN + GAP) / rows as f32;
    let column = place % COLUMNS;
    let row = place / COLUMNS;
    let x = MARGIN + column as f32 * (CARD.width + GAP);
    let y = MARGIN + row as f32 * row_pitch;
    Rect::new(x, y.round(), CARD.width, (row_pitch - GAP).round())
}

/// The hit test: the place under a point, if there is one.
pub fn place_at(point: Point, places: usize) -> Option<usize> {
    (0..places).find(|&place| place_rect(place, places).contains(point))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_card_is_a_margin_away_from_the_far_corner() {
        let last = place_rect(20, 21);
        assert_eq!(last.right() + MARGIN, TABLE.width);
        assert_eq!(last.bottom() + MARGIN, TABLE.height);
    }

    #[test]
    fn a_hit_ends_exactly_at_the_edge_of_the_card() {
        let hit = |x: f32, y: f32| place_at(Point { x, y }, 12);
        assert_eq!(hit(24.0, 24.0), Some(0));
        assert_eq!(hit(203.9, 143.9), Some(0));
        assert_eq!(hit(204.0, 100.0), None);
        assert_eq!(hit(220.0, 160.0), Some(4));
    }
}
