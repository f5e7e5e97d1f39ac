//! Keeps one week's marks out of the files and the gradebook that are another's.
//!
//! A hidden record beside each output has its week. The room remembers each week's gradebook
//! itself, since that may be downloaded again under any name.

use std::fs;
use std::path::{Path, PathBuf};

use set_by_step::stage::{Error, io};

use super::writable::is_read_only;
use super::{RoomWeek, decisions};
use crate::marking::arguments::Options;
use crate::marking::destinations::record_beside;
use crate::marking::gradebook::Gradebook;
use crate::marking::roster::{Person, name};
use crate::marking::scheme::Scheme;
use crate::marking::table::Table;
use crate::room::PRIVATE;
use set_by_step_class::files::cannot_write;

const WEEK: &str = "week";

impl RoomWeek {
    /// Fails if something that `options` would write is another week's.
    pub fn check_outputs(
        &self,
        options: &Options,
        scheme: &Scheme,
        gradebook: Option<&Gradebook>,
    ) -> Result<(), Error> {
        let number = self.week.number;
        let refuse = |path: &Path, whose: &str| match options.replace {
            true => Ok(()),
            false => Err(Error::failed(format!(
                "{} is {whose}, and these are the marks of week {number}. Choose the week with \
                 --week, or another file, or start afresh with --replace.",
                path.display()
            ))),
        };
        let other = gradebook.and_then(|gradebook| self.other_week_with(&signs(gradebook)));
        if let Some((path, other)) = options.gradebook.as_ref().zip(other) {
            refuse(path, &format!("week {other}'s"))?;
        }
        for output in options.outputs().filter(|output| output.exists()) {
            let record = fs::read_to_string(record_beside(output, WEEK)).unwrap_or_default();
            if let Some(other) = record.trim().parse::<usize>().ok().filter(|&it| it != number) {
                refuse(output, &format!("week {other}'s"))?;
            }
        }
        match &options.csv {
            Some(sheet) if is_of_other_tasks(sheet, scheme) => refuse(sheet, "for other tasks"),
            _ => Ok(()),
        }
    }

    /// Notes whose the outputs are, now that they have been written.
    pub fn record_outputs(&self, options: &Options, signs: Option<String>) -> Result<(), Error> {
        let number = format!("{}\n", self.week.number);
        for output in options.outputs().filter(|output| output.is_file() || output.is_dir()) {
            io::write_file(&record_beside(output, WEEK), WEEK, number.as_bytes())?;
        }
        let Some(signs) = signs.filter(|_| !is_read_only(&self.folder.join(PRIVATE))) else {
            return Ok(());
        };
        if let Some(replaced) = self.other_week_with(&signs) {
            let _ = fs::remove_file(self.record_of_gradebook(replaced));
        }
        let record = self.record_of_gradebook(self.week.number);
        record.parent().map_or(Ok(()), fs::create_dir_all).map_err(cannot_write(&record))?;
        let mut known = fs::read_to_string(&record).unwrap_or_default();
        if !has_most(&known, &signs) {
            known += &signs;
        }
        io::write_file(&record, "txt", known.as_bytes())
    }

    fn other_week_with(&self, signs: &str) -> Option<usize> {
        let known = |week| fs::read_to_string(self.record_of_gradebook(week)).unwrap_or_default();
        let mut weeks = self.register.weeks.iter().map(|week| week.number);
        weeks.find(|&week| week != self.week.number && has_most(&known(week), signs))
    }

    fn record_of_gradebook(&self, week: usize) -> PathBuf {
        decisions::path(&self.folder, week, "gradebook.txt")
    }
}

/// The lines by which an assignment is known again. Moodle numbers the class afresh for each, and
/// Canvas has the assignment's own number in its heading.
pub fn signs(gradebook: &Gradebook) -> String {
    let participant = |person: &Person| format!("{} {}\n", person.id, name::key(&person.name));
    match gradebook.is_moodles() {
        true => gradebook.people.iter().map(participant).collect(),
        false => format!("{}\n", gradebook.heading()),
    }
}

/// Whether most of the lines of `signs` are `known`. Some students will have come or gone.
fn has_most(known: &str, signs: &str) -> bool {
    let shared = signs.lines().filter(|sign| known.lines().any(|line| line == *sign));
    2 * shared.count() > signs.lines().count()
}

/// Whether `sheet` has marks, and none for a task on the list. One that was downloaded from the
/// teacher's page, or written by an earlier release, has no record beside it.
fn is_of_other_tasks(sheet: &Path, scheme: &Scheme) -> bool {
    let bytes = if sheet.is_file() { fs::read(sheet).unwrap_or_default() } else { Vec::new() };
    let table = Table::find(&bytes, |rows| rows[0].find("out of").is_some()).unwrap_or_default();
    table.is_some_and(|table| scheme.ids().iter().all(|id| table.headings.find(id).is_none()))
}
