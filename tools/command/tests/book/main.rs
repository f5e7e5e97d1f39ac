//! Keeps the book from drifting away from the code. `cargo refresh-book` mends stale figures.

mod bundle;
mod checkpoints;
mod compiler;
#[path = "../../../../book/figures/mod.rs"]
mod figures;
mod freshness;
mod growth;
mod lessons;
mod links;
mod listings;
mod page;
mod pixels;
mod questions;
