//! The private links, which are kept in the room's `links.json`.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Serialize};
use set_by_step_class::files;
use set_by_step_command::marking::roster::Person;

const FILE: &str = "links.json";
const FORMAT: u32 = 1;
/// Thirty-two characters that are hard to mistake for each other on a slip.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
/// So a key has 80 bits.
const KEY_LENGTH: usize = 16;
const ID_LENGTH: usize = 8;

/// Whom a link lets in.
#[derive(Clone, PartialEq)]
pub enum Holder {
    Teacher,
    /// With the name of their folder.
    Student(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Link {
    /// What the address bar shows. It outlasts the key, and opens nothing.
    pub id: String,
    pub key: String,
}

#[derive(Clone, Serialize, Deserialize)]
struct Stored {
    format: u32,
    teacher: Link,
    /// Whoever is taken off the roster stays here, so that their slip works if they are put back.
    students: BTreeMap<String, Link>,
}

pub struct Links {
    file: PathBuf,
    stored: Mutex<Stored>,
}

impl Link {
    fn new() -> Result<Link> {
        Ok(Link { id: random(ID_LENGTH)?, key: random(KEY_LENGTH)? })
    }

    /// What follows the server's address, in groups that are easy to type.
    pub fn path(&self) -> String {
        let groups = self.key.as_bytes().chunks(4).map(String::from_utf8_lossy);
        format!("/join/{}", groups.collect::<Vec<_>>().join("-"))
    }

    /// Takes as long wherever `key` differs, so that its time gives nothing away.
    fn has_key(&self, key: &str) -> bool {
        let pairs = self.key.bytes().zip(key.bytes());
        key.len() == KEY_LENGTH && pairs.fold(0, |all, (ours, theirs)| all | (ours ^ theirs)) == 0
    }
}

impl Links {
    /// Reads the links that are kept in `folder`, and adds those that `people` lack.
    pub fn open(folder: &Path, people: &[Person]) -> Result<Links> {
        let file = folder.join(FILE);
        let mut stored = match fs::read(&file) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                Stored { format: FORMAT, teacher: Link::new()?, students: BTreeMap::new() }
            }
            other => other
                .map_err(anyhow::Error::from)
                .and_then(|json| parse(&json))
                .with_context(|| {
                    format!(
                        "cannot read {}. Delete it, and everyone gets a new link",
                        file.display()
                    )
                })?,
        };
        for person in people {
            stored.students.entry(person.folder()).or_insert(Link::new()?);
        }
        let links = Links { file, stored: Mutex::new(stored.clone()) };
        links.store(&stored)?;
        Ok(links)
    }

    pub fn file(&self) -> &Path {
        &self.file
    }

    /// The link of the teacher, or of somebody on the roster.
    pub fn of(&self, holder: &Holder) -> Link {
        self.stored().link_of(holder).clone()
    }

    /// Whose key this is, however it was typed from a slip.
    pub fn find(&self, typed: &str) -> Option<(Holder, Link)> {
        let key = typed.to_lowercase().replace(['-', ' '], "");
        let key = key.replace('o', "0").replace(['i', 'l'], "1");
        let stored = self.stored();
        if stored.teacher.has_key(&key) {
            return Some((Holder::Teacher, stored.teacher.clone()));
        }
        let (folder, link) = stored.students.iter().find(|(_, link)| link.has_key(&key))?;
        Some((Holder::Student(folder.clone()), link.clone()))
    }

    /// Gives `holder` a new key. From now on, the old one opens nothing.
    pub fn replace(&self, holder: &Holder) -> Result<Link> {
        let mut stored = self.stored();
        let mut changed = stored.clone();
        changed.link_of(holder).key = random(KEY_LENGTH)?;
        self.store(&changed)?;
        *stored = changed;
        Ok(stored.link_of(holder).clone())
    }

    fn stored(&self) -> MutexGuard<'_, Stored> {
        self.stored.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn store(&self, stored: &Stored) -> Result<()> {
        let folder = self.file.parent().unwrap_or(&self.file);
        Ok(files::replace(folder, &[(FILE.into(), serde_json::to_vec_pretty(stored)?)])?)
    }
}

impl Stored {
    fn link_of(&mut self, holder: &Holder) -> &mut Link {
        match holder {
            Holder::Teacher => &mut self.teacher,
            Holder::Student(folder) => self.students.get_mut(folder).expect("`open` gave them one"),
        }
    }
}

fn parse(json: &[u8]) -> Result<Stored> {
    let stored: Stored = serde_json::from_slice(json)?;
    ensure!(stored.format == FORMAT, "it is from a later release");
    let is_ours = |text: &str, length: usize| {
        text.len() == length && text.bytes().all(|letter| ALPHABET.contains(&letter))
    };
    let is_whole = |link: &Link| is_ours(&link.id, ID_LENGTH) && is_ours(&link.key, KEY_LENGTH);
    ensure!(stored.students.values().chain([&stored.teacher]).all(is_whole), "a link is damaged");
    Ok(stored)
}

fn random(length: usize) -> Result<String> {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes)
        .map_err(|cause| anyhow!("the system gives no randomness: {cause}"))?;
    Ok(bytes.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect())
}
