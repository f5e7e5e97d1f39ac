//! Who is in the class: a name on each line, or a sheet such as Moodle and Canvas export.

pub mod id;
mod list;
pub mod name;
mod person;
pub(super) mod role;
pub(super) mod sheet;

use std::collections::HashMap;
use std::path::Path;

use set_by_step::stage::{Error, io};

pub(super) use person::label;
pub use person::{Person, System};

/// The most bytes in a name with its ID. Any system allows a folder of that name.
const LONGEST_LABEL: usize = 200;

/// The students of a class. There is at least one, and no two have the same [`Person::folder`].
#[derive(Clone, Debug)]
pub struct Roster(Vec<Person>);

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

    /// The class of these `people`, or what is wrong with one of them.
    pub fn of(people: Vec<Person>) -> Result<Roster, String> {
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

    /// What it says of each person, however the file was laid out and saved.
    pub fn rows(&self) -> Vec<String> {
        let row = |one: &Person| {
            let groups = one.groups.iter().filter(|_| one.system != System::Moodle);
            let facts = one.logins.iter().chain(groups.map(|(_, group)| group));
            facts.fold(one.label(), |row, fact| format!("{row}, {fact}"))
        };
        self.0.iter().map(row).collect()
    }
}

#[cfg(test)]
mod tests;
