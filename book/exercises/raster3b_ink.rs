//! How much ink?
//!
//! A plotter wants to know how far its pen will travel, to draw the outlines of some shapes. The
//! function gives too little for every polygon. Run the program, work out the right answer for its
//! triangle by hand, and mend it.

// KIND: find the bug
// MINUTES: 10
// HINT: The triangle has sides of 3, 4 and 5. Which is missing from the total?
// HINT: `zip` stops when either side runs out. How many pairs does it make of three corners?
// HINT: The last edge leads back to the first corner. `cycle` brings that one round again.
// SINCE: 0.4
// NEAR MISS: `corners.iter().cycle().skip(2)` for `corners.iter().cycle().skip(1)`

use set_by_step::raster::{Point, point};

pub trait Shape {
    fn corners(&self) -> Vec<Point>;
}

impl Shape for Vec<Point> {
    fn corners(&self) -> Vec<Point> {
        self.clone()
    }
}

/// The length of all the shapes' outlines together.
pub fn travel<S: Shape>(shapes: &[S]) -> f32 {
    let mut total = 0.0;
    for shape in shapes {
        let corners = shape.corners();
        // SOLUTION
        let next_corners = corners.iter().cycle().skip(1);
        // HANDOUT: let next_corners = corners.iter().skip(1);
        for (&from, &to) in corners.iter().zip(next_corners) {
            total += (to - from).length();
        }
    }
    total
}

fn main() {
    let triangle = vec![point(0.0, 0.0), point(3.0, 0.0), point(3.0, 4.0)];
    println!("The pen travels {}.", travel(&[triangle]));
}
