//! Set in a terminal: what it draws, how it plays, and what it does to a real terminal.

mod drawing;
mod playing;
mod real;
mod viewer;

// The example's modules name each other through `super`, so they work side by side here too.
#[path = "../../examples/terminal/art.rs"]
mod art;
#[expect(dead_code, reason = "part of it needs a real terminal")]
#[path = "../../examples/terminal/input.rs"]
mod input;
#[expect(dead_code, reason = "part of it needs a real terminal")]
#[path = "../../examples/terminal/play.rs"]
mod play;
#[expect(dead_code, reason = "part of it needs a real terminal")]
#[path = "../../examples/terminal/screen.rs"]
mod screen;
