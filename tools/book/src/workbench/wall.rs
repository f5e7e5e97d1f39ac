//! A student's picture for the teacher's wall, and whose program drew it.

use std::collections::BTreeMap;
use std::fs;

use serde::{Deserialize, Serialize};
use set_by_step::stage::Error;
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::files::File;
use set_by_step_class::history;
use set_by_step_class::project::caught_up;

use super::learner::Learner;
use super::progress::program_of;
use super::project::LiveProject;
use super::project::paths::{Program, SCRATCH};

const PICTURE: &str = "picture.png";

/// Who wrote a program.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Author {
    Student,
    /// It is as catching up to this checkpoint left it.
    Book(String),
}

/// What is known of one student's pictures.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Wall {
    /// Who wrote each program, as it last compiled. That is what plays, whatever its files say now.
    built: BTreeMap<String, Author>,
    /// Who wrote the one that drew the picture. A picture of which this is not known is not shown.
    author: Option<Author>,
    /// It grows with each picture.
    number: u64,
}

impl Wall {
    /// Who wrote what is on the wall, if anything is.
    pub fn author(&self) -> Option<Author> {
        self.author.clone()
    }

    /// A number that changes with the picture.
    pub fn number(&self) -> u64 {
        self.number
    }
}

/// Notes who wrote `program`, which has just compiled. A scratch copy is ours, and is for no wall.
pub fn note_a_build(learner: &Learner, program: &Program) {
    if !program.root().as_ref().starts_with(SCRATCH) {
        let author = author_of(&learner.project, program);
        learner.progress().wall.built.insert(program.root().to_string(), author);
    }
}

/// Takes a picture that `program` has drawn, and says whether it is for the wall.
pub fn show(learner: &Learner, program: &Program, png: &[u8]) -> Result<bool, Error> {
    let author = learner.progress().wall.built.get(program.root().as_str()).cloned();
    if author.is_none() {
        return Ok(false);
    }
    learner.project.note(PICTURE, png)?;
    learner.notice(|progress| {
        // The time keeps a reopened room from using a number again.
        progress.wall.number = history::now().max(progress.wall.number + 1);
        progress.wall.author = author;
    });
    Ok(true)
}

/// Their latest picture, as a PNG file.
pub fn picture(learner: &Learner) -> Result<Option<Vec<u8>>, Error> {
    let has_one = learner.progress().wall.author().is_some();
    if has_one { learner.project.noted(PICTURE) } else { Ok(None) }
}

fn author_of(project: &LiveProject, program: &Program) -> Author {
    let is_it = |it: &GrowingProgram| program_of(&it.root()) == program_of(program.root().as_str());
    let Some(growing) = GrowingProgram::ALL.into_iter().find(is_it) else { return Author::Student };
    let package = project.folder().join(program.package());
    let is_untouched = |(path, ours): &File| {
        let ink = |text: &[u8]| {
            text.iter().filter(|byte| !byte.is_ascii_whitespace()).copied().collect::<Vec<u8>>()
        };
        !path.starts_with("src")
            || fs::read(package.join(path)).is_ok_and(|theirs| ink(&theirs) == ink(ours))
    };
    let record = fs::read_to_string(project.folder().join(caught_up::PATH)).unwrap_or_default();
    let is_the_program = |name: &&str| {
        GrowingProgram::of(name) == growing
            && growing.at(name).is_some_and(|ours| ours.iter().all(is_untouched))
    };
    let checkpoint = record.lines().rev().map(str::trim).find(is_the_program);
    checkpoint.map_or(Author::Student, |name| Author::Book(name.to_owned()))
}
