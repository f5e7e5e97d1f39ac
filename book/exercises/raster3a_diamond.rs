//! A new shape
//!
//! Make `Diamond` a `Shape`. Its corners are its top, right, bottom and left, in that order. Then
//! write `lowest`, which has to work for shapes of any mixture of types.

// KIND: extend
// MINUTES: 15
// HINT: The top corner is `down` above the middle, and `y` grows downwards.
// HINT: `lowest` needs to know nothing of diamonds. Ask each shape for its corners.
// HINT: Start from `f32::NEG_INFINITY`, and take the `max` with each corner's `y`.
// SINCE: 0.4
// NEAR MISS: `let mut lowest = 0.0_f32;` for `let mut lowest = f32::NEG_INFINITY;`

use set_by_step::raster::{Point, point};

pub trait Shape {
    fn corners(&self) -> Vec<Point>;
}

impl Shape for Vec<Point> {
    fn corners(&self) -> Vec<Point> {
        self.clone()
    }
}

/// It reaches so far across from its middle, and so far down.
pub struct Diamond {
    pub middle: Point,
    pub across: f32,
    pub down: f32,
}

impl Shape for Diamond {
    fn corners(&self) -> Vec<Point> {
        // SOLUTION
        let (across, down) = (point(self.across, 0.0), point(0.0, self.down));
        vec![self.middle - down, self.middle + across, self.middle + down, self.middle - across]
        // HANDOUT: todo!()
    }
}

/// The largest `y` that any of the shapes reaches. There is at least one.
pub fn lowest(shapes: &[&dyn Shape]) -> f32 {
    // SOLUTION
    let mut lowest = f32::NEG_INFINITY;
    for corner in shapes.iter().flat_map(|shape| shape.corners()) {
        lowest = lowest.max(corner.y);
    }
    lowest
    // HANDOUT: todo!()
}

fn main() {
    let diamond = Diamond { middle: point(0.0, 0.0), across: 20.0, down: 33.0 };
    let triangle = vec![point(0.0, 0.0), point(9.0, 0.0), point(0.0, 9.0)];
    println!("The lowest corner is at {}.", lowest(&[&diamond, &triangle]));
}
