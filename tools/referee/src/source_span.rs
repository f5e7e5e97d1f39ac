//! Where in a student's code something went wrong.

/// A stretch of a file. Lines and columns count from 1, and a column of 0 is not known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct SourceSpan {
    /// As in `src/main.rs`, with `/` on every system.
    pub file: String,
    /// The line that it starts on.
    pub line: usize,
    /// The column that it starts at.
    pub column: usize,
    /// The line that it ends on.
    pub end_line: usize,
    /// The first column after it.
    pub end_column: usize,
    /// What the compiler has written under it, if anything.
    pub label: String,
}

impl SourceSpan {
    /// Reads one as a panic gives it, as in `src/main.rs:7`.
    pub fn of_line(file_and_line: &str) -> Option<SourceSpan> {
        let (file, line) = file_and_line.rsplit_once(':')?;
        let (file, line) = (super::text::tidy_path(file), line.parse().ok()?);
        Some(SourceSpan { file, line, end_line: line, ..SourceSpan::default() })
    }

    /// Whether the student wrote that file.
    pub fn is_the_students(&self) -> bool {
        ["exercises/", "src/", "pixels/"].iter().any(|folder| self.file.starts_with(folder))
    }
}
