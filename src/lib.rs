//! What the steps of *Set by Step* stand on.
//!
//! Each layer knows only the ones above it in this list:
//!
//! - [`raster`] turns shapes and text into pixels.
//! - [`stage`] says what a program is, and runs one in a window, a script or a web page.
//! - [`set`] is the general version of the game, for the exercises and the tools. The steps write
//!   their own, and take from here only what no chapter teaches, such as the panel.
//! - [`testing`] plays a program with no window, and keeps snapshots of it.

pub mod raster;
pub mod set;
pub mod stage;
#[cfg(not(target_arch = "wasm32"))]
pub mod testing;

// Only the book's tool turns this on, so a learner's first window never waits for the command.
#[cfg(feature = "command")]
#[doc(hidden)]
// A learner's copy of the library has no such folder for rustfmt to find.
#[rustfmt::skip]
pub mod command;
#[cfg(feature = "command")]
extern crate self as set_by_step;
