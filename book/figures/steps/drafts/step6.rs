//! The hit test of step 6, as a loop.

use set_by_step::raster::{Point, Rect, point};
use set_by_step::set::view;

const PLACES: usize = 12;

fn place_rect(place: usize) -> Rect {
    view::place_rect(place, PLACES)
}

#[expect(clippy::manual_find, reason = "the chapter goes on to replace this loop with `find`")]
// ANCHOR: place_at
fn place_at(point: Point) -> Option<usize> {
    for place in 0..PLACES {
        if place_rect(place).contains(point) {
            return Some(place);
        }
    }
    None
}
// ANCHOR_END: place_at

#[test]
fn the_loop_hits_what_find_does() {
    for x in (-8..640).step_by(4) {
        for y in (-8..620).step_by(4) {
            let at = point(x as f32, y as f32);
            let found = (0..PLACES).find(|&place| place_rect(place).contains(at));
            assert_eq!(place_at(at), found, "{at:?}");
        }
    }
}
