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
pub mod testing;
