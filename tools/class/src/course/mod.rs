//! What the command carries: the exercises, their checks, the steps and the library.

pub mod embedded;
mod growing;
pub mod manifest;
pub mod program;
pub mod steps;

pub use growing::{GrowingProgram, PixelsPage};
