// from 1b
//! Where the cards go.

use set_by_step::raster::{Point, Rect, Size};

// until 5a | const COLUMNS: usize = 3;
// until 6a | const COLUMNS: usize = 9;
pub const COLUMNS: usize = 3;
// until 2a | const ROWS: usize = 4;
// until 5a | const ROWS: usize = 3;
// until 6a | const ROWS: usize = 9;
const ROWS: usize = 4;
// until 5a | const CARD: Size = Size::new(180.0, 120.0);
// until 6a | const CARD: Size = Size::new(96.0, 64.0);
const CARD: Size = Size::new(180.0, 120.0);
// until 5a | const GAP: f32 = 16.0;
// until 6a | const GAP: f32 = 8.0;
const GAP: f32 = 16.0;
// until 5a | const MARGIN: f32 = 24.0;
// until 6a | const MARGIN: f32 = 16.0;
const MARGIN: f32 = 24.0;

/// Worked out from the numbers above, so it stays right when one of them changes.
pub const TABLE: Size = Size::new(
    2.0 * MARGIN + COLUMNS as f32 * (CARD.width + GAP) - GAP,
    2.0 * MARGIN + ROWS as f32 * (CARD.height + GAP) - GAP,
);

// 1c..8f | pub const PLACES: usize = ROWS * COLUMNS;

// 1c..8f | /// Where the card in `place` lies. Places are counted from 0, in reading order.
//        | pub fn place_rect(place: usize) -> Rect {
// from 8f
/// Where `place` lies on a table of `places`. With extra rows, all grow shorter so that they fit.
pub fn place_rect(place: usize, places: usize) -> Rect {
    let rows = places.div_ceil(COLUMNS).max(ROWS);
    let row_pitch = (TABLE.height - 2.0 * MARGIN + GAP) / rows as f32;
    // from 1c
    let column = place % COLUMNS;
    let row = place / COLUMNS;
    let x = MARGIN + column as f32 * (CARD.width + GAP);
    // 1c..8f | let y = MARGIN + row as f32 * (CARD.height + GAP);
    //        | Rect::new(x, y, CARD.width, CARD.height)
    // from 8f
    let y = MARGIN + row as f32 * row_pitch;
    Rect::new(x, y.round(), CARD.width, (row_pitch - GAP).round())
}

// from 6c
/// The hit test: the place under a point, if there is one.
// 6c..8f | pub fn place_at(point: Point) -> Option<usize> {
//        |     (0..PLACES).find(|&place| place_rect(place).contains(point))
// from 8f
pub fn place_at(point: Point, places: usize) -> Option<usize> {
    (0..places).find(|&place| place_rect(place, places).contains(point))
}

// 1..3 | #[test]
//      | fn the_last_card_is_a_margin_away_from_the_far_corner() {
//      |     let last = place_rect(PLACES - 1);
//      |     assert_eq!(last.right() + MARGIN, TABLE.width);
//      |     assert_eq!(last.bottom() + MARGIN, TABLE.height);
//      | }

// from 3
#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_card_is_a_margin_away_from_the_far_corner() {
        // until 8f | let last = place_rect(PLACES - 1);
        let last = place_rect(20, 21);
        assert_eq!(last.right() + MARGIN, TABLE.width);
        assert_eq!(last.bottom() + MARGIN, TABLE.height);
    }

    // from 6
    #[test]
    fn a_hit_ends_exactly_at_the_edge_of_the_card() {
        // until 8f | let hit = |x: f32, y: f32| place_at(Point { x, y });
        let hit = |x: f32, y: f32| place_at(Point { x, y }, 12);
        assert_eq!(hit(24.0, 24.0), Some(0));
        assert_eq!(hit(203.9, 143.9), Some(0));
        assert_eq!(hit(204.0, 100.0), None);
        assert_eq!(hit(220.0, 160.0), Some(4));
    }
}
