//! A program that grows, kept once: as its last version, with marks that say when each line came.
//!
//! `book/program/README.md` describes the marks.

mod checkpoint;
mod imports;
mod marks;
mod source;
#[cfg(test)]
mod tests;

pub use checkpoint::{Checkpoint, Files};
pub use source::{Source, rust_files};
