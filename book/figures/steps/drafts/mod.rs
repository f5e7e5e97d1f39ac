//! The plain first versions that the chapters show before the better ones.
//!
//! No program uses them. Each has a test that holds it to the result of its step.

mod blank;
mod dots;
mod step1;
mod step2;
mod step3;
mod step4;
mod step5;
mod step6;
mod step9;

use set_by_step::raster::{Canvas, Size};

/// The pixels that `draw` leaves on a new canvas.
fn pixels(size: Size, draw: impl FnOnce(&mut Canvas)) -> Vec<u32> {
    let mut canvas = Canvas::new(size, 1.0);
    draw(&mut canvas);
    canvas.pixels().to_vec()
}
