//! What the command carries: the exercises, their checks, the steps and the library.

pub mod embedded;
pub mod manifest;
pub mod program;
pub mod steps;
