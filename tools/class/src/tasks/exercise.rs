//! An exercise: its source, its checks, and perhaps the picture that a right answer draws.
//!
//! Ours are in `book/exercises`. A teacher's folder is laid out in the same way.

use std::path::Path;
use std::sync::LazyLock;

use set_by_step::stage::{Error, io};

use super::checks;
use super::milestone::Milestone;
use super::release::Release;
use super::source::Source;
use crate::course::embedded;
use crate::files::{File, file};
use crate::history::Digest;

const FOLDER: &str = "book/exercises/";

/// The chapters, in the book's order. The ID of one of our exercises starts with its chapter.
#[rustfmt::skip]
const CHAPTERS: &[&str] = &[
    "step1", "step2", "step3", "step4", "step5", "step6", "step7", "step8", "step9",
    "raster", "concentration", "pyramid", "capstone",
];

/// Which form of an exercise is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum ExerciseForm {
    /// As it is handed out, with its gaps.
    Unsolved,
    /// With its solution in the gaps.
    Solved,
}

/// A small program with gaps to fill, and the checks on it.
#[derive(Hash)]
pub struct Exercise {
    /// Its file's name without `.rs`, as in `step1a_grid`.
    pub id: &'static str,
    source: Source,
    /// The checks, as they are in a teacher's folder.
    checks: String,
    picture: Option<Vec<u8>>,
    is_ours: bool,
    /// Of all that decides a verdict.
    digest_of_checks: u64,
}

impl Exercise {
    /// Our exercises, in the order to do them in.
    pub fn all() -> &'static [Exercise] {
        static ALL: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
            let id = |path: &'static str| path.strip_prefix(FOLDER)?.strip_suffix(".rs");
            let mut ids: Vec<&str> = embedded::paths_in(FOLDER).filter_map(id).collect();
            ids.retain(|id| !id.contains('/'));
            ids.sort_by_key(|id| place_in_the_book(id));
            ids.into_iter().map(Exercise::embedded).collect()
        });
        &ALL
    }

    fn embedded(id: &'static str) -> Exercise {
        let source = Source::parse(&embedded::text(&format!("{FOLDER}{id}.rs")));
        let checks = embedded::text(&format!("{FOLDER}checks/{id}.rs"));
        let picture = embedded::bytes(&format!("book/src/generated/exercise-{id}.png"));
        Exercise {
            id,
            source: source.unwrap_or_else(|(line, fault)| panic!("{id}.rs:{line}: {fault}")),
            checks: checks.replace("\"../../src/generated/exercise-", "\"../pictures/"),
            picture: picture.map(<[u8]>::to_vec),
            is_ours: true,
            digest_of_checks: 0,
        }
        .with_digest()
    }

    /// Reads `ID.rs`, `checks/ID.rs` and any `pictures/ID.png` from a teacher's `folder`.
    pub(super) fn from_folder(folder: &Path, id: &str) -> Result<Exercise, Error> {
        let path = folder.join(format!("{id}.rs"));
        validate_id(id).map_err(|fault| Error::failed(fault).at(path.display()))?;
        let source = Source::parse(&io::read_file(&path)?.text()).map_err(|(line, fault)| {
            Error::failed(fault).at(format_args!("{}:{line}", path.display()))
        })?;

        let path = folder.join(format!("checks/{id}.rs"));
        let checks = io::read_file(&path)?.text();
        checks::names(&checks).map_err(|fault| Error::failed(fault).at(path.display()))?;
        let opening = format!("#[path = \"../{id}.rs\"]\nmod answer;\n");
        if !checks.contains(&opening) {
            let fault = format!("the checks have to name their answer, like this:\n{opening}");
            return Err(Error::failed(fault.trim_end()).at(path.display()));
        }

        let path = folder.join(format!("pictures/{id}.png"));
        let picture = if path.exists() { Some(io::read_file(&path)?.bytes) } else { None };
        let id = id.to_owned().leak();
        Ok(Exercise { id, source, checks, picture, is_ours: false, digest_of_checks: 0 }
            .with_digest())
    }

    fn with_digest(self) -> Exercise {
        let digest = Digest::of(self.checks.as_bytes()).and(self.forbidden().join(",").as_bytes());
        Exercise {
            digest_of_checks: digest.and(self.picture.as_deref().unwrap_or_default()).0,
            ..self
        }
    }

    /// A number that changes with its checks, its picture or its rule, and can be stored.
    pub(crate) fn digest_of_checks(&self) -> u64 {
        self.digest_of_checks
    }

    /// Whether it came with the command, and not from a teacher's folder.
    pub fn is_ours(&self) -> bool {
        self.is_ours
    }

    /// Where the exercise lies in a student's project.
    pub fn file(&self) -> String {
        format!("exercises/{}.rs", self.id)
    }

    /// The first line of its opening comment.
    pub fn title(&self) -> &str {
        self.source.heading.lines().next().unwrap_or_default().trim_start_matches("//! ")
    }

    /// What to do, as Markdown: the lines of the opening comment that follow the title.
    pub fn task(&self) -> String {
        let lines = self.source.heading.lines().skip(1).map(|line| line.trim_start_matches("//!"));
        let lines: Vec<_> = lines.map(|line| line.strip_prefix(' ').unwrap_or(line)).collect();
        lines.join("\n").trim().to_owned()
    }

    /// The release that its `SINCE` note names. Every exercise of ours has one.
    pub(super) fn since(&self) -> Release {
        let release = Release::parse(&self.notes("SINCE").concat());
        release.unwrap_or_else(|| panic!("{}.rs needs a note such as `// SINCE: 0.3`", self.id))
    }

    /// About how long it takes.
    pub fn minutes(&self) -> String {
        self.notes("MINUTES").concat()
    }

    /// The notes with this label.
    pub fn notes(&self, label: &str) -> Vec<String> {
        let notes = self.source.notes.iter().filter(|(other, _)| other == label);
        notes.map(|(_, text)| text.clone()).collect()
    }

    /// The library's functions and types that an answer has to do without.
    pub fn forbidden(&self) -> Vec<String> {
        let notes = self.notes("WITHOUT");
        notes.iter().flat_map(|note| note.split(',')).map(|name| name.trim().to_owned()).collect()
    }

    /// The file that a student is given.
    pub fn text(&self, form: ExerciseForm) -> String {
        let (id, heading, minutes) = (self.id, &self.source.heading, self.minutes());
        let code = match form {
            ExerciseForm::Unsolved => self.source.unsolved(),
            ExerciseForm::Solved => self.source.solved(),
        };
        let names: Vec<String> = self.forbidden().iter().map(|name| format!("`{name}`")).collect();
        let rule = match names.is_empty() {
            true => String::new(),
            false => format!("//! - Rule:  do without the library's {}\n", names.join(", ")),
        };
        format!(
            "{heading}\n//!\n{rule}\
             //! - Time:  about {minutes} minutes\n\
             //! - Run:   `cargo run --example {id}`\n\
             //! - Check: `set-by-step class check {id}`\n\
             //! - Stuck: `set-by-step class hint {id}`\n\n{code}"
        )
    }

    /// The names of the checks, in order.
    pub fn check_names(&self) -> Result<Vec<String>, Error> {
        checks::names(&self.checks).map_err(|fault| Error::failed(fault).at(self.id))
    }

    /// The checks, with their paths changed to suit a student's project.
    pub fn checks(&self) -> String {
        let id = self.id;
        self.checks.replace(
            &format!("#[path = \"../{id}.rs\"]\nmod answer;\n"),
            &format!("#[path = \"../exercises/{id}.rs\"]\nmod answer;\nmod kit;\n"),
        )
    }

    /// The checks and their picture, as they lie in a student's project.
    pub fn check_files(&self) -> Vec<File> {
        self.with_picture(vec![file(format!("checks/{}.rs", self.id), self.checks())])
    }

    /// The exercise as it would lie in a teacher's folder, with its solution cut out.
    pub fn without_solution(&self) -> Vec<File> {
        self.in_a_folder(self.source.without_solution())
    }

    /// The exercise as it would lie in a teacher's folder, if it is one of ours to be changed.
    pub fn source_files(&self) -> Option<Vec<File>> {
        self.is_ours.then(|| self.in_a_folder(embedded::text(&format!("{FOLDER}{}.rs", self.id))))
    }

    fn in_a_folder(&self, source: String) -> Vec<File> {
        let checks = file(format!("checks/{}.rs", self.id), self.checks.as_str());
        self.with_picture(vec![file(format!("{}.rs", self.id), source), checks])
    }

    fn with_picture(&self, mut files: Vec<File>) -> Vec<File> {
        let path = format!("pictures/{}.png", self.id);
        files.extend(self.picture.as_deref().map(|png| file(path, png)));
        files
    }
}

