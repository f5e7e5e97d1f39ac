//! The finished game: `cargo test --test game`.
//!
//! Most tests play the game's own source inside the test, which is quicker than starting the
//! command for every move.

#![allow(dead_code, unused_imports, reason = "the game has parts that only the command uses")]

mod any_input;
mod deals;
mod flags;
#[path = "../../src/command/game/mod.rs"]
mod game;
mod helping;
mod looks;
mod player;
#[path = "../steps/playing.rs"]
mod playing;
mod rounds;
#[path = "../support/mod.rs"]
mod support;
mod timing;
#[path = "../../src/command/words.rs"]
mod words;

/// The game's `--help` ends with this.
const COMMANDS: &str = "";
