//! Reads `book/program`, which holds every line that the growing program ever has.
//!
//! A margin of 13 columns says when. After the mark `/* 6a..8b */`, lines come at checkpoint 6a and
//! go at 8b, until the next mark. With `/* 6a.. */` they stay. A line `/* $NAME = text */` names a
//! value that several lines of its file share.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

const MARGIN: usize = "/* 6a..8b */ ".len();

/// The text of each file, by a name such as `card.rs`.
pub type Files = BTreeMap<String, String>;

/// A moment at which the program compiles.
pub struct Checkpoint {
    /// `6a` on the way to step 6, and `6` at its end. The blank program is `0`.
    pub name: String,
    /// What a learner then has in `src`.
    pub files: Files,
}

impl Checkpoint {
    /// The step that this checkpoint leads to, or ends.
    pub fn step(&self) -> &str {
        self.name.trim_end_matches(char::is_alphabetic)
    }

    /// Whether this is a step's example, and not a stop on the way to one.
    pub fn ends_a_step(&self) -> bool {
        self.name == self.step()
    }
}

/// Every checkpoint that a mark in `sources` names, in order.
pub fn history(sources: &Files) -> Result<Vec<Checkpoint>, String> {
    let mut lines = Vec::new();
    for (file, source) in sources {
        lines.extend(marked_lines(file, source)?);
    }
    let moments = lines.iter().flat_map(|line| [Some(line.span.comes), line.span.goes]).flatten();
    let checkpoint = |moment: Moment| {
        let mut files = Files::new();
        for line in lines.iter().filter(|line| line.span.contains(moment)) {
            files.entry(line.file.to_owned()).or_default().extend([&line.code, "\n"]);
        }
        Checkpoint { name: moment.to_string(), files }
    };
    Ok(moments.collect::<BTreeSet<_>>().into_iter().map(checkpoint).collect())
}

struct Line<'a> {
    file: &'a str,
    span: Span,
    code: String,
}

fn marked_lines<'a>(file: &'a str, source: &str) -> Result<Vec<Line<'a>>, String> {
    let (mut lines, mut span, mut values) = (Vec::new(), None, Vec::new());
    for (number, line) in (1..).zip(source.lines()) {
        let fault = |fault: &str| format!("book/program/{file}:{number}: {fault}");
        if let Some((name, value)) = comment(line).and_then(|inside| inside.split_once(" = ")) {
            values.push((name, value));
            continue;
        }
        let (margin, code) = line.split_at_checked(MARGIN).unwrap_or((line, ""));
        if !margin.trim().is_empty() {
            let advice = "the margin has to be blank, or hold a mark such as /* 6a..8b */";
            span = Some(comment(margin).and_then(Span::parse).ok_or_else(|| fault(advice))?);
        }
        let span = span.ok_or_else(|| fault("the first line needs a mark"))?;
        if span.goes.is_some_and(|goes| goes <= span.comes) {
            return Err(fault("a line has to come before it goes, and 6a is before 6"));
        }
        let code = values.iter().fold(code.to_owned(), |code, (name, to)| code.replace(name, to));
        lines.push(Line { file, span, code });
    }
    Ok(lines)
}

/// What `text` says, if it is one comment.
fn comment(text: &str) -> Option<&str> {
    let (inside, after) = text.strip_prefix("/*")?.split_once("*/")?;
    after.trim().is_empty().then(|| inside.trim())
}

/// The checkpoints that have a line.
#[derive(Clone, Copy)]
struct Span {
    comes: Moment,
    goes: Option<Moment>,
}

impl Span {
    fn parse(mark: &str) -> Option<Span> {
        let (comes, goes) = mark.split_once("..")?;
        let goes = if goes.is_empty() { None } else { Some(Moment::parse(goes)?) };
        Some(Span { comes: Moment::parse(comes)?, goes })
    }

    fn contains(self, moment: Moment) -> bool {
        self.comes <= moment && self.goes.is_none_or(|goes| moment < goes)
    }
}

/// A checkpoint's name, in a form that sorts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Moment {
    step: char,
    stop: Stop,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stop {
    OnTheWay(char),
    End,
}

impl Moment {
    fn parse(name: &str) -> Option<Moment> {
        match name.chars().collect::<Vec<_>>()[..] {
            [step @ '0'..='9'] => Some(Moment { step, stop: Stop::End }),
            [step @ '1'..='9', stop @ 'a'..='z'] => {
                Some(Moment { step, stop: Stop::OnTheWay(stop) })
            }
            _ => None,
        }
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.stop {
            Stop::OnTheWay(letter) => write!(f, "{}{letter}", self.step),
            Stop::End => write!(f, "{}", self.step),
        }
    }
}
