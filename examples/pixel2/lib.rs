//! Set, from the pixels up. This library needs no window, and no other crate.

pub mod bmp;
pub mod colour;
pub mod face;
pub mod frame;
pub mod geometry;
pub mod layout;
pub mod paint;
pub mod scanline;

pub use frame::Frame;
pub use geometry::{Point, point};

pub const WIDTH: usize = 620;
pub const HEIGHT: usize = 576;

/// What the window shows.
pub fn picture() -> Frame {
    let mut frame = Frame::new(WIDTH, HEIGHT);
    frame.fill_rect(0, 0, WIDTH as i32, HEIGHT as i32, colour::FELT);
    for place in 0..layout::PLACES {
        let (x, y) = layout::corner(place);
        frame.fill_rect(x, y, layout::CARD_WIDTH, layout::CARD_HEIGHT, colour::IVORY);
        let (column, row) = (place % 3, place / 3);
        let middle = point(x as f32 + 90.0, y as f32 + 60.0);
        face::draw_shapes(&mut frame, middle, [column, row % 3, 2, (column + row) % 3]);
    }
    frame
}
