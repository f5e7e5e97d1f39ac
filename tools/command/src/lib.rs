//! The `set-by-step` command. It is a library too, for the book's tool, and no part of that is
//! promised to anyone else.

mod class;
pub mod command_line;
pub mod javascript;
#[cfg(feature = "teacher")]
pub mod marking;
mod own_game;
#[cfg(feature = "teacher")]
mod print;
#[cfg(feature = "teacher")]
pub mod room;
mod simulate;
mod solve;
#[cfg(feature = "teacher")]
pub mod zip;

use std::env;
use std::ffi::OsString;

use clap::Command;
use set_by_step::stage::Error;

/// Does what the command line asks. With no subcommand, that is to play the finished game.
pub fn run() -> Result<(), Error> {
    let words: Vec<OsString> = env::args_os().skip(1).collect();
    if words.first().is_none_or(|word| word.as_encoded_bytes().starts_with(b"-")) {
        // The stage reads the game's flags, as it does for every program with a window.
        set_by_step_game::play(list_of_commands().leak());
        return Ok(());
    }
    if !cfg!(feature = "teacher") && is_for_a_teacher(&words) {
        return Err(Error::failed(
            "this set-by-step was installed without the teacher's tools. Install it again, and \
             leave out --no-default-features.",
        ));
    }
    let Some(matches) = command_line::read(command(), words)? else { return Ok(()) };
    match matches.subcommand() {
        Some(("solve", matches)) => solve::run(matches),
        Some(("simulate", matches)) => simulate::run(matches),
        Some(("class", matches)) => class::run(matches),
        #[cfg(feature = "teacher")]
        Some(("print", matches)) => print::run(matches),
        Some(("new", matches)) => own_game::new::run(matches),
        Some(("share", matches)) => own_game::share::run(matches),
        _ => unreachable!("clap takes only the subcommands that are described"),
    }
}

fn is_for_a_teacher(words: &[OsString]) -> bool {
    let word = |place: usize| words.get(place).and_then(|word| word.to_str());
    matches!((word(0), word(1)), (Some("print"), _) | (Some("class"), Some("grade" | "term")))
}

fn command() -> Command {
    Command::new("set-by-step").subcommand_required(true).subcommands([
        solve::command(),
        simulate::command(),
        class::command(),
        #[cfg(feature = "teacher")]
        print::command(),
        own_game::new::command(),
        own_game::share::command(),
    ])
}

/// What the game's help ends with, in the stage's columns.
fn list_of_commands() -> String {
    let row = |one: &Command| {
        format!("  {:<23} {}\n", one.get_name(), one.get_about().cloned().unwrap_or_default())
    };
    let rows: String = command().get_subcommands().map(row).collect();
    format!("\nCommands, each with a --help of its own:\n{rows}")
}
