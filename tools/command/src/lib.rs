//! The `set-by-step` command. It is a library too, for the book's tool, and no part of that is
//! promised to anyone else.

mod authoring;
pub mod cargo;
pub mod checking;
mod class;
pub mod course;
pub mod files;
pub mod handout;
pub mod javascript;
pub mod judging;
pub mod marking;
mod own_game;
mod print;
mod progress;
pub mod project;
pub mod questions;
mod simulate;
mod solve;
pub mod tasks;
mod watching;
pub mod zip;

use lexopt::Parser;
use set_by_step::stage::Error;

/// Does what the command line asks. Each subcommand reads the rest of it for itself.
pub fn run() -> Result<(), Error> {
    let mut arguments = Parser::from_env();
    let is_name = |word: &std::ffi::OsStr| !word.as_encoded_bytes().starts_with(b"-");
    let Some(name) = arguments.raw_args()?.next_if(is_name) else {
        set_by_step_game::play();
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
