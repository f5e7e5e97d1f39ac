//! The paths that a page may name. Whatever comes over the network becomes one of these first.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Serialize;
use set_by_step::stage::{Error, quoted};

/// The folders that hold a learner's Rust.
pub const FOLDERS: [&str; 6] =
    ["src", "exercises", "examples", SCRATCH, "pixels/src", "pixels/tests"];
/// Has a copy of the book's program for each checkpoint that has been opened.
pub const SCRATCH: &str = "scratch";
const LONGEST_PATH: usize = 100;

/// A file that may be edited: Rust in one of [`FOLDERS`], or a `.txt` in the top folder or beside
/// part two's code.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct SourcePath(String);

/// The root of one of the learner's crates.
#[derive(Clone, Debug, PartialEq)]
pub struct Program(SourcePath);

impl SourcePath {
    /// Takes a path inside the project, with `/` between its parts.
    pub fn new(path: &str) -> Result<SourcePath, Error> {
        let parts: Vec<&str> = path.split('/').collect();
        let is_in_its_place = match parts[..] {
            [name] => name.ends_with(".txt") && !name.eq_ignore_ascii_case("hints.txt"),
            ["pixels", "src", .., name] | [SCRATCH, _, "src", name] if name.ends_with(".txt") => {
                true
            }
            [_, .., name] => {
                FOLDERS.iter().any(|folder| Path::new(path).starts_with(folder))
                    && name.ends_with(".rs")
            }
            [] => false,
        };
        let has_plain_folders = parts.iter().rev().skip(1).all(|folder| !folder.contains('.'));
        let is_plain = path.len() <= LONGEST_PATH && parts.iter().all(|part| is_plain(part));
        if is_in_its_place && has_plain_folders && is_plain {
            return Ok(SourcePath(path.to_owned()));
        }
        Err(Error::usage(format!(
            "{} cannot be a file here. Name one as in src/deck.rs, examples/dots.rs or picks.txt, \
             with letters, digits and _.",
            quoted(path)
        )))
    }

    /// The same, for a path that this system has written in its own way.
    pub(super) fn found(path: &Path) -> Option<SourcePath> {
        let parts: Option<Vec<&str>> = path.iter().map(|part| part.to_str()).collect();
        SourcePath::new(&parts?.join("/")).ok()
    }

    /// With `/` on every system.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl AsRef<Path> for SourcePath {
    fn as_ref(&self) -> &Path {
        Path::new(&self.0)
    }
}

impl fmt::Display for SourcePath {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Program {
    /// Takes the path of the file that has `main`, or of part two's `lib.rs`.
    pub fn new(path: &str) -> Result<Program, Error> {
        match path.split('/').collect::<Vec<_>>()[..] {
            ["src", "main.rs"]
            | ["pixels", "src", "lib.rs"]
            | ["exercises" | "examples", _]
            | [SCRATCH, _, "src", "main.rs" | "lib.rs"] => SourcePath::new(path).map(Program),
            _ => Err(Error::usage(format!(
                "{} is not where a program starts. Choose src/main.rs, pixels/src/lib.rs, an \
                 exercise or an example.",
                quoted(path)
            ))),
        }
    }

    /// The file that it starts in.
    pub fn root(&self) -> &SourcePath {
        &self.0
    }

    /// The folder that its modules are in, and a library's tests.
    pub(super) fn folder(&self) -> PathBuf {
        if self.is_a_library() {
            self.package().to_owned()
        } else {
            self.0.as_ref().with_file_name("")
        }
    }

    /// The folder that cargo would call its package's. But for a scratch copy or part two, it is the project.
    pub fn package(&self) -> &Path {
        self.0.as_ref().ancestors().nth(2).unwrap_or(Path::new(""))
    }

    /// Whether it is part two's, which has no `main` in a page.
    pub fn is_a_library(&self) -> bool {
        self.0.as_ref().ends_with("src/lib.rs")
    }

    pub fn is_an_exercise(&self) -> bool {
        self.0.as_ref().starts_with("exercises")
    }
}

/// Whether this name is not hidden, stays in its folder, and can be a file's on every system.
pub fn is_plain(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or(name).to_ascii_lowercase();
    let is_a_device = matches!(
        stem.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    );
    let is_usual = |c: char| c.is_alphanumeric() || "_-. ".contains(c);
    !stem.is_empty() && !is_a_device && name.chars().all(is_usual)
}
