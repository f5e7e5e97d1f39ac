//! The ways in which a download can name its students.

use std::fmt;
use std::str::FromStr;

use crate::marking::roster;

/// How every name in a download is to be read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Moodle,
    /// Moodle's, with the name and the number of a group where a student's would be.
    MoodleGroups,
    Canvas,
    /// A repository for each student, from Classroom 50 or GitHub Classroom.
    Classroom,
    /// A folder or an archive with each student's name.
    Folders,
    /// All of it is one student's.
    One,
}

impl Layout {
    /// Those that `--layout` can ask for.
    const NAMED: [(Layout, &str); 5] = [
        (Layout::Moodle, "moodle"),
        (Layout::MoodleGroups, "moodle-groups"),
        (Layout::Canvas, "canvas"),
        (Layout::Classroom, "classroom"),
        (Layout::Folders, "folders"),
    ];

    /// What asks for it on the command line.
    pub fn flag(self) -> String {
        let named = Layout::NAMED.iter().find(|&&(layout, _)| layout == self);
        named.map_or("--one".to_owned(), |(_, name)| format!("--layout {name}"))
    }
}

impl FromStr for Layout {
    type Err = String;

    fn from_str(text: &str) -> Result<Layout, String> {
        let named = Layout::NAMED.iter().find(|(_, name)| text.eq_ignore_ascii_case(name));
        let names = Layout::NAMED.map(|(_, name)| name).join(", ");
        named.map(|&(layout, _)| layout).ok_or(format!("expected one of {names}"))
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Layout::Moodle => "Moodle's layout",
            Layout::MoodleGroups => "Moodle's layout for groups",
            Layout::Canvas => "Canvas's layout",
            Layout::Classroom => "a repository for each student",
            Layout::Folders => "a folder or an archive for each student",
            Layout::One => "one student's work",
        })
    }
}

/// Whose some work is, as far as the download itself says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sender {
    pub name: String,
    /// Their number in Moodle or Canvas, or their login on GitHub. It may be empty.
    pub id: String,
    /// `None` if nothing says.
    pub is_late: Option<bool>,
}

/// One of a level's items, and whose it is.
#[derive(Clone, Debug, PartialEq)]
pub struct Claim {
    pub sender: Sender,
    pub item: String,
    /// What the sender called it. That is nothing if it is just the folder that their files are in.
    pub file: String,
    /// Canvas's number for the file.
    pub attachment: Option<String>,
}

impl Sender {
    pub fn new(name: &str, id: &str) -> Sender {
        Sender { name: roster::name::composed(name), id: id.to_owned(), is_late: None }
    }

    pub fn label(&self) -> String {
        roster::label(&self.name, &self.id)
    }
}

impl Claim {
    pub fn new(sender: Sender, item: &str, file: &str) -> Claim {
        Claim { sender, item: item.to_owned(), file: file.to_owned(), attachment: None }
    }
}

pub fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Keeps those of `all` that are `preferred`, unless that would leave none.
pub fn narrow<T>(all: &mut Vec<T>, preferred: impl Fn(&T) -> bool) {
    if all.iter().any(&preferred) {
        all.retain(preferred);
    }
}
