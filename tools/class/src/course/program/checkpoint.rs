//! The moments at which a growing program compiles.

use std::collections::BTreeMap;
use std::fmt;

/// The text of each file, by a name such as `card.rs`.
pub type Files = BTreeMap<String, String>;

/// The program at a moment when it compiles.
pub struct Checkpoint {
    /// `6a` on the way to step 6, and `6` at its end. The blank program is `0`.
    pub name: String,
    /// What a learner then has.
    pub files: Files,
}

impl Checkpoint {
    /// The step that this checkpoint leads to, or ends.
    pub fn step(&self) -> &str {
        self.name.trim_end_matches(char::is_alphabetic)
    }

    /// That step's number: 2 for `2b`, and for `pixel2b`.
    pub fn number(&self) -> usize {
        self.name.trim_matches(char::is_alphabetic).parse().expect("a checkpoint has a number")
    }

    /// Whether this is a step's example, and not a stop on the way to one.
    pub fn ends_a_step(&self) -> bool {
        self.name == self.step()
    }
}

/// A checkpoint's name, in a form that sorts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    step: char,
    stop: Stop,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stop {
    OnTheWay(char),
    End,
}

impl Moment {
    pub fn parse(name: &str) -> Option<Moment> {
        match *name.as_bytes() {
            [step @ b'0'..=b'9'] => Some(Moment { step: step.into(), stop: Stop::End }),
            [step @ b'1'..=b'9', letter @ b'a'..=b'z'] => {
                Some(Moment { step: step.into(), stop: Stop::OnTheWay(letter.into()) })
            }
            _ => None,
        }
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.stop {
            Stop::OnTheWay(letter) => write!(f, "{}{letter}", self.step),
            Stop::End => write!(f, "{}", self.step),
        }
    }
}

/// The checkpoints that have a line, or a file.
#[derive(Clone, Copy)]
pub struct Span {
    pub comes: Moment,
    pub goes: Option<Moment>,
}

impl Span {
    pub fn contains(self, moment: Moment) -> bool {
        self.comes <= moment && self.goes.is_none_or(|goes| moment < goes)
    }
}
