//! Reads what rustc says, in JSON, and keeps the part that is about the student's own code.

use serde_json::Value;

use super::advice;
use crate::judging::process::Outcome;
use set_by_step_referee::SourceSpan;
use set_by_step_referee::text::{first_lines, tidy_path};
use set_by_step_referee::verdict::{Status, Verdict};

/// The warnings that often explain a wrong result, the likeliest first.
#[rustfmt::skip]
const TELLING_WARNINGS: [&str; 8] = [
    "unused_must_use", "path_statements", "unconditional_recursion", "unused_assignments",
    "unreachable_patterns", "unreachable_code", "unused_comparisons", "unused_variables",
];

/// All that one run of rustc said.
pub struct Diagnostics {
    is_success: bool,
    list: Vec<Diagnostic>,
    /// The lines that were not JSON.
    other_lines: String,
}

/// One error or warning.
pub struct Diagnostic {
    /// Otherwise it is a warning or a note.
    pub is_error: bool,
    /// As in `E0308`, or the name of a lint.
    pub code: String,
    /// Its first line, without the code.
    pub message: String,
    /// The message, and the labels on the code that it points at.
    pub words: String,
    /// The code that it points at: for an error in a macro, the call. A linker's failure has none.
    pub place: Option<SourceSpan>,
    rendered: String,
}

impl Diagnostics {
    /// Reads the standard error of a run with `--error-format=json`.
    pub fn of(outcome: &Outcome) -> Diagnostics {
        let (mut list, mut other_lines) = (Vec::new(), String::new());
        for line in outcome.stderr.lines() {
            match line.parse() {
                Ok(fields @ Value::Object(_)) => list.push(Diagnostic::of(&fields)),
                _ => other_lines += &format!("{line}\n"),
            }
        }
        Diagnostics { is_success: outcome.is_success(), list, other_lines }
    }

    /// Whether the code compiled.
    pub fn is_success(&self) -> bool {
        self.is_success
    }

    /// The errors and warnings, in the order that rustc gave them.
    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        self.list.iter()
    }

    /// The first error that points at some code, trimmed.
    pub fn first_error(&self) -> Option<String> {
        self.errors_in_code().next().map(Diagnostic::trimmed)
    }

    /// The verdict on code that has an error. It has a sentence of ours if the first is one that
    /// beginners often meet.
    pub fn verdict(&self) -> Option<Verdict> {
        let error = self.errors_in_code().next()?;
        let place = error.place.clone().filter(SourceSpan::is_the_students);
        Some(Verdict { place, ..Verdict::new(Status::CompileError, error.explained()) })
    }

    /// Whether an error is about loading a crate, which a damaged library would cause too.
    pub fn doubts_a_crate(&self) -> bool {
        const CODES: [&str; 5] = ["E0460", "E0463", "E0464", "E0514", "E0786"];
        self.list.iter().any(|error| CODES.contains(&error.code.as_str()))
    }

    /// The warning that is likeliest to explain a wrong result, if there is one.
    pub fn telling_warning(&self) -> Option<String> {
        let with_code = |code: &&str| self.list.iter().find(|warning| warning.code == *code);
        TELLING_WARNINGS.iter().find_map(with_code).map(Diagnostic::explained)
    }

    /// The errors as rustc would print them, for when the fault is not in anyone's code.
    pub fn in_full(&self) -> String {
        let errors = self.list.iter().filter(|diagnostic| diagnostic.is_error);
        let text: String = errors.map(|error| error.rendered.as_str()).collect();
        first_lines(&(text + &self.other_lines), 30)
    }

    fn errors_in_code(&self) -> impl Iterator<Item = &Diagnostic> {
        let is_in_code = |error: &&Diagnostic| error.place.is_some() || error.code == "E0601";
        self.list.iter().filter(|diagnostic| diagnostic.is_error).filter(is_in_code)
    }
}

impl Diagnostic {
    fn of(fields: &Value) -> Diagnostic {
        let spans = fields["spans"].as_array().map_or(&[][..], Vec::as_slice);
        let primary = spans.iter().find(|span| span["is_primary"] == true);
        let labels = spans.iter().map(|span| text(span, "label"));
        Diagnostic {
            is_error: text(fields, "level").starts_with("error"),
            code: text(&fields["code"], "code"),
            words: labels.fold(text(fields, "message"), |words, label| words + "\n" + &label),
            message: text(fields, "message"),
            place: primary.or(spans.first()).map(place_of),
            rendered: text(fields, "rendered"),
        }
    }

    fn explained(&self) -> String {
        match advice::about(&self.code, &self.words) {
            Some(advice) => format!("{}\n\n{advice}", self.trimmed()),
            None => self.trimmed(),
        }
    }

    /// As rustc would print it, but for the notes that are about code that the student never wrote.
    pub fn trimmed(&self) -> String {
        let lines: Vec<&str> = self.rendered.trim_end().lines().collect();
        let mut sections = lines.chunk_by(|_, next| !opens_a_section(next));
        let mut kept: Vec<&str> = sections.next().unwrap_or_default().to_vec();
        if kept.iter().any(|line| path_in(line).is_some_and(|path| path.starts_with(['/', '.']))) {
            kept.truncate(1);
        }
        kept.extend(sections.filter(|section| is_for_the_student(section)).flatten());
        while kept.last().is_some_and(|line| line.trim() == "|") {
            kept.pop();
        }
        first_lines(&kept.join("\n").replace("`answer::", "`"), 30)
    }
}

fn text(fields: &Value, key: &str) -> String {
    fields[key].as_str().unwrap_or_default().to_owned()
}

fn place_of(span: &Value) -> SourceSpan {
    fn call_of(span: &Value) -> Option<&Value> {
        span["expansion"].get("span")
    }
    let outermost = std::iter::successors(Some(span), |span| call_of(span)).last().unwrap_or(span);
    let number = |key: &str| outermost[key].as_u64().unwrap_or(0) as usize;
    SourceSpan {
        file: tidy_path(&text(outermost, "file_name")),
        line: number("line_start"),
        column: number("column_start"),
        end_line: number("line_end"),
        end_column: number("column_end"),
        label: text(span, "label"),
    }
}

fn opens_a_section(line: &str) -> bool {
    let is_a_footnote = ["= ", "::: "].iter().any(|start| line.trim_start().starts_with(start));
    is_a_footnote || line.starts_with("note: ") || line.starts_with("help: ")
}

fn is_for_the_student(section: &[&str]) -> bool {
    /// What rustc adds about traits, macros and its own flags.
    const ASIDES: [&str; 7] = [
        "the following other types implement",
        "is not implemented for",
        "` implements `",
        "originates in",
        "requested on the command line",
        "on by default",
        "`let _ = ...`",
    ];
    let is_theirs = |file: String| SourceSpan { file, ..SourceSpan::default() }.is_the_students();
    let is_elsewhere = |line: &&str| path_in(line).is_some_and(|path| !is_theirs(path));
    !section.iter().any(is_elsewhere) && !ASIDES.iter().any(|aside| section[0].contains(aside))
}

/// The path, if this is one of the lines that say which file is quoted below.
fn path_in(line: &str) -> Option<String> {
    let line = line.trim_start();
    line.strip_prefix("--> ").or(line.strip_prefix("::: ")).map(tidy_path)
}
