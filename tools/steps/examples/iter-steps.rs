//! The nine steps as one program for the book's pages, so that the library is linked only once.

include!("../entrances.rs");
entrances!(iter1 iter2 iter3 iter4 iter5 iter6 iter7 iter8 iter9);

/// A page calls a step by its name instead.
fn main() {}
