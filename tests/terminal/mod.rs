//! Set in a terminal: what it draws, how it plays, and what it does to a real terminal.

#![allow(dead_code, reason = "the example is also compiled here, where nothing calls its main")]

mod drawing;
mod playing;
mod real;
mod viewer;

// The example's modules name each other through `super`, so they work side by side here too.
#[path = "../../examples/terminal/art.rs"]
mod art;
#[path = "../../examples/terminal/input.rs"]
mod input;
#[path = "../../examples/terminal/play.rs"]
mod play;
#[path = "../../examples/terminal/screen.rs"]
mod screen;
