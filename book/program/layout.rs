/* 1b..   */ //! Where the cards go.

/* 1b..1c */ use set_by_step::raster::Size;
/* 1c..6c */ use set_by_step::raster::{Rect, Size};
/* 6c..   */ use set_by_step::raster::{Point, Rect, Size};
/* 1b..   */
/* 1b..5a */ const COLUMNS: usize = 3;
/* 5a..6a */ const COLUMNS: usize = 9;
/* 6a..   */ pub const COLUMNS: usize = 3;
/* 1b..2a */ const ROWS: usize = 4;
/* 2a..5a */ const ROWS: usize = 3;
/* 5a..6a */ const ROWS: usize = 9;
/* 6a..   */ const ROWS: usize = 4;
/* 1b..5a */ const CARD: Size = Size::new(180.0, 120.0);
/* 5a..6a */ const CARD: Size = Size::new(96.0, 64.0);
/* 6a..   */ const CARD: Size = Size::new(180.0, 120.0);
/* 1b..5a */ const GAP: f32 = 16.0;
/* 5a..6a */ const GAP: f32 = 8.0;
/* 6a..   */ const GAP: f32 = 16.0;
/* 1b..5a */ const MARGIN: f32 = 24.0;
/* 5a..6a */ const MARGIN: f32 = 16.0;
/* 6a..   */ const MARGIN: f32 = 24.0;
/* 1b..   */
             /// Worked out from the numbers above, so it stays right when one of them changes.
             pub const TABLE: Size = Size::new(
                 2.0 * MARGIN + COLUMNS as f32 * (CARD.width + GAP) - GAP,
                 2.0 * MARGIN + ROWS as f32 * (CARD.height + GAP) - GAP,
             );
/* 1c..8f */
             pub const PLACES: usize = ROWS * COLUMNS;
/* 1c..   */
/* 1c..8f */ /// Where the card in `place` lies. Places are counted from 0, in reading order.
             pub fn place_rect(place: usize) -> Rect {
/* 8f..   */ /// Where `place` lies on a table of `places`. With extra rows, all grow shorter so that they fit.
             pub fn place_rect(place: usize, places: usize) -> Rect {
                 let rows = places.div_ceil(COLUMNS).max(ROWS);
                 let row_pitch = (TABLE.height - 2.0 * MARGIN + GAP) / rows as f32;
/* 1c..   */     let column = place % COLUMNS;
                 let row = place / COLUMNS;
                 let x = MARGIN + column as f32 * (CARD.width + GAP);
/* 1c..8f */     let y = MARGIN + row as f32 * (CARD.height + GAP);
                 Rect::new(x, y, CARD.width, CARD.height)
/* 8f..   */     let y = MARGIN + row as f32 * row_pitch;
                 Rect::new(x, y.round(), CARD.width, (row_pitch - GAP).round())
/* 1c..   */ }
/* 6c..   */
             /// The hit test: the place under a point, if there is one.
/* 6c..8f */ pub fn place_at(point: Point) -> Option<usize> {
                 (0..PLACES).find(|&place| place_rect(place).contains(point))
/* 8f..   */ pub fn place_at(point: Point, places: usize) -> Option<usize> {
                 (0..places).find(|&place| place_rect(place, places).contains(point))
/* 6c..   */ }
/*  1..   */
             #[test]
             fn the_last_card_is_a_margin_away_from_the_far_corner() {
/*  1..8f */     let last = place_rect(PLACES - 1);
/* 8f..   */     let last = place_rect(20, 21);
/*  1..   */     assert_eq!(last.right() + MARGIN, TABLE.width);
                 assert_eq!(last.bottom() + MARGIN, TABLE.height);
             }
/*  6..   */
             #[test]
             fn a_hit_ends_exactly_at_the_edge_of_the_card() {
/*  6..8f */     let hit = |x: f32, y: f32| place_at(Point { x, y });
/* 8f..   */     let hit = |x: f32, y: f32| place_at(Point { x, y }, 12);
/*  6..   */     assert_eq!(hit(24.0, 24.0), Some(0));
                 assert_eq!(hit(203.9, 143.9), Some(0));
                 assert_eq!(hit(204.0, 100.0), None);
                 assert_eq!(hit(220.0, 160.0), Some(4));
             }
