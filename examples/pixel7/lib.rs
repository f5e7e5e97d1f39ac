//! Set, from the pixels up. This library needs no window, and no other crate.

pub mod app;
pub mod bmp;
pub mod card;
pub mod colour;
pub mod face;
pub mod font;
pub mod frame;
pub mod game;
pub mod geometry;
pub mod layout;
pub mod paint;
pub mod panel;
pub mod rules;
pub mod scanline;
pub mod shape;
pub mod solver;
pub mod view;

pub use app::{App, Event};
pub use colour::blend;
pub use font::Font;
pub use frame::Frame;
pub use geometry::{Point, point};

pub const WIDTH: usize = 996;
pub const HEIGHT: usize = 620;
