//! Has the learner fill a polygon, and compares that with the truth. Edges may be sharp or smooth.

use crate::geometry::{centre, contains, coverage, outside_by};
use crate::pictures::{INK, Image, Pixel, fail, mix};
use crate::signatures::Point;

pub const WIDE: Pixel = (16, 12);

pub struct Filled {
    call: String,
    corners: Vec<Point>,
    pub actual: Image,
    pub expected: Image,
    /// The pixels that no sound method would give.
    pub wrong: Vec<Pixel>,
}

impl Filled {
    /// The `remark` follows the call wherever the learner is told of it, after a panic too.
    pub fn new(size: Pixel, corners: &[Point], remark: &str) -> Filled {
        let call = format!("fill with {corners:?} on a frame of {} by {}{remark}", size.0, size.1);
        let actual = Image::drawn(&call, size, &|frame| frame.fill(corners, INK));
        let is_smooth = actual.is_smooth();
        let share = |x, y| match is_smooth {
            true => coverage(corners, x, y),
            false => f32::from(contains(corners, centre(x, y))),
        };
        let expected = Image::new(size, &|x, y| mix(0, INK, share(x, y)));
        let wrong = actual.find(&|x, y| {
            let far = outside_by(corners, centre(x, y)).abs();
            // At a corner, the errors of two edges can add up.
            let slack = if far > 0.71 { 0.0 } else { 0.28 };
            (is_smooth || far > 0.01) && (actual.share(x, y) - expected.share(x, y)).abs() > slack
        });
        Filled { call, corners: corners.to_vec(), actual, expected, wrong }
    }

    pub fn is_extra(&self, (x, y): Pixel) -> bool {
        self.actual.share(x, y) > self.expected.share(x, y)
    }

    /// Whether there is something to say of `every` wrong pixel.
    pub fn all_wrong(&self, every: &dyn Fn(Pixel) -> bool) -> bool {
        self.wrong.iter().all(|&pixel| every(pixel))
    }

    /// Fails if a pixel is wrong, and adds `why` to what was seen.
    pub fn expect_right(&self, why: &str) {
        let Some(&(x, y)) = self.wrong.first() else { return };
        let extra = self.wrong.iter().filter(|&&pixel| self.is_extra(pixel)).count();
        let missing = self.wrong.len() - extra;
        let seen = if self.actual.inked().is_empty() {
            "Nothing is drawn.".into()
        } else {
            format!(
                "Pixels with too much ink: {extra}. With too little: {missing}. The first is ({x}, {y})."
            )
        };
        let message = format!("The call was {}.\n\n{seen} {why}", self.call);
        fail(&message, [&self.actual, &self.expected], (x, y), &self.corners);
    }
}
