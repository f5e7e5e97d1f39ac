//! The private links, which are kept in the room's `links.json`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use set_by_step::stage::{Error, io};
use set_by_step_class::files;
use set_by_step_command::room::Student;

use crate::workbench::key::{Key, could_be_random, random};

const FILE: &str = "links.json";
const FORMAT: u64 = 2;
const ID_LENGTH: usize = 8;

/// Whom a link lets in.
#[derive(Clone, PartialEq)]
pub enum Holder {
    Teacher,
    /// With their ID.
    Student(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Link {
    /// What the address bar shows. It outlasts the key, and opens nothing.
    pub id: String,
    pub key: Key,
}

#[derive(Clone, Serialize)]
struct Stored {
    format: u64,
    teacher: Link,
    /// Their keys by their IDs. Whoever has left stays, so that their slip works if they come back.
    students: BTreeMap<String, Key>,
}

pub struct Links {
    file: PathBuf,
    stored: Mutex<Stored>,
}

impl Link {
    fn new() -> Result<Link, Error> {
        Ok(Link { id: new_id()?, key: Key::new()? })
    }

    /// What follows the server's address.
    pub fn path(&self) -> String {
        self.key.path()
    }
}

impl Links {
    /// Reads the links that are kept in `folder`, and writes nothing. One that is damaged is left
    /// out. If there is no file, all the `students` get new ones.
    pub fn read(folder: &Path, students: &[Student]) -> Result<Links, Error> {
        let file = folder.join(FILE);
        let stored = match file.exists() {
            true => parse(&file, students)?,
            false => {
                let key = |student: &Student| Ok((student.id.clone(), Key::new()?));
                let students = students.iter().map(key).collect::<Result<_, Error>>()?;
                Stored { format: FORMAT, teacher: Link::new()?, students }
            }
        };
        Ok(Links { file, stored: Mutex::new(stored) })
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    /// Stores them, with one for each of `students` who has none.
    pub fn give_to<'a>(&self, students: impl Iterator<Item = &'a Student>) -> Result<(), Error> {
        self.change(|stored| {
            for student in students {
                stored.students.entry(student.id.clone()).or_insert(Key::new()?);
            }
            Ok(())
        })
    }

    /// Their link, unless it was damaged.
    pub fn of(&self, holder: &Holder) -> Option<Link> {
        let stored = self.stored();
        match holder {
            Holder::Teacher => Some(stored.teacher.clone()),
            Holder::Student(id) => {
                Some(Link { id: id.clone(), key: stored.students.get(id)?.clone() })
            }
        }
    }

    /// Whose key this is, however it was typed from a slip.
    pub fn find(&self, typed: &str) -> Option<(Holder, Link)> {
        let stored = self.stored();
        if stored.teacher.key.matches(typed) {
            return Some((Holder::Teacher, stored.teacher.clone()));
        }
        let (id, key) = stored.students.iter().find(|(_, key)| key.matches(typed))?;
        Some((Holder::Student(id.clone()), Link { id: id.clone(), key: key.clone() }))
    }

    /// Gives `holder` a new key. From now on, the old one opens nothing.
    pub fn replace(&self, holder: &Holder) -> Result<Link, Error> {
        let key = Key::new()?;
        self.change(|stored| {
            let (id, old) = match holder {
                Holder::Teacher => (&stored.teacher.id, &mut stored.teacher.key),
                Holder::Student(id) => {
                    (id, stored.students.entry(id.clone()).or_insert(key.clone()))
                }
            };
            old.clone_from(&key);
            Ok(Link { id: id.clone(), key })
        })
    }

    fn stored(&self) -> MutexGuard<'_, Stored> {
        self.stored.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn change<T>(&self, change: impl FnOnce(&mut Stored) -> Result<T, Error>) -> Result<T, Error> {
        let mut stored = self.stored();
        let mut changed = stored.clone();
        let outcome = change(&mut changed)?;
        let json = serde_json::to_vec_pretty(&changed).expect("its keys are strings");
        files::replace(self.file.parent().unwrap_or(&self.file), &[(FILE.into(), json)])?;
        *stored = changed;
        Ok(outcome)
    }
}

/// An ID for a new student.
pub fn new_id() -> Result<String, Error> {
    random(ID_LENGTH)
}

/// Whether [`new_id`] could have given this.
pub fn is_an_id(text: &str) -> bool {
    could_be_random(text, ID_LENGTH)
}

fn parse(file: &Path, students: &[Student]) -> Result<Stored, Error> {
    let unreadable = |why: &str| {
        let file = file.display();
        Error::failed(format!(
            "cannot read {file}: {why}. Mend it, or delete it, and everyone gets a new link."
        ))
    };
    let json: Value = serde_json::from_str(&io::read_file(file)?.text())
        .map_err(|fault| unreadable(&fault.to_string()))?;
    if json["format"].as_u64() > Some(FORMAT) {
        return Err(unreadable("it is from a later release"));
    }
    let key = |student: &Student| {
        let all = &json["students"];
        // Format 1 had a whole link under the name of each folder.
        let mut old = all.as_object()?.iter();
        let old = old.find(|(folder, link)| link["id"] == student.id || **folder == student.folder);
        let key = all[&student.id].as_str().or_else(|| old?.1["key"].as_str())?;
        Some((student.id.clone(), Key::try_from(key.to_owned()).ok()?))
    };
    // The teacher's is printed at each opening, so a new one is at hand at once.
    let teacher = Link::deserialize(&json["teacher"]).ok();
    let teacher = teacher.filter(|link| is_an_id(&link.id));
    let students = students.iter().filter_map(key).collect();
    Ok(Stored { format: FORMAT, teacher: teacher.map_or_else(Link::new, Ok)?, students })
}
