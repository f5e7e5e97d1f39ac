//! The compiler's errors and warnings, as an editor marks them.

use set_by_step_command::judging::SourceSpan;
use set_by_step_command::judging::compiling::{Diagnostic, Diagnostics, advice};
use set_by_step_referee::text::first_lines;

/// A learner mends them from the top, and one slip can cause hundreds.
const MOST_PROBLEMS: usize = 50;

/// One error or warning.
pub struct Problem {
    /// If not, it is a warning.
    pub is_error: bool,
    /// As in `E0308`, or the name of a lint. A slip of syntax has none.
    pub code: String,
    /// One line.
    pub message: String,
    /// As `class check` would print it.
    pub rendered: String,
    /// Our sentence about it, and the place in the book that says more.
    pub advice: Option<(&'static str, String)>,
    /// The code that it points at.
    pub place: Option<SourceSpan>,
}

impl Problem {
    /// The errors, and then the warnings. If rustc has failed, there is at least one error.
    pub(super) fn all_in(diagnostics: &Diagnostics) -> Vec<Problem> {
        // The rest are rustc's closing words, such as its count of the errors.
        let is_about_code = |one: &&Diagnostic| one.place.is_some() || !one.code.is_empty();
        let mut problems: Vec<_> =
            diagnostics.iter().filter(is_about_code).map(Problem::of).collect();
        if !diagnostics.is_success() && !problems.iter().any(|problem| problem.is_error) {
            let message = "The compiler could not finish. Is an array far too large?";
            problems.push(Problem::without_a_place(message, &diagnostics.in_full()));
        }
        problems.sort_by_key(|problem| !problem.is_error);
        problems.truncate(MOST_PROBLEMS);
        problems
    }

    pub(super) fn without_a_place(message: &str, detail: &str) -> Problem {
        Problem {
            is_error: true,
            code: String::new(),
            message: message.to_owned(),
            rendered: format!("{message}\n{detail}").trim_end().to_owned(),
            advice: None,
            place: None,
        }
    }

    fn of(diagnostic: &Diagnostic) -> Problem {
        Problem {
            is_error: diagnostic.is_error,
            code: diagnostic.code.clone(),
            message: first_lines(&diagnostic.message, 1),
            rendered: diagnostic.trimmed(),
            advice: advice::sentence_and_link(&diagnostic.code, &diagnostic.words),
            place: diagnostic
                .place
                .clone()
                .map(|place| SourceSpan { label: first_lines(&place.label, 1), ..place }),
        }
    }
}
