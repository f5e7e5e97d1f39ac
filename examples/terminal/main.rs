//! Set in a terminal: the model of the nine steps, with a second view.
//!
//! The terminal stays in its ordinary mode, in which it hands over a line at a time. As the game
//! changes none of its settings, there is nothing to put back, however the game ends.

mod art;
mod input;
mod options;
mod play;
mod screen;

use std::io::{IsTerminal, stdin};

use set_by_step::stage::{Error, io};

use input::Command;
use options::Options;
use play::Play;
use screen::Screen;

fn main() {
    io::exit_on_error(run());
}

// ANCHOR: run
fn run() -> Result<(), Error> {
    let Some(options) = Options::read()? else { return io::print(options::HELP) };
    let mut play = Play::new(options.deal()?, options.seed);
    loop {
        // Measured on every turn, as the player may have resized the window.
        io::print(&Screen::measure(options.barred).draw(&play))?;
        if play.game().is_over() {
            return Ok(());
        }
        let command = ask()?;
        if command == Command::Quit {
            return io::print(&play.farewell());
        }
        play.obey(command);
    }
}
// ANCHOR_END: run

/// Prompts for a command. The end of the input is a way to quit.
fn ask() -> Result<Command, Error> {
    io::print("> ")?;
    let Some(line) = input::read_line(stdin().lock())? else {
        return io::print("\n").map(|()| Command::Quit);
    };
    // A terminal shows what is typed. Piped input is shown here, so that the record reads the same.
    if !stdin().is_terminal() {
        io::print(&format!("{line}\n"))?;
    }
    Ok(Command::read(&line))
}
