//! Where in a student's code something went wrong.

/// A stretch of a file. Lines and columns count from 1, and a column of 0 is not known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Place {
    /// As in `src/main.rs`, with `/` on every system.
    pub file: String,
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
    /// What the compiler has written under it, if anything.
    pub label: String,
}

impl Place {
    /// Reads a place as a panic gives it, as in `src/main.rs:7`.
    pub fn of_line(file_and_line: &str) -> Option<Place> {
        let (file, line) = file_and_line.rsplit_once(':')?;
        let (file, line) = (super::text::tidy_path(file), line.parse().ok()?);
        Some(Place { file, line, end_line: line, ..Place::default() })
    }

    /// Whether the student wrote that file.
    pub fn is_the_students(&self) -> bool {
        self.file.starts_with("exercises/") || self.file.starts_with("src/")
    }
}
