//! Set, from the pixels up. This library needs no window, and no other crate.

pub mod bmp;
pub mod colour;
pub mod face;
pub mod font;
pub mod frame;
pub mod geometry;
pub mod layout;
pub mod paint;
pub mod panel;
pub mod scanline;
pub mod shape;

pub use colour::blend;
pub use font::Font;
pub use frame::Frame;
pub use geometry::{Point, point};

pub const WIDTH: usize = 996;
pub const HEIGHT: usize = 620;

/// What the window shows.
pub fn picture() -> Frame {
    let mut frame = Frame::new(WIDTH, HEIGHT);
    frame.fill_rect(0, 0, WIDTH as i32, HEIGHT as i32, colour::FELT);
    let font = Font::ours();
    for place in 0..layout::PLACES {
        let (rect, column, row) = (layout::place_rect(place), place % 3, place / 3);
        let digits = [column, row % 3, (column + 2 * row) % 3, (column + row) % 3];
        face::draw_card(&mut frame, rect, digits);
        let label = layout::label(place).to_string();
        frame.text(&font, &label, rect.corner() + layout::LABEL, 18.0, colour::SLATE);
    }
    let mut writer = panel::Writer::new(font);
    panel::draw_counters(&mut frame, &mut writer, &[("sets found", "0"), ("in the deck", "69")]);
    panel::draw_notes(&mut frame, &mut writer, "How to play", panel::ADVICE);
    frame
}
