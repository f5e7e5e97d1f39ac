//! The seven steps of part two as one program for the book's pages, so that the library is linked only once.

include!("../entrances.rs");
entrances!(pixel1 pixel2 pixel3 pixel4 pixel5 pixel6 pixel7);

/// A page calls a step by its name instead.
fn main() {}
