//! Keeps the book from drifting away from the code. `cargo refresh-book` mends stale figures.

mod compiler;
#[path = "../../book/figures/mod.rs"]
mod figures;
mod freshness;
mod lessons;
mod links;
mod listings;
mod moving;
mod page;
mod questions;
#[path = "../support/mod.rs"]
mod support;
