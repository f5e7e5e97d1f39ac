//! The folder of pages: one for each student, and one for the teacher.
//!
//! Its marker lists the pages that we wrote, each with a checksum. So last week's cannot be sent
//! out with this week's, and one that a person has edited is left alone.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use set_by_step::stage::Error;

use super::{class_page, student_page};
use crate::marking::download::FEEDBACK_MARKER;
use crate::marking::marks::{Marks, Row};
use crate::marking::roster::name;
use set_by_step_class::files::{self, File, file};

const TEACHERS_PAGE: &str = "index.html";

/// A student's page.
pub struct FeedbackPage {
    /// The name of its file, which every system allows and no other page has.
    pub name: String,
    pub html: Vec<u8>,
    /// Whether it is as the teacher has changed it.
    pub is_edited: bool,
}

/// A page for each row.
pub fn pages(marks: &Marks) -> Vec<FeedbackPage> {
    let mut taken = HashSet::new();
    let page = |row: &Row| {
        // The last word keeps a name from being `index`, or one of Windows' devices such as `aux`.
        let start: String = name::key(&row.student.label()).chars().take(50).collect();
        let start = if start.is_empty() { "student".to_owned() } else { start };
        let numbered = (2..).map(|number: usize| format!("{start}-{number}-feedback.html"));
        let mut names = [format!("{start}-feedback.html")].into_iter().chain(numbered);
        let name = names.find(|name| taken.insert(name.clone())).unwrap_or_default();
        FeedbackPage { name, html: student_page::page(row, &marks.scheme).into(), is_edited: false }
    };
    marks.rows.iter().map(page).collect()
}

/// Writes the pages in place of an earlier run's, and says where. One that has been edited takes
/// the place of its new version in `pages`, unless it is to be replaced.
pub fn write(
    marks: &mut Marks,
    pages: &mut [FeedbackPage],
    folder: &Path,
    replace: bool,
) -> Result<String, Error> {
    let mut folder = Folder::open(folder, replace);
    for page in pages.iter_mut() {
        if let Some(edited) = folder.put(&page.name, Some(&page.html), &mut marks.notes)? {
            (page.html, page.is_edited) = (edited, true);
        }
    }
    let names: Vec<&str> = pages.iter().map(|page| page.name.as_str()).collect();
    let is_stale = |name: &&String| *name != TEACHERS_PAGE && !names.contains(&name.as_str());
    for stale in folder.listed.keys().filter(is_stale).cloned().collect::<Vec<_>>() {
        folder.put(&stale, None, &mut marks.notes)?;
    }
    let index = class_page::page(marks, &names);
    folder.put(TEACHERS_PAGE, Some(index.as_bytes()), &mut marks.notes)?;
    let index = folder.path.join(TEACHERS_PAGE);
    folder.close()?;
    Ok(format!("Your page is {}, and the students' are beside it.\n", index.display()))
}

struct Folder<'a> {
    path: &'a Path,
    replace: bool,
    /// Our pages by name, with their checksums. Earlier releases kept none.
    listed: BTreeMap<String, Option<u32>>,
    /// What is still to be written.
    new: Vec<File>,
}

impl Folder<'_> {
    fn open(path: &Path, replace: bool) -> Folder<'_> {
        let marker = fs::read_to_string(path.join(FEEDBACK_MARKER)).unwrap_or_default();
        let entry = |line: &str| {
            let (name, sum) = line.split_once(' ').unwrap_or((line, ""));
            let is_ours =
                name.strip_suffix(".html").is_some_and(|stem| !stem.contains(['/', '\\', ':']));
            is_ours.then(|| (name.to_owned(), sum.parse().ok()))
        };
        let mut listed: BTreeMap<String, Option<u32>> = marker.lines().filter_map(entry).collect();
        if !marker.is_empty() {
            listed.entry(TEACHERS_PAGE.to_owned()).or_default();
        }
        Folder { path, replace, listed, new: Vec::new() }
    }

    /// Makes the page `name` hold `html`, or removes it. If it has been edited and is to be kept,
    /// this gives what it holds instead.
    fn put(
        &mut self,
        name: &str,
        html: Option<&[u8]>,
        notes: &mut Vec<String>,
    ) -> Result<Option<Vec<u8>>, Error> {
        let (path, listed) = (self.path.join(name), self.listed.get(name).copied());
        let is_ours = |old: &Vec<u8>| listed == Some(Some(checksum(old))) || Some(&old[..]) == html;
        if let Some(edited) = fs::read(&path).ok().filter(|old| !is_ours(old)) {
            let shown = path.display();
            if !self.replace && listed != Some(None) {
                let is_current = html.is_some_and(|html| listed == Some(Some(checksum(html))));
                let warning = if is_current { "" } else { " The marks in it may be out of date." };
                notes.push(format!(
                    "{shown} has been edited, and is kept unless you add --replace.{warning}"
                ));
                return Ok(Some(edited));
            }
            let backup =
                files::free_name(|number| self.path.join(format!("backup-{number}/{name}")));
            notes.push(format!("What {shown} held before is in {}.", backup.display()));
            // A page that is removed goes at once, so its backup cannot wait for the others.
            files::replace(self.path, &files::out_of(self.path, &[file(backup, edited)]))?;
        }
        if let Some(html) = html {
            self.listed.insert(name.to_owned(), Some(checksum(html)));
            self.new.push(file(name, html));
        } else {
            self.listed.remove(name);
            let _ = fs::remove_file(path);
        }
        Ok(None)
    }

    /// Writes the new pages and the marker, all or none.
    fn close(mut self) -> Result<(), Error> {
        let line = |(name, sum): (&String, &Option<u32>)| Some(format!("{name} {}\n", (*sum)?));
        self.new
            .push(file(FEEDBACK_MARKER, self.listed.iter().filter_map(line).collect::<String>()));
        files::replace(self.path, &self.new)
    }
}

fn checksum(bytes: &[u8]) -> u32 {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum()
}
