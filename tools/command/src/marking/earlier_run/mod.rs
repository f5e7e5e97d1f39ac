//! What the teacher has said about an earlier run's marks, which this run must not drop unasked.
//!
//! A hidden record beside each output names the adjustments that went into it. Another has the
//! points that we wrote in the marks' sheet, so any others there were typed.

mod who;

use std::fs;
use std::path::Path;

use set_by_step::stage::{Error, io};

use super::adjustments::Adjustments;
use super::arguments::Options;
use super::destinations::record_beside;
use super::marks::EXCUSED;
use super::scheme::{Points, Scheme};
use super::student::Student;
use super::table::{Record, Table};
use who::{ROOM_ID, Who, people};

/// In the record, this follows points that had been typed before we wrote them again.
pub const TYPED: &str = "*";
const TOTAL: &str = "points";
const ADJUSTED: &str = "adjusted";

/// Adds the points that were typed into the marks' sheet to `adjustments`. It fails if any cannot
/// be kept, or if the last run had adjustments that this one lacks.
pub fn keep_teachers_word(
    options: &Options,
    students: &[Student],
    scheme: &Scheme,
    adjustments: &mut Adjustments,
) -> Result<(), Error> {
    if options.replace {
        return Ok(());
    }
    let refuse = |output: &Path, fault: String| {
        let output = output.display();
        Error::failed(format!(
            "cannot write {output} again: {fault}, or start afresh with --replace."
        ))
    };
    for output in options.outputs().filter(|output| output.exists()) {
        let record = fs::read_to_string(record_beside(output, ADJUSTED)).unwrap_or_default();
        let Some((tasks, sheet)) = record.split_once('\n') else { continue };
        let is_listed = |id: &str| scheme.items.iter().any(|item| item.task.id() == id);
        let is_given =
            options.adjust.as_deref().and_then(Path::file_name) == Path::new(sheet).file_name();
        if tasks.split(',').any(is_listed) && !is_given {
            let fault = format!("it has your adjustments from {sheet}. Give --adjust that sheet");
            return Err(refuse(output, fault));
        }
    }
    let Some(path) = options.csv.as_deref().filter(|path| path.is_file()) else { return Ok(()) };
    let kept = match (read(path), read(&record_beside(path, "ours"))) {
        (Ok(Some(now)), Ok(Some(ours))) => add_typed(&now, &ours, students, scheme, adjustments),
        (Ok(Some(now)), _) => check_unrecorded(&now, options),
        (Err(fault), _) => Err(format!("{fault}. Mend that")),
        (Ok(None), Ok(Some(_))) => {
            Err(format!("it has lost the heading name or {TOTAL}. Put that back"))
        }
        (Ok(None), _) => Ok(()),
    };
    kept.map_err(|fault| refuse(path, fault))
}

/// Notes beside each output which adjustments go into it, if any do, and for which tasks.
pub fn record_adjustments(options: &Options, scheme: &Scheme) -> Result<(), Error> {
    let tasks: Vec<&str> = scheme.items.iter().map(|item| item.task.id()).collect();
    // A pipe or a device keeps nothing that could be lost.
    for output in options.outputs().filter(|it| !it.exists() || it.is_file() || it.is_dir()) {
        let record = record_beside(output, ADJUSTED);
        match &options.adjust {
            Some(sheet)
                if record.parent().is_some_and(|it| it.as_os_str().is_empty() || it.is_dir()) =>
            {
                let text = format!("{}\n{}", tasks.join(","), sheet.display());
                io::write_file(&record, ADJUSTED, text.as_bytes())?;
            }
            _ => drop(fs::remove_file(record)),
        }
    }
    Ok(())
}

/// The heading of each column of points, with the ID of its task. The total is the last.
pub fn columns(scheme: &Scheme) -> Vec<(String, Option<&'static str>)> {
    let ids = scheme.items.iter().map(|item| item.task.id());
    ids.map(|id| (format!("{id} {TOTAL}"), Some(id))).chain([(TOTAL.to_owned(), None)]).collect()
}

fn read(path: &Path) -> Result<Option<Table>, String> {
    let text = io::read_file(path).map(|file| file.text()).unwrap_or_default();
    Table::find(text.as_bytes(), |rows| ["name", TOTAL].iter().all(|it| rows[0].find(it).is_some()))
}

