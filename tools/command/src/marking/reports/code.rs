//! A student's own code on their page, with the line that the verdict is about.

use std::ops::Range;

use horrorshow::{RenderOnce, owned_html};

use super::html;
use crate::marking::marks::Mark;

/// How many lines are shown on each side of that line, and after the start of a function.
const AROUND: usize = 3;
const OF_A_FUNCTION: usize = 12;

/// A file of Rust in an answer.
struct Source {
    /// With `/` between its names.
    path: String,
    text: String,
}

/// The lines round the fault, if the verdict says where it is.
pub fn excerpt(mark: &Mark) -> impl RenderOnce {
    let sources = sources(mark);
    owned_html! {
        @ if let Some((source, line, lines)) = fault(mark, &sources) {
            p { : "Look at "; code: &source.path; : format!(", line {line}:"); }
            : listing(source, lines, Some(line));
        }
    }
}

/// Every file, folded away.
pub fn in_full(mark: &Mark) -> impl RenderOnce {
    let sources = sources(mark);
    let fault = fault(mark, &sources).map(|(source, line, _)| (source.path.clone(), line));
    let line_in = move |source: &Source| {
        fault.as_ref().filter(|(path, _)| *path == source.path).map(|&(_, line)| line)
    };
    owned_html! {
        @ for source in &sources {
            : html::folded(
                &format!("Your {}", source.path),
                listing(source, 1..usize::MAX, line_in(source)),
            );
        }
    }
}

fn sources(mark: &Mark) -> Vec<Source> {
    let rust = mark.files.iter().filter(|(path, _)| path.extension() == Some("rs".as_ref()));
    rust.map(|(path, bytes)| Source {
        path: path.to_string_lossy().replace('\\', "/"),
        text: String::from_utf8_lossy(bytes).into_owned(),
    })
    .collect()
}

/// The first line that the verdict names or, failing that, the function whose call went wrong. It
/// comes with the lines to show round it.
fn fault<'a>(mark: &Mark, sources: &'a [Source]) -> Option<(&'a Source, usize, Range<usize>)> {
    let detail = Some(mark.verdict.detail.replace('\\', "/")).filter(|_| mark.has_faults())?;
    let named = |source: &'a Source| {
        let (before, after) = detail.split_once(&format!("{}:", source.path))?;
        let line: usize = after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        let exists = (1..=source.text.lines().count()).contains(&line);
        exists
            .then(|| (before.len(), (source, line, line.saturating_sub(AROUND)..line + AROUND + 1)))
    };
    let first = sources.iter().filter_map(named).min_by_key(|&(place, _)| place);
    first.map(|(_, fault)| fault).or_else(|| {
        let (call, _) = detail.lines().nth(1)?.split_once('(')?;
        let name = call.rsplit(|c: char| !c.is_alphanumeric() && c != '_').next()?;
        let source = sources.first().filter(|_| !name.is_empty())?;
        let lines: Vec<&str> = source.text.lines().collect();
        let start = lines.iter().position(|line| line.contains(&format!("fn {name}(")))?;
        let end = lines[start].replace(lines[start].trim_start(), "}");
        let length = lines[start..].iter().take(OF_A_FUNCTION).position(|line| *line == end);
        Some((source, start + 1, start + 1..start + 2 + length.unwrap_or(AROUND)))
    })
}

/// These `lines` of a source, counted from 1, with one of them perhaps marked.
fn listing(source: &Source, lines: Range<usize>, marked: Option<usize>) -> impl RenderOnce {
    let shown = (1..).zip(source.text.lines()).filter(move |(number, _)| lines.contains(number));
    owned_html! {
        pre(class = "code", tabindex = 0) {
            @ for (number, line) in shown {
                @ if marked == Some(number) {
                    mark(data-line = number) { : line; : '\n'; }
                } else {
                    span(data-line = number) { : line; : '\n'; }
                }
            }
        }
    }
}
