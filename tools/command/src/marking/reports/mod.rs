//! Writes what goes back to the teacher and the students.

mod autograders;
mod class_page;
mod code;
mod feedback;
pub mod html;
mod json;
pub mod marksheet;
mod mistakes;
mod notes;
mod student_page;
pub mod text;
mod upload;

use std::fs;
use std::path::Path;

use set_by_step::stage::{Error, io};

use super::arguments::Options;
use super::gradebook::Gradebook;
use super::marks::{EXCUSED, Marks, Row};
use super::scheme::Scheme;
use super::{destinations, earlier_run};
use set_by_step_class::files;
pub use upload::Shape;

/// What is left to print.
pub struct Output {
    /// The marks, as text or as JSON.
    pub marks: String,
    /// Where each report is.
    pub places: String,
}

/// Fails if `options` asks for a report that could not be made.
pub fn check(options: &Options, scheme: &Scheme) -> Result<(), Error> {
    options.classroom50.iter().try_for_each(|_| autograders::check_for_classroom50(scheme))
}

/// Writes each report that `options` asks for.
pub fn write(
    mut marks: Marks,
    gradebook: Option<Gradebook>,
    shape: Option<Shape>,
    options: &Options,
) -> Result<Output, Error> {
    let mut places = String::new();
    earlier_run::record_adjustments(options, &marks.scheme)?;
    if let (Some(path), Some(gradebook)) = (&options.filled, gradebook) {
        let comment = |row: &Row| html::comment(&text::summary(row, &marks.scheme));
        let filled = gradebook.filled(&marks, path, options, comment);
        marks.notes.extend(filled.notes);
        // The reports that follow agree with the grades that are uploaded.
        for (place, points) in filled.typed {
            for row in marks.rows.iter_mut().filter(|it| it.student.in_gradebook == Some(place)) {
                let teachers = row.adjustment.get_or_insert_default();
                (teachers.points, teachers.is_excused) = (points, points.is_none());
                row.student.is_excused &= points.is_none();
            }
        }
        places += &save("The gradebook to upload is", path, "csv", &filled.bytes)?;
        save_record(path, &filled.record)?;
    }
    if let Some(path) = &options.csv {
        places += &save("The marks are in", path, "csv", marksheet::text(&marks).as_bytes())?;
        save_record(path, marksheet::record(&marks).as_bytes())?;
    }

    let wants_pages = options.feedback.is_some() || options.upload.is_some();
    let mut pages = if wants_pages { feedback::pages(&marks) } else { Vec::new() };
    if let Some(folder) = &options.feedback {
        places += &feedback::write(&mut marks, &mut pages, folder, options.replace)?;
    }
    if let (Some(path), Some(shape)) = (&options.upload, shape) {
        let old = if path.is_file() { fs::read(path).unwrap_or_default() } else { Vec::new() };
        let (zip, notes) = upload::zip(&marks, &pages, shape, &old)?;
        marks.notes.extend(notes);
        places += &save("The feedback to upload is", path, "zip", &zip)?;
    }

    if let (Some(path), [row]) = (&options.gradescope, marks.rows.as_slice()) {
        io::write_file(path, "json", format!("{}\n", autograders::gradescope(row)).as_bytes())?;
        places += &format!("Gradescope's results are in {}.\n", path.display());
    }
    if let (Some(path), [row]) = (&options.classroom50, marks.rows.as_slice()) {
        let result = autograders::classroom50(row, &marks.scheme);
        io::write_file(path, "json", format!("{result}\n").as_bytes())?;
        places += &format!("Classroom 50's result is in {}.\n", path.display());
    }

    if options.json {
        return Ok(Output { marks: format!("{}\n", json::of_class(&marks)), places });
    }
    let rows: String = marks.rows.iter().map(|row| line(row, &marks.scheme)).collect();
    let notes: String = marks.notes.iter().map(|note| text::plain(note) + "\n").collect();
    Ok(Output { marks: format!("{rows}\n{notes}"), places })
}

/// Writes a file, and ends the sentence that says where. A teacher may have added to an older one,
/// so that is kept beside it.
pub fn save(start: &str, path: &Path, ending: &str, bytes: &[u8]) -> Result<String, Error> {
    let is_worth_keeping =
        path.is_file() && fs::read(path).is_ok_and(|old| !old.is_empty() && old != bytes);
    let name = |number: u64| path.with_extension(format!("backup-{number}.{ending}"));
    let backup = is_worth_keeping.then(|| files::back_up(path, name)).transpose()?;
    io::write_file(path, ending, bytes)?;
    let backup = backup.map(|old| format!("What it held before is in {}.\n", old.display()));
    Ok(format!("{start} {}.\n{}", path.display(), backup.unwrap_or_default()))
}

/// Keeps what we wrote beside the sheet, so that the next run can tell what has been typed into it.
fn save_record(sheet: &Path, ours: &[u8]) -> Result<(), Error> {
    let record = destinations::record_beside(sheet, "ours");
    if sheet.is_file() { io::write_file(&record, "ours", ours) } else { Ok(()) }
}

/// A student's line in the terminal.
fn line(row: &Row, scheme: &Scheme) -> String {
    let no_total = if row.is_excused() { EXCUSED } else { "-" };
    let points = row.total().map_or(no_total.to_owned(), |total| total.points.to_string());
    let (possible, name) = (scheme.possible(), row.student.label());
    let late = (row.student.is_late == Some(true)).then(|| "late".to_owned());
    let notes: Vec<String> = late.into_iter().chain(notes::for_teacher(row)).collect();
    let line = format!("{points:>5} of {possible}  {name:<24} {}", notes.join("; "));
    text::plain(line.trim_end()) + "\n"
}
