//! The compiler's errors and warnings, as an editor marks them.

use serde::{Serialize, Serializer};
use serde_json::json;
use set_by_step_class::judging::compiling::{Diagnostic, Diagnostics, advice};
use set_by_step_referee::SourceSpan;
use set_by_step_referee::text::first_lines;

/// A learner mends them from the top, and one slip can cause hundreds.
const MOST_PROBLEMS: usize = 50;

/// One error or warning.
#[derive(Serialize)]
pub struct Problem {
    pub level: Level,
    /// As in `E0308`, or the name of a lint. A slip of syntax has none.
    pub code: String,
    /// One line.
    pub message: String,
    /// As `class check` would print it.
    pub rendered: String,
    /// Our sentence about it.
    pub advice: Option<String>,
    /// The place in the book that says more.
    pub link: Option<String>,
    /// The code that it points at.
    #[serde(serialize_with = "span_in_json")]
    pub place: Option<SourceSpan>,
}

/// Errors come first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Error,
    Warning,
}

impl Problem {
    pub fn is_error(&self) -> bool {
        self.level == Level::Error
    }

    /// The errors, and then the warnings. If rustc has failed, there is at least one error.
    pub(super) fn all_in(diagnostics: &Diagnostics) -> Vec<Problem> {
        // The rest are rustc's closing words, such as its count of the errors.
        let is_about_code = |one: &&Diagnostic| one.place.is_some() || !one.code.is_empty();
        let mut problems: Vec<_> =
            diagnostics.iter().filter(is_about_code).map(Problem::of).collect();
        if !diagnostics.is_success() && !problems.iter().any(Problem::is_error) {
            let message = "The compiler could not finish. Is an array far too large?";
            problems.push(Problem::without_a_place(message, &diagnostics.in_full()));
        }
        problems.sort_by_key(|problem| problem.level);
        problems.truncate(MOST_PROBLEMS);
        problems
    }

    pub(super) fn without_a_place(message: &str, detail: &str) -> Problem {
        Problem {
            level: Level::Error,
            code: String::new(),
            message: message.to_owned(),
            rendered: format!("{message}\n{detail}").trim_end().to_owned(),
            advice: None,
            link: None,
            place: None,
        }
    }

    fn of(diagnostic: &Diagnostic) -> Problem {
        let (advice, link) = advice::sentence_and_link(&diagnostic.code, &diagnostic.words).unzip();
        Problem {
            level: if diagnostic.is_error { Level::Error } else { Level::Warning },
            code: diagnostic.code.clone(),
            message: first_lines(&diagnostic.message, 1),
            rendered: diagnostic.trimmed(),
            advice: advice.map(|lines| lines.replace('\n', " ")),
            link,
            place: diagnostic
                .place
                .clone()
                .map(|place| SourceSpan { label: first_lines(&place.label, 1), ..place }),
        }
    }
}

/// The referee does without serde, for which a learner's first verdict would wait.
fn span_in_json<S: Serializer>(span: &Option<SourceSpan>, to: S) -> Result<S::Ok, S::Error> {
    let in_json = |span: &SourceSpan| {
        json!({
            "file": span.file,
            "line": span.line,
            "column": span.column,
            "endLine": span.end_line,
            "endColumn": span.end_column,
            "label": span.label,
        })
    };
    span.as_ref().map(in_json).serialize(to)
}
