//! The chapters show every line of the growing program, and can be typed along with.

mod cutting;
mod reader;
mod typing;
