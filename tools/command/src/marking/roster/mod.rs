//! Who is in the class: a name on each line, or a sheet such as Moodle and Canvas export.

mod list;
pub(super) mod name;
pub(super) mod sheet;

use std::collections::HashMap;
use std::path::Path;

use set_by_step::stage::{Error, io};

/// The most bytes in a name with its ID. Any system allows a folder of that name.
const LONGEST_LABEL: usize = 200;

/// What a room keeps beside its students' projects, for `class grade` to read.
pub mod room {
    /// A copy of the teacher's roster. It is what makes a folder a room.
    pub const ROSTER: &str = ".room/roster.csv";
    /// The IDs of this week's tasks, one on each line.
    pub const TASKS: &str = ".room/tasks.txt";
    /// A copy of the teacher's own exercises.
    pub const EXERCISES: &str = ".room/exercises";
}

/// The students of a class. There is at least one, and no two have the same [`Person::folder`].
#[derive(Clone, Debug)]
pub struct Roster(Vec<Person>);

/// A student on a roster.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    /// Their name as the roster has it, with its accents composed.
    pub name: String,
    /// What the roster knows them by, if it has more than names.
    pub id: String,
    /// Whose number `id` is.
    pub(super) system: System,
    /// Moodle's word for a participant, which is all their name while marking is blind.
    pub(super) participant: String,
    /// Their email address and their logins.
    pub(super) logins: Vec<String>,
    /// The heading and the text of each cell that may name their group.
    pub(super) groups: Vec<(String, String)>,
    /// The line of the file that they are on.
    pub(super) line: usize,
}

/// Who has numbered the students. One system's numbers mean nothing in another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum System {
    Moodle,
    Canvas,
    #[default]
    Other,
}

impl Roster {
    /// Reads a roster, or says which line is wrong and how to mend it.
    pub fn read(path: &Path) -> Result<Roster, Error> {
        Roster::parse(&io::read_file(path)?.text()).map_err(|fault| {
            Error::failed(format!("cannot read the roster {}: {fault}.", path.display()))
        })
    }

    pub(super) fn parse(text: &str) -> Result<Roster, String> {
        if text.contains('\0') {
            return Err("it is not text. Save a workbook as CSV".to_owned());
        }
        Roster::of(sheet::read(text)?.map_or_else(|| list::read(text), Ok)?)
    }

    pub(super) fn of(people: Vec<Person>) -> Result<Roster, String> {
        let mut lines: HashMap<String, usize> = HashMap::new();
        for person in &people {
            let (label, line) = (person.label(), person.line);
            if label.contains(char::REPLACEMENT_CHARACTER) {
                return Err(format!("line {line} has a letter that was lost. Save it as UTF-8"));
            } else if person.folder().is_empty() || person.folder().len() > LONGEST_LABEL {
                return Err(format!("line {line} does not look like a name. Take it out"));
            } else if let Some(first) = lines.insert(person.folder(), line) {
                return Err(format!(
                    "lines {first} and {line} are both {label}. Take one out, or tell them apart \
                     in a sheet with the headings name and id"
                ));
            }
        }
        if people.is_empty() {
            return Err("it lists no students".to_owned());
        }
        Ok(Roster(people))
    }

    /// Everyone, in the order of the file.
    pub fn people(&self) -> &[Person] {
        &self.0
    }
}

impl Person {
    /// Their name, with the ID that tells them from a namesake.
    pub fn label(&self) -> String {
        label(&self.name, &self.id)
    }

    /// A name for their folder that any system allows: small letters, digits and `-`. It does not
    /// depend on who else is in the class.
    pub fn folder(&self) -> String {
        name::key(&self.label())
    }
}

pub(super) fn label(name: &str, id: &str) -> String {
    let says_it =
        name.strip_suffix(id).is_some_and(|start| !start.ends_with(char::is_alphanumeric));
    if id.is_empty() || says_it { name.to_owned() } else { format!("{name} ({id})") }
}

#[cfg(test)]
mod tests;
