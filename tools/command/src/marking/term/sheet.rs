//! Reads a sheet of marks: a week's, as any release wrote it and as a spreadsheet may have saved it,
//! or one that the teacher has typed.

use std::path::{Path, PathBuf};

use set_by_step::stage::{Error, io};

use crate::marking::marks::{EXCUSED, NOT_A_STUDENT, NOTHING_SENT};
use crate::marking::roster::sheet::NAME;
use crate::marking::roster::{id, name, role};
use crate::marking::scheme::Points;
use crate::marking::table::{Record, Table};

/// The first release counted only the tasks that pass.
const POINTS: &[&str] = &["points", "passed"];
const POSSIBLE: &[&str] = &["points possible", "out of"];

pub struct Sheet {
    /// What it is called, after its file.
    pub name: String,
    pub kind: Kind,
    pub possible: Points,
    pub entries: Vec<Entry>,
}

/// Who made a sheet, and so what it means that a student has no row in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A week that was marked with a roster, a gradebook or a room. It has the class as it then was.
    WholeClass,
    /// Any other week. It may have only those who handed something in.
    HandIns,
    /// The teacher's own, such as a paper test's.
    Typed,
}

/// A student's row in one sheet.
#[derive(Default)]
pub struct Entry {
    pub name: String,
    pub id: String,
    /// What they are known by from week to week. It may be empty.
    pub account: String,
    /// Who they are in a room, whatever else changes. It may be empty.
    pub room_id: String,
    pub is_staff: bool,
    pub outcome: Outcome,
}

/// What a student has in a sheet.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Outcome {
    Marked {
        points: Points,
        is_late: bool,
        is_adjusted: bool,
    },
    /// Their mark is waiting for the teacher.
    Unmarked,
    /// They handed nothing in.
    Absent,
    /// The sheet does not count for them.
    Excused,
    /// They have no row, and nothing says why.
    #[default]
    Unlisted,
}

impl Outcome {
    pub fn points(&self) -> Option<Points> {
        if let Outcome::Marked { points, .. } = self { Some(*points) } else { None }
    }
}

impl Sheet {
    /// Reads the sheet at `path`, which is one of `all`.
    pub fn read(path: &Path, all: &[PathBuf]) -> Result<Sheet, Error> {
        // `week1/marks.csv` and `week2/marks.csv` differ only in their folders.
        let has_a_namesake = all.iter().filter(|it| it.file_stem() == path.file_stem()).count() > 1;
        let name = match path.file_stem() {
            Some(stem) if !has_a_namesake => stem.display().to_string(),
            _ => path.with_extension("").display().to_string(),
        };
        Sheet::parse(name, &io::read_file(path)?.text())
            .map_err(|fault| Error::failed(format!("cannot join {}: {fault}.", path.display())))
    }

    fn parse(name: String, text: &str) -> Result<Sheet, String> {
        let has_marks =
            |row: &Record| [NAME, POINTS, POSSIBLE].iter().all(|it| row.find_any(it).is_some());
        let Table { headings, rows, .. } =
            Table::find(text.as_bytes(), |rows| has_marks(&rows[0]))?.ok_or(
                "it is not a week's marks, or a CSV file with the headings name, points and points \
                 possible",
            )?;
        if headings.find("weeks with no mark").is_some() {
            return Err("it is a term's marks already. Name only the sheets that go into it".into());
        }
        let [names, points, possible] = [NAME, POINTS, POSSIBLE].map(|it| headings.find_any(it));
        let [on_roster, room_id] = ["on roster", "room id"].map(|it| headings.find(it));
        let kind = match headings.find("passed") {
            None => Kind::Typed,
            _ if rows.iter().any(|row| row.text(on_roster) == "yes") => Kind::WholeClass,
            _ => Kind::HandIns,
        };
        let account = headings.find_any(&["account", "email", "email address"]);
        let others = ["id", "late", "adjusted", "note"].map(|it| headings.find(it));
        let (most, mut entries) = (self::possible(&rows, possible)?, Vec::new());

        for row in rows.iter().filter(|row| !row.text(Some(0)).starts_with('#')) {
            let ([id, late, adjusted, note], line) = (others.map(|it| row.text(it)), row.line);
            let is_excused = row.text(points).eq_ignore_ascii_case(EXCUSED);
            let outcome = match if is_excused { None } else { number(row, points)? } {
                Some(points) if points > most && kind == Kind::Typed => {
                    return Err(format!("line {line} has {points} points, of {most}. Mend it"));
                }
                Some(points) => Outcome::Marked {
                    points,
                    is_late: late == "yes",
                    is_adjusted: !adjusted.is_empty(),
                },
                None if is_excused => Outcome::Excused,
                None if note.split("; ").any(|note| note.ends_with(NOTHING_SENT)) => {
                    Outcome::Absent
                }
                None => Outcome::Unmarked,
            };
            let name = name::composed(unguarded(row.text(names)));
            if name.is_empty() && kind == Kind::Typed && outcome == Outcome::Unmarked {
                // A numbered test that nobody took.
                continue;
            } else if name.is_empty() {
                return Err(format!("line {line} needs a name"));
            }
            // Before there was a column for accounts, an ID that is not a number was a login.
            let had_logins = account.is_none() && kind != Kind::Typed;
            let [id, account] = [id, row.text(account)].map(|text| id::read(unguarded(text)));
            if let Some(cut) = [id, account].into_iter().find(|it| id::has_lost_digits(it)) {
                return Err(format!(
                    "line {line} has the ID {cut}, which a spreadsheet has rounded. Mark that week \
                     again, or save its IDs as text"
                ));
            }
            let is_login = had_logins && id::key(id).parse::<u64>().is_err();
            let account = if is_login { id } else { account }.to_lowercase();
            let is_staff =
                role::is_staff(&name, "") || note.split("; ").any(|note| note == NOT_A_STUDENT);
            let (id, room_id) = (id.to_owned(), unguarded(row.text(room_id)).to_owned());
            entries.push(Entry { name, id, account, room_id, is_staff, outcome });
        }
        Ok(Sheet { name, kind, possible: most, entries })
    }
}

/// The points possible, which have to be the same in all the rows that give them.
fn possible(rows: &[Record], column: Option<usize>) -> Result<Points, String> {
    let mut most = None;
    for row in rows.iter().filter(|row| !row.text(column).is_empty()) {
        let points = number(row, column)?.filter(|&it| it > Points::default());
        if points.is_none() || *most.get_or_insert(points) != points {
            let line = row.line;
            return Err(format!(
                "line {line} needs the same points possible as the rest, above 0. If it is no \
                 student's, take it out"
            ));
        }
    }
    most.flatten().ok_or("it needs a row with a name, points and points possible".to_owned())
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
    let cure = "Type a number: 0 for no work, or else EX to excuse them";
    let fault = || format!("line {} has {text:?} where points should be. {cure}", row.line);
    points.map(|points| points.ok_or_else(fault)).transpose()
}
