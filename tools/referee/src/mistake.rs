//! One thing that is wrong with a program, and the verdict that tells of it.

use set_by_step::raster::Call;

use crate::source_span::SourceSpan;
use crate::text::first_lines;
use crate::verdict::{Status, Verdict};
use crate::wrapping::wrapped;

/// Something that is wrong with a program.
pub struct Mistake {
    /// The same words for everyone who makes it, for a teacher to count.
    pub gist: String,
    /// What is wrong with this program.
    pub detail: String,
    /// The line that draws it, if it is in the picture.
    pub place: Option<SourceSpan>,
}

impl Mistake {
    pub fn new(gist: impl Into<String>, detail: impl Into<String>) -> Mistake {
        Mistake { gist: gist.into(), detail: detail.into(), place: None }
    }

    /// The same, leading the learner to the line that made `call`.
    pub fn drawn_by(self, call: &Call) -> Mistake {
        let line = format!("{}:{}", first_lines(&call.file, 1), call.line);
        Mistake {
            detail: format!("{}\nThe line that draws it is {line}.", self.detail),
            place: SourceSpan::of_line(&line).filter(SourceSpan::is_the_students),
            ..self
        }
    }
}

impl From<Mistake> for Verdict {
    fn from(Mistake { gist, detail, place }: Mistake) -> Verdict {
        let lines: Vec<_> = detail.lines().map(fitted).collect();
        Verdict { mistake: Some(gist), place, ..Verdict::new(Status::Wrong, lines.join("\n")) }
    }
}

/// A line, broken to fit a terminal. One that fits keeps its spacing.
fn fitted(line: &str) -> String {
    match wrapped(line).lines().map(str::trim_start).collect::<Vec<_>>()[..] {
        [] | [_] => line.to_owned(),
        ref lines => lines.join("\n"),
    }
}
