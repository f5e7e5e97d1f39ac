//! The card reader, and the `solve` command that is built on it.

mod command;
mod examples;
mod properties;
mod typed;
mod writing;
