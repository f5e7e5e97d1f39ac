//! `set-by-step print`: `cargo test --test programs print`.
//!
//! Where Poppler is installed, its tools print the pages, and the tests read them back.

mod files;
mod pages;
mod printout;
mod quiz;
