//! A teacher's comments on one student's code. Each is on a line of a version in their history.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use set_by_step::stage;
use set_by_step_class::files;
use set_by_step_class::history::{History, Time, VersionId};

use super::state::Room;
use crate::workbench::learner::Learner;
use crate::workbench::reply::{Refusal, Reply};

/// In the room's private folder. It has a file for each student, named by their ID.
const FOLDER: &str = "comments";
const FORMAT: u32 = 1;
/// In characters.
const LONGEST: usize = 2000;
const LONGEST_QUOTE: usize = 200;
const MOST_FOR_A_STUDENT: usize = 200;

/// Held from reading a file until it is stored again.
static CHANGING: Mutex<()> = Mutex::new(());

/// Tells a comment from the others that its student has ever had.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct CommentId(u32);

/// What the teacher says, and of which line.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub version: u64,
    pub path: String,
    /// From 1.
    pub line: usize,
    pub text: String,
}

/// As it is stored, and as the pages get it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Comment {
    id: CommentId,
    #[serde(flatten)]
    remark: Remark,
    /// The line as it was.
    quote: String,
    time: Time,
    is_read: bool,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    /// The ID that was given last.
    last: CommentId,
    comments: Vec<Comment>,
}

/// Where one student's comments are kept.
pub struct Comments {
    folder: PathBuf,
    name: String,
    history: History,
}

impl Comments {
    pub fn of(room: &Room, student: &Learner) -> Comments {
        Comments {
            folder: room.folder.private().join(FOLDER),
            name: format!("{}.json", student.id),
            history: History::of(student.project.folder()),
        }
    }

    /// The oldest first.
    pub fn all(&self) -> Reply<Vec<Comment>> {
        Ok(self.load()?.comments)
    }

    /// Adds a comment, and keeps its version from ever being thinned.
    pub fn add(&self, mut remark: Remark, now: Time) -> Reply<()> {
        remark.text = remark.text.trim().replace("\r\n", "\n");
        match remark.text.chars().count() {
            0 => return Err(refusal("Write something first.")),
            1..=LONGEST => {}
            _ => return Err(refusal(&format!("A comment may have at most {LONGEST} characters."))),
        }
        let file = self.file_of(&remark)?;
        let line = remark.line.checked_sub(1).and_then(|index| file.lines().nth(index));
        let line =
            line.ok_or_else(|| refusal(&format!("The file has no line {}.", remark.line)))?;
        let quote = line.trim().chars().take(LONGEST_QUOTE).collect();
        self.change(|stored| {
            // After an answer that was lost, the teacher sends the same again.
            if stored.comments.iter().any(|comment| comment.remark == remark) {
                return Ok(());
            }
            if stored.comments.len() >= MOST_FOR_A_STUDENT {
                let most = format!("A student may have at most {MOST_FOR_A_STUDENT} comments.");
                return Err(refusal(&format!("{most} Take an old one back first.")));
            }
            self.history.pin(VersionId(remark.version))?;
            stored.last.0 += 1;
            let id = stored.last;
            stored.comments.push(Comment { id, remark, quote, time: now, is_read: false });
            Ok(())
        })
    }

    pub fn take_back(&self, id: CommentId) -> Reply<()> {
        self.change(|stored| {
            stored.comments.retain(|comment| comment.id != id);
            Ok(())
        })
    }

    /// Notes that the student has read these.
    pub fn read(&self, ids: &[CommentId]) -> Reply<()> {
        self.change(|stored| {
            stored.comments.iter_mut().for_each(|it| it.is_read |= ids.contains(&it.id));
            Ok(())
        })
    }

    /// The file that a comment is on, as it was then.
    pub fn file(&self, id: CommentId) -> Reply<String> {
        let comment = self.all()?.into_iter().find(|comment| comment.id == id);
        let gone = || Refusal::new(StatusCode::NOT_FOUND, "That comment has been taken back.");
        self.file_of(&comment.ok_or_else(gone)?.remark)
    }

    fn file_of(&self, Remark { version, path, .. }: &Remark) -> Reply<String> {
        let bytes = self.history.read()?.file(VersionId(*version), path)?;
        Ok(stage::decode(&bytes.ok_or_else(|| refusal("That version has no such file."))?))
    }

    fn change(&self, change: impl FnOnce(&mut Stored) -> Reply<()>) -> Reply<()> {
        let _changing = CHANGING.lock();
        let mut stored = self.load()?;
        change(&mut stored)?;
        let json = serde_json::to_vec_pretty(&stored).expect("its keys are strings");
        Ok(files::replace(&self.folder, &[files::file(&self.name, json)])?)
    }

    fn load(&self) -> Result<Stored> {
        let file = self.folder.join(&self.name);
        match fs::read(&file) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                Ok(Stored { format: FORMAT, last: CommentId::default(), comments: Vec::new() })
            }
            other => other.map_err(Into::into).and_then(|json| parse(&json)).with_context(|| {
                format!("mend {}, or move it away, for it cannot be read", file.display())
            }),
        }
    }
}

fn parse(json: &[u8]) -> Result<Stored> {
    let stored: serde_json::Value = serde_json::from_str(&stage::decode(json))?;
    let is_later = stored["format"].as_u64().is_some_and(|format| format > FORMAT.into());
    ensure!(!is_later, "it is from a later release");
    Ok(serde_json::from_value(stored)?)
}

fn refusal(sentence: &str) -> Refusal {
    Refusal::new(StatusCode::BAD_REQUEST, sentence)
}
