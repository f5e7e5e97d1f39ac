//! Set, from the pixels up. This library needs no window, and no other crate.

pub mod bmp;
pub mod colour;
pub mod face;
pub mod frame;
pub mod geometry;
pub mod layout;
pub mod paint;
pub mod scanline;
pub mod shape;

pub use colour::blend;
pub use frame::Frame;
pub use geometry::{Point, point};

pub const WIDTH: usize = 620;
pub const HEIGHT: usize = 576;

/// What the window shows.
pub fn picture() -> Frame {
    let mut frame = Frame::new(WIDTH, HEIGHT);
    frame.fill_rect(0, 0, WIDTH as i32, HEIGHT as i32, colour::FELT);
    for place in 0..layout::PLACES {
        let (rect, column, row) = (layout::place_rect(place), place % 3, place / 3);
        let digits = [column, row % 3, (column + 2 * row) % 3, (column + row) % 3];
        face::draw_card(&mut frame, rect, digits);
    }
    frame
}