/// Where the chapter of the exercise `id` comes. What belongs to no chapter comes last.
pub fn place_in_the_book(id: &str) -> usize {
    CHAPTERS.iter().take_while(|chapter| !id.starts_with(*chapter)).count()
}

/// Refuses an ID that could not name a file, a target of cargo's and a column of marks.
pub(super) fn validate_id(id: &str) -> Result<(), String> {
    const TAKEN: [&str; 7] = ["kit", "mod", "pixel", "build", "deps", "examples", "incremental"];
    let is_plain = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    let is_a_name = id.starts_with(|c: char| c.is_ascii_lowercase()) && id.chars().all(is_plain);
    if !is_a_name || id.len() > 40 {
        Err(format!(
            "{id:?} cannot be an ID. Use up to 40 small letters, digits and `_`, with a letter \
             first, as in week3_count."
        ))
    } else if id.starts_with("game") || Milestone::named(id).is_some() || TAKEN.contains(&id) {
        Err(format!("{id:?} cannot be an ID, as a project has another use for it. Choose another."))
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_has_three_exercises_and_each_says_all_there_is_of_it() {
        for step in &CHAPTERS[..9] {
            assert!(Exercise::all().iter().filter(|one| one.id.starts_with(step)).count() >= 3);
        }
        for exercise @ Exercise { id, .. } in Exercise::all() {
            assert!(place_in_the_book(id) < CHAPTERS.len(), "{id} is in no chapter");
            assert!(exercise.check_names().is_ok() && exercise.notes("HINT").len() >= 2, "{id}");
            assert!(exercise.minutes().parse::<u32>().is_ok(), "{id}");
            assert_eq!(exercise.notes("NEAR MISS").len(), 1, "{id}");

            let handout = exercise.text(ExerciseForm::Unsolved);
            assert!(["SOLUTION", "HANDOUT", "HINT"].iter().all(|word| !handout.contains(word)));
            let (_, shared) = &exercise.without_solution()[0];
            assert!(!String::from_utf8_lossy(shared).contains("NEAR MISS"), "{id}");
        }
    }

    #[test]
    fn the_first_release_had_36() {
        assert_eq!(Exercise::all().iter().filter(|one| one.since() == Release::FIRST).count(), 36);
    }
}
