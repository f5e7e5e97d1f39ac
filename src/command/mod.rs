//! Chooses the subcommand. Each one reads the rest of the command line itself.

mod base64;
pub mod cargo;
pub mod class;
mod game;
mod json;
mod own_game;
mod print;
mod progress;
#[allow(dead_code, unused_imports, reason = "the book's tool uses what paper does not")]
pub mod questions;
mod simulate;
mod solve;
mod words;

use lexopt::Parser;
use set_by_step::stage::Error;

/// What `set-by-step --help` ends with.
const COMMANDS: &str = "
Commands, each with a --help of its own:
  solve                   List the sets in a table of cards
  simulate                Play many games, and count what happens
  class                   Hand out, check and mark the exercises
  print                   Write a PDF of cards to cut out, of puzzles or of tests
  new                     Start a game of your own
  share                   Make one web page of your game
";

pub fn run() -> Result<(), Error> {
    let mut arguments = Parser::from_env();
    let is_name = |word: &std::ffi::OsStr| !word.as_encoded_bytes().starts_with(b"-");
    let Some(name) = arguments.raw_args()?.next_if(is_name) else {
        game::play();
        return Ok(());
    };
    match name.to_string_lossy().as_ref() {
        "class" => class::run(arguments),
        "new" => own_game::new::run(arguments),
        "print" => print::run(arguments),
        "share" => own_game::share::run(arguments),
        "simulate" => simulate::run(arguments),
        "solve" => solve::run(arguments),
        _ => Err(Error::usage(format!("{name:?} is not a command. --help lists the commands."))),
    }
}
