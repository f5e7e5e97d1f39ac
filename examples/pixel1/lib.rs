//! Set, from the pixels up. This library needs no window, and no other crate.

pub mod bmp;
pub mod colour;
pub mod frame;
pub mod layout;

pub use frame::Frame;

pub const WIDTH: usize = 620;
pub const HEIGHT: usize = 576;

/// What the window shows.
pub fn picture() -> Frame {
    let mut frame = Frame::new(WIDTH, HEIGHT);
    frame.fill_rect(0, 0, WIDTH as i32, HEIGHT as i32, colour::FELT);
    for place in 0..layout::PLACES {
        let (x, y) = layout::corner(place);
        frame.fill_rect(x, y, layout::CARD_WIDTH, layout::CARD_HEIGHT, colour::IVORY);
    }
    frame
}