/// Compares the sheet as it is `now` with `ours`, cell by cell. An emptied cell is ours again.
fn add_typed(
    now: &Table,
    ours: &Table,
    students: &[Student],
    scheme: &Scheme,
    adjustments: &mut Adjustments,
) -> Result<(), String> {
    let (columns, written, rows) = (columns(scheme), people(ours), people(now));
    let class: Vec<Who> =
        students.iter().map(|one| Who::new(&one.name, &one.id, &one.room_id)).collect();
    let headings: Vec<&str> = ours.headings.texts().skip(3).filter(|it| *it != ROOM_ID).collect();
    let places: Vec<Option<usize>> = headings.iter().map(|it| now.headings.find(it)).collect();
    let is_same_list = columns.iter().map(|(heading, _)| heading).eq(&headings)
        && ours.rows.iter().all(|row| Points::read(row.text(Some(2))) == Some(scheme.possible()));

    for (row, who) in now.rows.iter().zip(&rows) {
        let line = row.line;
        let our_row = who.among(&written).map(|place| &ours.rows[place]);
        // A row of the teacher's own, such as the mean, stands beside all of ours.
        if our_row.is_none() && written.iter().all(|one| one.among(&rows).is_some()) {
            continue;
        }
        let mut typed = Vec::new();
        for (at, &column) in places.iter().enumerate() {
            let (old, is_total) =
                (our_row.map_or("", |it| it.text(Some(at + 3))), at + 1 == places.len());
            let was_typed = old.ends_with(TYPED);
            if is_total && is_excuse(row, column) {
                typed.extend((old != EXCUSED).then_some((at, None)));
                continue;
            }
            let points = number(row, column)?;
            let is_new = points != Points::read(old.trim_end_matches(TYPED));
            // A total that has only been added up again goes on following the tasks.
            let is_sum = is_total && !was_typed && points == sum(row, &places[..at])?;
            let is_typed = points.is_some() && (was_typed || is_new) && !is_sum;
            typed.extend(is_typed.then_some((at, points)));
        }
        // No points stand for an excuse.
        for (at, points) in typed {
            let shown = |points: Option<Points>| points.map_or(EXCUSED.into(), |it| it.to_string());
            let refuse =
                |fault: &str| format!("{} was typed on line {line}, but {fault}", shown(points));
            if !is_same_list {
                return Err(refuse("for another list of tasks or points. Choose another name"));
            }
            let place = who.among(&class).ok_or_else(|| {
                refuse("no one student has that name and ID. Mend the row, or give the --roster")
            })?;
            let most = scheme.items.get(at).map_or(scheme.possible(), |item| item.worth);
            let known = adjustments.entry((place, columns[at].1)).or_default();
            let is_excused =
                known.is_excused || students[place].is_excused && columns[at].1.is_none();
            if points > Some(most) {
                return Err(refuse(&format!("the most is {most}. Mend it")));
            } else if known.points.is_none() && !is_excused {
                (known.points, known.is_excused, known.is_typed) = (points, points.is_none(), true);
            } else if known.points != points {
                let given = shown(known.points);
                return Err(refuse(&format!(
                    "--adjust or the room says {given}. Empty one of the two"
                )));
            }
        }
    }
    Ok(())
}

/// With no record, as after an earlier release, only the sheet itself shows the teacher's hand.
fn check_unrecorded(now: &Table, options: &Options) -> Result<(), String> {
    let is_a_tasks = |&column: &Option<usize>| now.headings.text(column).ends_with(" points");
    let tasks: Vec<Option<usize>> =
        (0..now.headings.width()).map(Some).filter(is_a_tasks).collect();
    let [total, adjusted, note] =
        [TOTAL, ADJUSTED, "note"].map(|heading| now.headings.find(heading));
    for row in now.rows.iter().filter(|_| options.adjust.is_none() && !tasks.is_empty()) {
        let is_typed = match is_excuse(row, total) {
            true => !row.text(note).split("; ").any(|note| note.starts_with("excused")),
            false => number(row, total)? != sum(row, &tasks)?,
        };
        if is_typed || !row.text(adjusted).is_empty() {
            return Err(format!("line {} has a mark of yours. Give it with --adjust", row.line));
        }
    }
    Ok(())
}

fn is_excuse(row: &Record, column: Option<usize>) -> bool {
    row.text(column).eq_ignore_ascii_case(EXCUSED)
}

fn number(row: &Record, column: Option<usize>) -> Result<Option<Points>, String> {
    let (text, line) = (row.text(column), row.line);
    match Points::read(text) {
        None if !text.is_empty() => {
            let cure = "Type a number, or EX in the column `points`";
            Err(format!("line {line} has {text:?} where points should be. {cure}"))
        }
        points => Ok(points),
    }
}

fn sum(row: &Record, columns: &[Option<usize>]) -> Result<Option<Points>, String> {
    columns.iter().map(|&column| number(row, column)).sum()
}
