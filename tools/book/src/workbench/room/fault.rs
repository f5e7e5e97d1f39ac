//! What keeps one student from their work. It stops nobody else.

use std::fmt;

use axum::http::StatusCode;
use set_by_step_class::project::marker::MARKER;

use crate::workbench::reply::Refusal;

/// It is shown as a sentence for the teacher.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// Their folder, of this name, is not in the room.
    NoFolder(String),
    /// Their `class.toml` is missing or damaged.
    Marker,
    /// `links.json` has no whole link for them.
    Link,
    /// Their project does not open, for this reason.
    Other(String),
}

impl Fault {
    /// What the button says with which the room mends it, if it can.
    pub fn cure(&self) -> Option<&'static str> {
        match self {
            Fault::NoFolder(_) => Some("Start afresh"),
            Fault::Marker => Some("Mend"),
            Fault::Link => Some("Make a new link"),
            Fault::Other(_) => None,
        }
    }

    /// What the student is told.
    pub fn refusal(&self) -> Refusal {
        let what = match self {
            Fault::NoFolder(_) => "The folder with your work is missing from the room",
            Fault::Marker => "Your project's list of tasks is damaged. Your work is not touched",
            Fault::Link => "Your link is damaged. Your work is not touched",
            Fault::Other(_) => "The room cannot open your project",
        };
        let sentence =
            format!("{what}. Tell your teacher: their page says what to do, under Students.");
        Refusal(StatusCode::SERVICE_UNAVAILABLE, sentence)
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::NoFolder(name) => write!(
                f,
                "Their folder, {name}, is missing from the room. Put it back, or let them start \
                 afresh, under Students."
            ),
            Fault::Marker => {
                write!(
                    f,
                    "Their {MARKER} is missing or damaged. Mend it under Students: their work stays."
                )
            }
            Fault::Link => write!(f, "Their link is damaged. Make a new one, under Students."),
            Fault::Other(why) => write!(f, "Their project does not open: {why}"),
        }
    }
}
