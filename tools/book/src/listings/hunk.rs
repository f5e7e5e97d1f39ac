//! Cuts a change into passages, each with words and surroundings that say where it goes.

use super::diff::align;
use super::items::{Item, Role};

/// The fewest unchanged lines on each side of a change, where the file has so many.
const CONTEXT: usize = 2;
/// Changes to one item share a passage if no more lines than this lie between them.
const NEAR: usize = 4;

/// A line of a file, and the item that it belongs to.
pub struct Line {
    text: String,
    slot: usize,
    /// The item, as a caption speaks of it.
    title: String,
    role: Role,
    /// The `impl` that the item is part of.
    block: Option<String>,
}

impl Line {
    pub fn new(text: &str, slot: usize, item: &Item) -> Line {
        let title = match item.role {
            Role::Head => "the opening lines".into(),
            _ => format!("`{}`", item.name),
        };
        Line { text: text.into(), slot, title, role: item.role, block: item.block.clone() }
    }

    fn is_code(&self) -> bool {
        !self.text.is_empty() && !self.text.trim_start().starts_with("//")
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum LineChange {
    Kept,
    Removed,
    Added,
}

/// A passage of a listing.
pub struct Hunk {
    /// Such as "in `update`, replace".
    pub place: String,
    /// Whether it only adds whole items, and changes none that was there.
    pub adds_items: bool,
    pub above: Vec<String>,
    /// From the first line that changes to the last.
    pub changes: Vec<(LineChange, String)>,
    pub below: Vec<String>,
}

type Row<'a> = (LineChange, &'a Line);

/// The passages that turn `old` into `new`, if they are typed in from the top down.
pub fn hunks(old: &[Line], new: &[Line]) -> Vec<Hunk> {
    let pairs = align(old, new, |line| (line.slot, &line.text)).into_iter();
    let rows = pairs.filter_map(|pair| match pair {
        (Some(line), None) => Some((LineChange::Removed, line)),
        (None, Some(line)) => Some((LineChange::Added, line)),
        (_, line) => Some((LineChange::Kept, line?)),
    });
    let rows: Vec<Row> = rows.collect();
    let changed: Vec<usize> = (0..rows.len()).filter(|&i| rows[i].0 != LineChange::Kept).collect();
    let are_near = |&a: &usize, &b: &usize| {
        b == a + 1 || rows[a].1.slot == rows[b].1.slot && b - a <= NEAR + 1
    };
    let cut = |run: &[usize]| {
        let (first, last) = (run[0], run[run.len() - 1]);
        hunk(&rows[..first], &rows[first..=last], &rows[last + 1..])
    };
    changed.chunk_by(are_near).map(cut).collect()
}

fn hunk(above: &[Row], changes: &[Row], below: &[Row]) -> Hunk {
    let without = |rows: &[Row], unwanted: LineChange| -> Vec<String> {
        rows.iter().filter(|row| row.0 != unwanted).map(|row| row.1.text.clone()).collect()
    };
    // The reader has made the changes above this one, and not yet those below.
    let (done, waiting) = (without(above, LineChange::Removed), without(below, LineChange::Added));
    let file = [done.clone(), without(changes, LineChange::Added), waiting.clone()].concat();
    let end = file.len() - waiting.len();

    let surroundings = |context: usize| {
        let is_written = |&i: &usize| !file[i].is_empty();
        let top = (0..=done.len().saturating_sub(context)).rfind(|i| *i == 0 || is_written(i));
        let bottom = (end + context - 1..file.len()).find(is_written);
        top.unwrap_or(0)..bottom.map_or(file.len(), |i| i + 1)
    };
    let mut choices = (CONTEXT..).map(surroundings);
    let shown = choices.find(|shown| is_unique(&file[shown.clone()], &file)).expect("all of it is");
    let touched = touched(above, changes, below);
    Hunk {
        place: place(above, changes, below, &touched),
        adds_items: touched.is_empty(),
        above: file[shown.start..done.len()].to_vec(),
        changes: changes.iter().map(|(mark, line)| (*mark, line.text.clone())).collect(),
        below: file[end..shown.end].to_vec(),
    }
}

/// Whether a reader can find `passage` in only one place, not going by its indentation.
fn is_unique(passage: &[String], file: &[String]) -> bool {
    let matches = |other: &&[String]| other.iter().zip(passage).all(|(a, b)| a.trim() == b.trim());
    passage.is_empty() || file.windows(passage.len()).filter(matches).count() == 1
}

/// A line from each item that was there before, and that `changes` alters.
fn touched<'a>(above: &[Row], changes: &[Row<'a>], below: &[Row]) -> Vec<&'a Line> {
    let was_there = |line: &&Line| {
        let mut all = above.iter().chain(changes).chain(below);
        all.any(|(mark, other)| other.slot == line.slot && *mark != LineChange::Added)
    };
    let written = changes.iter().map(|row| row.1).filter(|line| !line.text.is_empty());
    let mut touched: Vec<&Line> = written.filter(was_there).collect();
    touched.dedup_by_key(|line| &line.title);
    touched
}

fn place(above: &[Row], changes: &[Row], below: &[Row], touched: &[&Line]) -> String {
    let has = |wanted: LineChange| changes.iter().any(|(mark, _)| *mark == wanted);
    let verb = match (has(LineChange::Removed), has(LineChange::Added)) {
        (true, true) => "replace",
        (true, false) => "remove",
        _ => "add",
    };
    if above.is_empty() && below.is_empty() && !has(LineChange::Kept) && verb != "replace" {
        return if verb == "add" { "a new file" } else { "delete the file" }.into();
    }

    let stays_in_part = |line: &&Line| {
        let is_kept = |(mark, other): &Row| {
            other.slot == line.slot && *mark == LineChange::Kept && other.is_code()
        };
        line.role == Role::Head || above.iter().chain(changes).chain(below).any(is_kept)
    };
    let titles: Vec<&str> = touched.iter().map(|line| line.title.as_str()).collect();
    let previous = above.iter().rfind(|row| row.0 != LineChange::Removed && !row.1.text.is_empty());
    match (touched, previous) {
        ([], None) => format!("{verb} at the top"),
        ([], Some(_)) if below.is_empty() => format!("{verb} at the end"),
        ([], Some((_, line))) if line.role == Role::Opening => {
            format!("{verb} at the start of {}", line.title)
        }
        ([], Some((_, line))) => match line.block.as_ref().filter(|_| line.role != Role::Closing) {
            // A type often has two of them, and a method in the wrong one does not compile.
            Some(block) => format!("in `{block}`, {verb} after {}", line.title),
            None => format!("{verb} after {}", line.title),
        },
        (lines, _) if lines.iter().any(stays_in_part) => {
            format!("in {}, {verb}", in_words(&titles))
        }
        _ => format!("{verb} {}", in_words(&titles)),
    }
}

fn in_words(titles: &[&str]) -> String {
    match titles {
        [first, _, _, .., last] => format!("everything from {first} to {last}"),
        [first, second, last] => format!("{first}, {second} and {last}"),
        _ => titles.join(" and "),
    }
}
