//! The zip of feedback that Moodle or Canvas takes in one upload.

use std::io::{self, Write};

use flate2::write::GzEncoder;
use rawzip::time::UtcDateTime;
use set_by_step::stage::Error;

use super::feedback::FeedbackPage;
use super::text;
use crate::marking::arguments::Options;
use crate::marking::download::{Claim, FEEDBACK_COMMENT, Format, Layout, format_of};
use crate::marking::gradebook::Gradebook;
use crate::marking::marks::{Marks, Row};
use crate::marking::roster::{System, name};
use crate::marking::student::Student;
use crate::zip;
use set_by_step_class::files::{File, file};

const PAGE: &str = "feedback.html";

/// Where the zip is to go, and so how its files are named.
#[derive(Clone, Copy)]
pub enum Shape {
    /// Moodle, by the numbers in the assignment's worksheet.
    MoodleByGradebook,
    /// Moodle, by the numbers in the download, which are known to be students'.
    MoodleByDownload,
    Canvas,
    Pages,
}

impl Shape {
    /// Moodle goes by a number alone. A group's looks like a student's, and a roster may have
    /// another assignment's, so this fails unless it is sure of them.
    pub fn choose(
        options: &Options,
        layout: Layout,
        students: &[Student],
        gradebook: Option<&Gradebook>,
    ) -> Result<Shape, Error> {
        let has_worksheet = students.iter().any(|student| student.is_listed_by_moodle);
        let (cause, other_cure) = match layout {
            _ if gradebook.is_some_and(Gradebook::is_moodles) => {
                return Ok(Shape::MoodleByGradebook);
            }
            Layout::Moodle if has_worksheet || options.layout.is_some() => {
                return Ok(Shape::MoodleByDownload);
            }
            Layout::Canvas => return Ok(Shape::Canvas),
            Layout::Moodle => (
                "a group's number looks like a student's",
                ", or --layout moodle if no work is a group's",
            ),
            _ if has_worksheet || layout == Layout::MoodleGroups => {
                ("it numbers the class afresh for each assignment", "")
            }
            _ => return Ok(Shape::Pages),
        };
        Err(Error::failed(format!(
            "Moodle could give the feedback of --return to the wrong student, as {cause}. Give \
             this assignment's grading worksheet with --gradebook{other_cure}."
        )))
    }
}

/// The zip, and a sentence on all whose work gets no answer in it. If it says no more than the
/// `old` one, it keeps that one's date, and so needs no backup.
pub fn zip(
    marks: &Marks,
    pages: &[FeedbackPage],
    shape: Shape,
    old: &[u8],
) -> Result<(Vec<u8>, Vec<String>), Error> {
    let dated = |date| dated_zip(marks, pages, shape, date);
    let same = zip::date_of(old).map(dated).transpose()?.filter(|(bytes, _)| bytes == old);
    same.map_or_else(|| dated(zip::now()), Ok)
}

fn dated_zip(
    marks: &Marks,
    pages: &[FeedbackPage],
    shape: Shape,
    date: UtcDateTime,
) -> Result<(Vec<u8>, Vec<String>), Error> {
    let (mut members, mut notes) = (Vec::new(), Vec::new());
    for (row, page) in marks.rows.iter().zip(pages) {
        let member = match shape {
            Shape::MoodleByGradebook if row.student.in_gradebook.is_none() => {
                Err("they are not in the worksheet")
            }
            Shape::MoodleByGradebook | Shape::MoodleByDownload => for_moodle(row, page),
            Shape::Canvas => for_canvas(row, marks, page, date)?,
            Shape::Pages => Ok(file(&page.name, page.html.clone())),
        };
        match member {
            Ok(member) => members.push(member),
            Err(_) if row.student.hand_in.is_none() && row.total().is_none() => {}
            Err(why) => {
                notes.push(format!("{} has no feedback to upload: {why}.", row.student.label()))
            }
        }
    }
    Ok((zip::pack_dated(&members, date, FEEDBACK_COMMENT)?, notes))
}

/// Moodle splits the folder's name at `_`, and goes by the number of the participant.
fn for_moodle(row: &Row, page: &FeedbackPage) -> Result<File, &'static str> {
    let student = &row.student;
    if student.system != System::Moodle || student.id.is_empty() {
        return Err("Moodle's number for them is not known");
    } else if row.total().is_none() {
        return Err("they have no mark yet, and after a page Moodle would skip their later grade");
    }
    let name = student.name.replace('_', " ").replace(name::DROPPED_BY_MOODLE, "");
    let folder = format!("{}_{}_assignsubmission_file", text::plain(&name), student.id);
    Ok(file(format!("{folder}/{PAGE}"), page.html.clone()))
}

/// Canvas goes by the first two numbers in the name: the user's, and that of one of their own files.
/// It shows the feedback under that file's name, so the feedback has to be of the same kind.
fn for_canvas(
    row: &Row,
    marks: &Marks,
    page: &FeedbackPage,
    date: UtcDateTime,
) -> Result<Result<File, &'static str>, Error> {
    let rank = |claim: &&Claim| match format_of(&claim.file) {
        Some(Format::Zip) => 0,
        Some(Format::Tar) => 1,
        None if claim.file.ends_with(".rs") || claim.file.ends_with(".txt") => 2,
        _ => 3,
    };
    let attached = row.student.claims.iter().filter(|claim| claim.attachment.is_some());
    let Some(claim @ Claim { sender, attachment: Some(attachment), .. }) =
        attached.min_by_key(rank)
    else {
        return Ok(Err("Canvas takes it only in answer to a file of their own"));
    };
    if sender.name == "anon" {
        return Ok(Err("their work is anonymous"));
    }
    let tar = |is_compressed| {
        tarred(page, date, is_compressed)
            .map_err(|cause| Error::failed(format!("cannot make a tar: {cause}.")))
    };
    let (ending, bytes) = match format_of(&claim.file) {
        Some(Format::Zip) => ("zip", zip::pack_dated(&[file(PAGE, page.html.clone())], date, "")?),
        Some(Format::Tar) if claim.file.to_lowercase().ends_with(".tar") => ("tar", tar(false)?),
        Some(Format::Tar) => ("tar.gz", tar(true)?),
        _ if page.is_edited => ("html", page.html.clone()),
        _ => ("txt", text::in_full(row, &marks.scheme).into()),
    };
    let name = sender.name.replace(|c: char| !c.is_alphabetic(), "");
    let name = if name.is_empty() { "student" } else { &name };
    Ok(Ok(file(format!("{name}_{}_{attachment}_feedback.{ending}", sender.id), bytes)))
}

fn tarred(page: &FeedbackPage, date: UtcDateTime, is_compressed: bool) -> io::Result<Vec<u8>> {
    let (mut archive, mut header) = (tar::Builder::new(Vec::new()), tar::Header::new_ustar());
    header.set_size(page.html.len() as u64);
    header.set_mtime(date.to_unix().unsigned_abs());
    header.set_mode(0o644);
    archive.append_data(&mut header, PAGE, &page.html[..])?;
    if !is_compressed {
        return archive.into_inner();
    }
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(&archive.into_inner()?)?;
    encoder.finish()
}
