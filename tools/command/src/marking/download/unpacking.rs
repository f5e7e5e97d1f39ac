//! Opens a student's archives, and the archives inside them, within limits.

use std::collections::HashMap;

use super::archive::{Archive, MOST_BYTES, archive_stem};
use super::entry::{Content, Entry};

/// The most files and folders from one student, not counting what is in `target`.
const MOST_ENTRIES: usize = 5_000;
/// The most archives from one student.
const MOST_ARCHIVES: usize = 50;
/// How many of a student's archives may lie one inside the next.
const DEEPEST: usize = 3;

/// One student's entries in order, with each archive replaced by what it holds.
pub fn open_archives(entries: Vec<Entry>) -> Result<Vec<Entry>, String> {
    let mut waiting: Vec<(Entry, usize)> = told_apart(entries).map(|entry| (entry, 0)).collect();
    let mut allowance = Allowance::for_a_student();
    let mut opened: Vec<Entry> = Vec::new();
    while let Some((entry, depth)) = waiting.pop() {
        if opened.len() + waiting.len() >= MOST_ENTRIES {
            return Err(format!("there are more than {MOST_ENTRIES} files, outside target"));
        }
        if !entry.is_file() || archive_stem(entry.name()).is_none() {
            opened.push(entry);
            continue;
        }
        match allowance.open(&entry, depth) {
            Ok(inside) => waiting.extend(told_apart(inside).map(|entry| (entry, depth + 1))),
            Err(why) => opened.push(Entry { content: Content::Unopened(why), ..entry }),
        }
    }
    opened.sort_by(|a, b| a.path.cmp(&b.path));
    Ok(opened)
}

/// Numbers a file that has the path of an earlier one, as an archive and Canvas both allow.
fn told_apart(entries: Vec<Entry>) -> impl Iterator<Item = Entry> {
    let mut counts: HashMap<String, usize> = HashMap::new();
    entries.into_iter().map(move |mut entry| {
        let count = counts.entry(entry.path.clone()).or_default();
        *count += usize::from(entry.is_file());
        if *count > 1 {
            let end_of_stem = entry.name().find('.').unwrap_or(entry.name().len());
            entry.path.insert_str(entry.folder().len() + end_of_stem, &format!(" ({count})"));
        }
        entry
    })
}

/// What one student has left of the limits.
struct Allowance {
    archives: usize,
    bytes: u64,
}

impl Allowance {
    fn for_a_student() -> Allowance {
        Allowance { archives: MOST_ARCHIVES, bytes: MOST_BYTES }
    }

    fn open(&mut self, entry: &Entry, depth: usize) -> Result<Vec<Entry>, String> {
        if depth == DEEPEST {
            return Err(format!("it lies inside {DEEPEST} other archives"));
        } else if self.archives == 0 {
            return Err(format!("there are more than {MOST_ARCHIVES} archives"));
        }
        self.archives -= 1;
        let archive = Archive::open(entry, &mut self.bytes)?;
        let inside = archive.list(&[], MOST_ENTRIES, &mut self.bytes)?;
        Ok(inside.into_iter().map(|inner| inner.under(&entry.path)).collect())
    }
}
