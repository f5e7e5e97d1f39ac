//! The tests of the programs that the steps lead to, and of the library under them.
//!
//! They are one executable, so that the library is linked once and both cores stay busy. Name a
//! folder to run only its tests, as in `cargo test --test programs pyramid`.

mod concentration;
mod library;
mod pyramid;
mod terminal;
