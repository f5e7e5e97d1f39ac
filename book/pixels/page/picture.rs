//! Takes the place of `src/main.rs` in a web page, which has no window: it shows `picture()`.

use set_by_step::raster::{Canvas, Rect, Size};

/// A frame has no `width` or `height` until the end of step 1. Once it has, Rust prefers those.
#[allow(dead_code, reason = "only a frame that lacks these methods uses them")]
trait UsualSize {
    fn width(&self) -> usize {
        620
    }

    fn height(&self) -> usize {
        576
    }
}

impl UsualSize for pixels::Frame {}

fn draw(canvas: &mut Canvas) {
    let frame = pixels::picture();
    let whole = Rect::new(0.0, 0.0, frame.width() as f32, frame.height() as f32);
    canvas.picture(&Canvas::from_pixels(frame.width(), frame.pixels()), whole);
}

/// Shows the picture.
pub fn main() {
    let frame = pixels::picture();
    let size = Size::new(frame.width() as f32, frame.height() as f32);
    set_by_step::stage::show("Pixels", size, draw);
}
