// from 1b
//! Set, from the pixels up. This library needs no window, and no other crate.

pub mod app;
pub mod bmp;
// from 6a
#[path = "../../program/card.rs"]
pub mod card;
// from 1b
pub mod colour;
pub mod face;
pub mod font;
pub mod frame;
// from 6a
#[path = "../../program/game.rs"]
pub mod game;
// from 1b
pub mod geometry;
pub mod layout;
pub mod paint;
pub mod panel;
// from 6a
#[path = "../../program/rules.rs"]
pub mod rules;
// from 1b
pub mod scanline;
pub mod shape;
// from 6a
#[path = "../../program/solver.rs"]
pub mod solver;
pub mod view;

// until 6b | pub use app::App;
pub use app::{App, Event};
// from 4a
pub use colour::blend;
// from 5a
pub use font::Font;
// from 1b
pub use frame::Frame;
// from 2a
pub use geometry::{Point, point};

// from 1b
// until 5c | pub const WIDTH: usize = 620;
pub const WIDTH: usize = 996;
// until 5c | pub const HEIGHT: usize = 576;
pub const HEIGHT: usize = 620;

// 1b..6a | /// What the window shows.
//        | pub fn picture() -> Frame {
//        |     let mut frame = Frame::new(WIDTH, HEIGHT);
// 1b..1c |     for y in 0..HEIGHT {
//        |         for x in 0..WIDTH {
//        |             let (red, green) = (255 * x / WIDTH, 255 * y / HEIGHT);
//        |             frame[(x, y)] = (red << 16 | green << 8 | 0x80) as u32;
//        |         }
//        |     }
// 1c..6a |     frame.fill_rect(0, 0, WIDTH as i32, HEIGHT as i32, colour::FELT);
// 5a..6a |     let font = Font::ours();
// 1c..6a |     for place in 0..layout::PLACES {
// 1c..3a |         let (x, y) = layout::corner(place);
//        |         frame.fill_rect(x, y, layout::CARD_WIDTH, layout::CARD_HEIGHT, colour::IVORY);
// 2a..3a |         let (column, row) = (place % 3, place / 3);
//        |         let middle = point(x as f32 + 90.0, y as f32 + 60.0);
//        |         face::draw_shapes(&mut frame, middle, [column, row % 3, 2, (column + row) % 3]);
// 3a..6a |         let (rect, column, row) = (layout::place_rect(place), place % 3, place / 3);
//        |         let digits = [column, row % 3, (column + 2 * row) % 3, (column + row) % 3];
//        |         face::draw_card(&mut frame, rect, digits);
// 5b..6a |         let label = layout::label(place).to_string();
//        |         frame.text(&font, &label, rect.corner() + layout::LABEL, 18.0, colour::SLATE);
// 1c..6a |     }
// 1d..1e |     // One more, which hangs over two edges of the frame.
//        |     frame.fill_rect(560, -40, layout::CARD_WIDTH, layout::CARD_HEIGHT, 0xFFC845);
// 4a..4b |     for x in 0..WIDTH {
//        |         let mixed = blend(colour::FELT, colour::IVORY, x as f32 / WIDTH as f32);
//        |         frame.fill_rect(x as i32, 0, 1, 16, mixed);
//        |     }
// 5a..5b |     frame.text(&font, "abcdefghijklmnopqrstuvwxyz 0123456789", point(24.0, 2.0), 18.0, 0xFFFFFF);
// 5c..6a |     let mut writer = panel::Writer::new(font);
//        |     panel::draw_counters(&mut frame, &mut writer, &[("sets found", "0"), ("in the deck", "69")]);
// 5d..6a |     panel::draw_notes(&mut frame, &mut writer, "How to play", panel::ADVICE);
// 1b..6a |     frame
//        | }
