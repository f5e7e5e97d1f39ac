//! What a program is, and the hosts that run one.
//!
//! A [`Program`] takes [`Event`]s and draws a picture. It never reads the clock, a file or the
//! system's randomness: its host does. So one source runs in a window, in a test and in a web
//! page, and gives the same pixels in all three.

mod chance;
mod decoding;
mod device;
mod double_click;
mod error;
mod event;
mod inspector;
mod live;
mod paragraph;
mod program;
mod recording;
mod running;
mod script;
mod session;
mod setup;
mod speech;
mod stopwatch;
mod theme;
mod widgets;

#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(not(target_arch = "wasm32"))]
use native as host;
#[cfg(not(target_arch = "wasm32"))]
pub use native::io;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use native::probe;

#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
use web as host;

pub use chance::{Dice, Seed};
pub use decoding::decode;
pub use device::Device;
pub use double_click::DoubleClick;
pub use error::{Error, quoted};
pub use event::{Escape, Event, Key};
pub use paragraph::draw_paragraph;
pub use program::Program;
#[doc(hidden)]
pub use program::Rules;
pub use session::Session;
pub use setup::{Day, File, Flag, Setup};
pub use speech::Speech;
pub use stopwatch::Stopwatch;
pub use theme::Theme;
pub use widgets::{Button, draw_counter, draw_dialog};

use crate::raster::{Canvas, Size};
use program::Launcher;
use running::Still;

// ANCHOR: entrances
/// Runs a program that only draws. This is all that its `main` has to do.
pub fn show(title: &'static str, size: Size, draw: fn(&mut Canvas)) {
    host::run(Launcher::still(Still { title, size, draw, describe: None }));
}

/// Like [`show`], for a picture that can also be given as text.
pub fn show_and_tell(
    title: &'static str,
    size: Size,
    draw: fn(&mut Canvas),
    describe: fn() -> String,
) {
    host::run(Launcher::still(Still { title, size, draw, describe: Some(describe) }));
}

/// Runs a program that takes input. This is all that its `main` has to do.
pub fn play<P: Program>() {
    host::run(Launcher::of::<P>());
}
// ANCHOR_END: entrances

/// As [`play`], for a program that is part of a larger command, which has its own
/// [`MORE_HELP`](Program::MORE_HELP) to give.
pub fn play_with_help<P: Program>(more_help: &'static str) {
    host::run(Launcher { more_help, ..Launcher::of::<P>() });
}
