//! The chapters show every line of the growing programs, and can be typed along with.

mod cutting;
mod reader;
mod typing;
