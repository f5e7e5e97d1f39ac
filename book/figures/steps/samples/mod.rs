//! The small examples with which the chapters explain Rust. `moved.rs` must not compile, and
//! `panicking.rs` must not finish.

mod dots;
mod doubling;
mod iterators;
mod lists;
mod minutes;
mod options;
mod purse;
