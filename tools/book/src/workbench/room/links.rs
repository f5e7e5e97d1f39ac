//! The private links, which are kept in the room's `links.json`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::Value;
use set_by_step::stage::{Error, io};
use set_by_step_class::files;
use set_by_step_command::room::Student;

const FILE: &str = "links.json";
const FORMAT: u64 = 2;
/// Thirty-two characters that are hard to mistake for each other on a slip.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// So a key has 80 bits.
const KEY_LENGTH: usize = 16;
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
    pub key: String,
}

#[derive(Clone, Serialize)]
struct Stored {
    format: u64,
    teacher: Link,
    /// Their keys by their IDs. Whoever has left stays, so that their slip works if they come back.
    students: BTreeMap<String, String>,
}

pub struct Links {
    file: PathBuf,
    stored: Mutex<Stored>,
}

impl Link {
    fn new() -> Result<Link, Error> {
        Ok(Link { id: new_id()?, key: random(KEY_LENGTH)? })
    }

    /// What follows the server's address, in groups that are easy to type.
    pub fn path(&self) -> String {
        let groups = self.key.as_bytes().chunks(4).map(String::from_utf8_lossy);
        format!("/join/{}", groups.collect::<Vec<_>>().join("-"))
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
                let key = |student: &Student| Ok((student.id.clone(), random(KEY_LENGTH)?));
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
                stored.students.entry(student.id.clone()).or_insert(random(KEY_LENGTH)?);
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
        let key = typed.to_lowercase().replace(['-', ' '], "");
        let key = key.replace('o', "0").replace(['i', 'l'], "1");
        let stored = self.stored();
        if are_one_key(&stored.teacher.key, &key) {
            return Some((Holder::Teacher, stored.teacher.clone()));
        }
        let (id, _) = stored.students.iter().find(|(_, theirs)| are_one_key(theirs, &key))?;
        Some((Holder::Student(id.clone()), Link { id: id.clone(), key }))
    }

    /// Gives `holder` a new key. From now on, the old one opens nothing.
    pub fn replace(&self, holder: &Holder) -> Result<Link, Error> {
        let key = random(KEY_LENGTH)?;
        self.change(|stored| {
            let (id, old) = match holder {
                Holder::Teacher => (&stored.teacher.id, &mut stored.teacher.key),
                Holder::Student(id) => (id, stored.students.entry(id.clone()).or_default()),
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
    is_ours(text, ID_LENGTH)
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
        is_ours(key, KEY_LENGTH).then(|| (student.id.clone(), key.to_owned()))
    };
    // The teacher's is printed at each opening, so a new one is at hand at once.
    let teacher = Link::deserialize(&json["teacher"]).ok();
    let teacher = teacher.filter(|link| is_an_id(&link.id) && is_ours(&link.key, KEY_LENGTH));
    let students = students.iter().filter_map(key).collect();
    Ok(Stored { format: FORMAT, teacher: teacher.map_or_else(Link::new, Ok)?, students })
}

/// Takes as long wherever they differ, so that its time gives nothing away.
fn are_one_key(ours: &str, typed: &str) -> bool {
    let pairs = ours.bytes().zip(typed.bytes());
    typed.len() == KEY_LENGTH && pairs.fold(0, |all, (ours, theirs)| all | (ours ^ theirs)) == 0
}

fn is_ours(text: &str, length: usize) -> bool {
    text.len() == length && text.bytes().all(|letter| ALPHABET.contains(&letter))
}

fn random(length: usize) -> Result<String, Error> {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes)
        .map_err(|cause| Error::failed(format!("the system gives no randomness: {cause}.")))?;
    Ok(bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect())
}
