//! A hit test for any shape
//!
//! A click on an X should count only if it is on the ink. Write `is_inside`, for any polygon. Think
//! of the scanline through the point: it starts outside, and each edge that it crosses on its way
//! to the point takes it in or out. No point will lie exactly on an edge, but a point may be level
//! with a corner.

// KIND: extend
// MINUTES: 20
// HINT: Count the crossings that lie to the left of the point. What do you know if there is an odd
//   number?
// HINT: An edge is crossed if the point's `y` is at or below its top end, and above its bottom end.
// HINT: If `y` is `share` of the way from one end to the other, the crossing is at `from.x + share
//   * (to.x - from.x)`.
// SINCE: 0.4
// NEAR MISS: `at.y <= from.y.max(to.y)` for `at.y < from.y.max(to.y)`
// ALSO RIGHT: `> at.x);` for `< at.x);`

use set_by_step::raster::{Point, point};

/// Whether `at` lies inside the polygon that has these corners.
pub fn is_inside(corners: &[Point], at: Point) -> bool {
    // SOLUTION
    let mut crossings = 0;
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        if from.y.min(to.y) <= at.y && at.y < from.y.max(to.y) {
            let share = (at.y - from.y) / (to.y - from.y);
            crossings += usize::from(from.x + share * (to.x - from.x) < at.x);
        }
    }
    crossings % 2 == 1
    // HANDOUT: todo!()
}

fn main() {
    let diamond = [point(0.0, -33.0), point(20.0, 0.0), point(0.0, 33.0), point(-20.0, 0.0)];
    for at in [point(5.0, 0.0), point(15.0, 20.0)] {
        println!("({}, {}): {}", at.x, at.y, is_inside(&diamond, at));
    }
}
