//! What the player types.

use std::io::BufRead;

use set_by_step::set::{Card, read_cards};
use set_by_step::stage::Error;

/// More bytes than a terminal lets anyone type on a line.
const LONGEST_LINE: usize = 10_000;

// ANCHOR: command
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Take(Vec<Name>),
    Hint,
    Help,
    Redraw,
    Quit,
    Unknown,
}

/// A way to point at a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Name {
    Label(char),
    Card(Card),
}

impl Command {
    pub fn read(line: &str) -> Command {
        let line = line.split('#').next().unwrap_or(line).trim().to_ascii_lowercase();
        match line.as_str() {
            "" => Command::Redraw,
            "hint" | "?" => Command::Hint,
            "help" => Command::Help,
            "quit" | "exit" => Command::Quit,
            _ => names(&line).map_or(Command::Unknown, Command::Take),
        }
    }
}
// ANCHOR_END: command

/// Labels and codes in any mixture, or else whatever a file of cards may hold.
fn names(line: &str) -> Option<Vec<Name>> {
    let mut names = Vec::new();
    for word in line.split([' ', ',', '+']) {
        if let Ok(card) = word.parse() {
            names.push(Name::Card(card));
        } else if word.len() <= 3 && word.chars().all(|c| c.is_ascii_lowercase()) {
            names.extend(word.chars().map(Name::Label));
        } else {
            return Some(read_cards(line).ok()?.into_iter().map(Name::Card).collect());
        }
    }
    Some(names)
}

/// The next line, with nothing in it that a terminal would obey. `None` is the end of the input.
pub fn read_line(input: impl BufRead) -> Result<Option<String>, Error> {
    let mut bytes = Vec::new();
    match input.take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut bytes) {
        Err(cause) => Err(Error::failed(format!("cannot read standard input: {cause}."))),
        Ok(0) => Ok(None),
        Ok(length) if length > LONGEST_LINE => Err(Error::failed(format!(
            "a line of input is longer than {LONGEST_LINE} bytes. Give one move on each line."
        ))),
        Ok(_) => {
            let is_unseen = |c: char| c.is_control() || c == '\u{FEFF}';
            Ok(Some(String::from_utf8_lossy(&bytes).replace(is_unseen, " ").trim().to_owned()))
        }
    }
}
