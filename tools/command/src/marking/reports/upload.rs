//! The zip of feedback that Moodle or Canvas takes in one upload.

use std::io::{self, Write};

use flate2::write::GzEncoder;
use set_by_step::stage::Error;

use super::feedback::FeedbackPage;
use super::text;
use crate::marking::download::{Claim, FEEDBACK_COMMENT, Format, Layout, format_of};
use crate::marking::marks::{Marks, Row};
use crate::marking::roster::{System, name};
use crate::marking::student::Student;
use crate::zip::{pack, pack_with_comment};
use set_by_step_class::files::{File, file};

const PAGE: &str = "feedback.html";

/// The zip for the system that the download came from, and a sentence on all who are not in it.
pub fn zip(marks: &Marks, pages: &[FeedbackPage]) -> Result<(Vec<u8>, Vec<String>), Error> {
    let (mut members, mut notes) = (Vec::new(), Vec::new());
    for (row, page) in marks.rows.iter().zip(pages) {
        let member = match marks.layout {
            Layout::Moodle | Layout::MoodleGroups => for_moodle(&row.student, page),
            Layout::Canvas => for_canvas(row, marks, page)?,
            _ => Ok(file(&page.name, page.html.clone())),
        };
        match member {
            Ok(member) => members.push(member),
            Err(why) => {
                notes.push(format!("{} has no feedback to upload: {why}.", row.student.label()))
            }
        }
    }
    if marks.layout == Layout::Moodle
        && marks.rows.iter().all(|row| !row.student.is_listed_by_moodle)
    {
        notes.push(
            "If this was group work, do not upload the feedback: Moodle would take each group's \
             number for a student's. Mark again with the worksheet as --roster or --gradebook."
                .to_owned(),
        );
    }
    Ok((pack_with_comment(&members, FEEDBACK_COMMENT)?, notes))
}

/// Moodle splits the folder's name at `_`, and goes by the number of the participant.
fn for_moodle(student: &Student, page: &FeedbackPage) -> Result<File, &'static str> {
    if student.system != System::Moodle || student.id.is_empty() {
        return Err("Moodle's number for them is not known");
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
        return Ok(Err("Canvas takes it only in answer to a file"));
    };
    if sender.name == "anon" {
        return Ok(Err("their work is anonymous"));
    }
    let tar = |is_compressed| {
        tarred(page, is_compressed)
            .map_err(|cause| Error::failed(format!("cannot make a tar: {cause}.")))
    };
    let (ending, bytes) = match format_of(&claim.file) {
        Some(Format::Zip) => ("zip", pack(&[file(PAGE, page.html.clone())])?),
        Some(Format::Tar) if claim.file.to_lowercase().ends_with(".tar") => ("tar", tar(false)?),
        Some(Format::Tar) => ("tar.gz", tar(true)?),
        _ if page.is_edited => ("html", page.html.clone()),
        _ => ("txt", text::in_full(row, &marks.scheme).into()),
    };
    let name = sender.name.replace(|c: char| !c.is_alphabetic(), "");
    let name = if name.is_empty() { "student" } else { &name };
    Ok(Ok(file(format!("{name}_{}_{attachment}_feedback.{ending}", sender.id), bytes)))
}

fn tarred(page: &FeedbackPage, is_compressed: bool) -> io::Result<Vec<u8>> {
    let (mut archive, mut header) = (tar::Builder::new(Vec::new()), tar::Header::new_ustar());
    header.set_size(page.html.len() as u64);
    header.set_mode(0o644);
    archive.append_data(&mut header, PAGE, &page.html[..])?;
    if !is_compressed {
        return archive.into_inner();
    }
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::default());
    encoder.write_all(&archive.into_inner()?)?;
    encoder.finish()
}
