//! Gathers this folder's files into one crate, so that cargo knows them and an editor can help.

extern crate self as pixels;

#[allow(missing_docs, reason = "a learner documents what needs it")]
#[path = "src/lib.rs"]
pub mod library;
pub use library::*;

#[path = "tests/area.rs"]
mod area;
#[path = "page/game.rs"]
pub mod page;
#[expect(dead_code, reason = "nothing here opens the window")]
#[path = "src/main.rs"]
mod window;
