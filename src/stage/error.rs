//! What went wrong, said in a sentence.

use std::fmt;

/// A reason to stop, with its cause and, where there is one, its cure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    sentence: String,
    exit_status: u8,
}

impl Error {
    /// The work could not be done: a file is missing, say, or holds an unknown card.
    pub fn failed(sentence: impl Into<String>) -> Error {
        Error { sentence: sentence.into(), exit_status: 1 }
    }

    /// The command line itself is wrong.
    pub fn usage(sentence: impl Into<String>) -> Error {
        Error { sentence: sentence.into(), exit_status: 2 }
    }

    /// The status that a process should end with: 1 for a failure, 2 for wrong usage.
    pub fn exit_status(&self) -> u8 {
        self.exit_status
    }

    /// The same error, with the place where it was found put in front.
    pub fn at(self, place: impl fmt::Display) -> Error {
        Error { sentence: format!("{place}: {}", self.sentence), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.sentence)
    }
}

impl std::error::Error for Error {}

/// A user's text, fit to stand in a sentence: in quotes, cut short if it is long, and with
/// nothing in it that a terminal would obey.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let harmless = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let start: String = text.chars().take(LONGEST).map(harmless).collect();
    let more = if text.chars().nth(LONGEST).is_some() { "…" } else { "" };
    format!("\"{start}{more}\"")
}
