//! Reads one marked file, and gives its lines at any checkpoint.

use super::checkpoint::{Moment, Span};

/// Every line that a file ever has.
pub struct MarkedFile {
    pub span: Span,
    pub lines: Vec<Line>,
}

pub struct Line {
    pub span: Span,
    pub code: String,
}

/// What a line of a marked file is.
enum Entry<'a> {
    /// Code that the last version has.
    Code,
    /// `// from 6a`.
    From(Moment),
    /// `// until 8b | code`: an earlier version of the code below.
    Until(Moment, &'a str),
    /// `// 6a..8b | code`: code that comes and goes.
    Passing(Span, &'a str),
    /// `//        | code`: more of either.
    More(&'a str),
}

impl Entry<'_> {
    /// Gives `None` for a comment that looks like a mark, and is not one.
    fn of(line: &str) -> Option<Entry<'_>> {
        let Some(comment) = line.trim_start().strip_prefix("// ") else { return Some(Entry::Code) };
        let (mark, code) = match comment.split_once(" |") {
            Some((mark, code)) => (mark, Some(code.strip_prefix(' ').unwrap_or(code))),
            None => (comment, None),
        };
        let words: Vec<&str> = mark.split_whitespace().collect();
        let is_a_name = |word: &str| word.starts_with(|first: char| first.is_ascii_digit());
        Some(match (&words[..], code) {
            (["from", name], None) if is_a_name(name) => Entry::From(Moment::parse(name)?),
            (["until", name], Some(code)) => Entry::Until(Moment::parse(name)?, code),
            ([range], Some(code)) if is_a_name(range) => {
                let (comes, goes) = range.split_once("..")?;
                let (comes, goes) = (Moment::parse(comes)?, Some(Moment::parse(goes)?));
                Entry::Passing(Span { comes, goes }, code)
            }
            ([], Some(code)) => Entry::More(code),
            _ => Entry::Code,
        })
    }
}

impl MarkedFile {
    /// An error has the number of the line, and what is wrong with it.
    pub fn read(source: &str) -> Result<MarkedFile, (usize, &'static str)> {
        let first = source.lines().next().and_then(span_of_file);
        let span = first.ok_or((1, "it has to be like `// from 6a`, or `// from 6a until 8b`"))?;
        let mut lines: Vec<Line> = Vec::new();
        // The `from` marks that are in force, each with its indentation.
        let mut marks: Vec<(usize, Moment)> = Vec::new();
        // When the last earlier version goes, if the line that replaces it is still to come.
        let mut replaced: Option<Moment> = None;

        for (number, line) in (2..).zip(source.lines().skip(1)) {
            if line.is_empty() {
                lines.push(Line { span, code: String::new() });
                continue;
            }
            let entry = Entry::of(line).ok_or((number, "a checkpoint has a name like 6 or 6a"))?;
            let depth = indentation(line);
            if !matches!(entry, Entry::Passing(..) | Entry::More(_)) {
                marks.retain(|&(outer, _)| outer <= depth);
            }
            let comes = replaced.or(marks.last().map(|mark| mark.1)).unwrap_or(span.comes);
            let (span, code) = match entry {
                Entry::From(moment) => {
                    marks.push((depth, moment));
                    continue;
                }
                Entry::Code => {
                    replaced = None;
                    (Span { comes, goes: None }, &line[depth..])
                }
                Entry::Until(goes, code) => {
                    replaced = Some(goes);
                    (Span { comes, goes: Some(goes) }, code)
                }
                Entry::Passing(span, code) => (span, code),
                Entry::More(code) => {
                    let above = lines.last().map(|line| line.span).filter(|it| it.goes.is_some());
                    (above.ok_or((number, "no mark stands above this line"))?, code)
                }
            };
            if span.goes.is_some_and(|goes| goes <= span.comes) {
                return Err((number, "a line has to come before it goes, and 6a is before 6"));
            }
            lines.push(Line { span, code: (line[..depth].to_owned() + code).trim_end().into() });
        }
        Ok(MarkedFile { span, lines })
    }

    /// The lines that are there at `moment`, with blank ones to spare.
    pub fn at(&self, moment: Moment) -> Vec<&str> {
        let mut present: Vec<&str> = Vec::new();
        for Line { span, code } in &self.lines {
            let is_there = match span.goes {
                None if only_closes(code) => is_open(&present, indentation(code)),
                _ => span.contains(moment),
            };
            present.extend(is_there.then_some(code.as_str()));
        }
        present
    }
}

fn span_of_file(first_line: &str) -> Option<Span> {
    let (comes, goes) = match first_line.split(' ').collect::<Vec<&str>>()[..] {
        ["//", "from", comes] => (comes, None),
        ["//", "from", comes, "until", goes] => (comes, Some(Moment::parse(goes)?)),
        _ => return None,
    };
    Some(Span { comes: Moment::parse(comes)?, goes })
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Whether `line` is like `}` or `]);`.
fn only_closes(line: &str) -> bool {
    let code = line.trim_start();
    code.starts_with(['}', ']', ')'])
        && code.trim_start_matches(['}', ']', ')', ';', ',']).is_empty()
}

/// Whether `lines` end inside a block that was opened at this `depth`.
fn is_open(lines: &[&str], depth: usize) -> bool {
    let outer = lines.iter().rfind(|line| !line.is_empty() && indentation(line) <= depth);
    outer.is_some_and(|line| indentation(line) == depth && line.ends_with(['{', '[', '(']))
}
