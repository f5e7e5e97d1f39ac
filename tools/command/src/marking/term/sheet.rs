//! Reads back a week's marks, as any release wrote them and as a spreadsheet may have saved them.

use std::path::{Path, PathBuf};

use set_by_step::stage::{Error, io};

use crate::marking::marks::{NOT_A_STUDENT, NOTHING_SENT};
use crate::marking::roster::{id, name, role};
use crate::marking::scheme::Points;
use crate::marking::table::{Record, Table};

pub struct WeekSheet {
    /// What the week is called, after its file.
    pub name: String,
    pub possible: Points,
    pub entries: Vec<Entry>,
}

/// A student's row in one week.
pub struct Entry {
    pub name: String,
    pub id: String,
    /// What they are known by from week to week. It may be empty.
    pub account: String,
    pub is_staff: bool,
    pub outcome: Outcome,
}

/// What a student has for a week.
#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Marked {
        points: Points,
        is_late: bool,
        is_adjusted: bool,
    },
    /// They sent something, which is waiting for the teacher.
    Unmarked,
    Absent,
}

impl Outcome {
    pub fn points(&self) -> Option<Points> {
        if let Outcome::Marked { points, .. } = self { Some(*points) } else { None }
    }
}

impl WeekSheet {
    /// Reads the sheet at `path`, which is one of `all`.
    pub fn read(path: &Path, all: &[PathBuf]) -> Result<WeekSheet, Error> {
        // `week1/marks.csv` and `week2/marks.csv` differ only in their folders.
        let has_a_namesake = all.iter().filter(|it| it.file_stem() == path.file_stem()).count() > 1;
        let name = match path.file_stem() {
            Some(stem) if !has_a_namesake => stem.display().to_string(),
            _ => path.with_extension("").display().to_string(),
        };
        WeekSheet::parse(name, &io::read_file(path)?.text())
            .map_err(|fault| Error::failed(format!("cannot join {}: {fault}.", path.display())))
    }

    fn parse(name: String, text: &str) -> Result<WeekSheet, String> {
        let is_ours =
            |row: &Record| ["name", "passed", "out of"].iter().all(|it| row.find(it).is_some());
        let Table { headings, rows, .. } = Table::find(text.as_bytes(), |rows| is_ours(&rows[0]))?
            .ok_or("it is not a week's marks. Name the sheets that `class grade --csv` wrote")?;
        // The first release counted only the tasks that pass.
        let points = headings.find_any(&["points", "passed"]);
        let possible = headings.find_any(&["points possible", "out of"]);
        let others =
            ["name", "id", "account", "late", "adjusted", "note"].map(|it| headings.find(it));

        let (mut entries, mut most) = (Vec::new(), None);
        for row in &rows {
            let ([name, id, account, late, adjusted, note], line) =
                (others.map(|it| row.text(it)), row.line);
            let outcome = match number(row, points)? {
                Some(points) => Outcome::Marked {
                    points,
                    is_late: late == "yes",
                    is_adjusted: !adjusted.is_empty(),
                },
                None if note.split("; ").any(|note| note.ends_with(NOTHING_SENT)) => {
                    Outcome::Absent
                }
                None => Outcome::Unmarked,
            };
            let possible = number(row, possible)?.filter(|&it| it > Points::default());
            if name.is_empty() || possible.is_none() || *most.get_or_insert(possible) != possible {
                return Err(format!("line {line} needs a name, and the week's points possible"));
            }
            let [id, account] = [id, account].map(|text| id::read(unguarded(text)));
            if let Some(cut) = [id, account].into_iter().find(|it| id::has_lost_digits(it)) {
                return Err(format!(
                    "line {line} has the ID {cut}, which a spreadsheet has rounded. Mark that week \
                     again, or save its IDs as text"
                ));
            }
            // Before there was a column for accounts, an ID that is not a number was a login.
            let is_login = others[2].is_none() && id::key(id).parse::<u64>().is_err();
            let account = if is_login { id } else { account }.to_lowercase();
            let name = name::composed(unguarded(name));
            let is_staff =
                role::is_staff(&name, "") || note.split("; ").any(|note| note == NOT_A_STUDENT);
            entries.push(Entry { name, id: id.to_owned(), account, is_staff, outcome });
        }
        Ok(WeekSheet { name, possible: most.flatten().ok_or("it lists no students")?, entries })
    }
}

/// `text` without the apostrophe that keeps a spreadsheet from taking it for a formula or a number.
fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| !rest.starts_with(char::is_alphabetic)).unwrap_or(text)
}

fn number(row: &Record, column: Option<usize>) -> Result<Option<Points>, String> {
    let text = row.text(column);
    // We write at most two decimals, so three may be a spreadsheet's thousands.
    if text.split_once(['.', ',']).is_some_and(|(whole, rest)| {
        (1..=3).contains(&whole.len()) && whole != "0" && rest.len() == 3
    }) {
        return Err(format!(
            "line {} has {text:?}, which may be thousands or decimals. Write points with nothing \
             between the thousands, and at most two decimals",
            row.line
        ));
    }
    let points = (!text.is_empty()).then(|| Points::read(text));
    let fault = || format!("line {} has {text:?} where points should be", row.line);
    points.map(|points| points.ok_or_else(fault)).transpose()
}
