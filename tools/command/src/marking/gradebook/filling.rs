//! Puts each total in its student's row of the gradebook, and says who was left out.
//!
//! What a person has typed stays, whether in the gradebook or in the copy that we filled in last.

use std::path::{Path, PathBuf};

use super::sheet::Gradebook;
use crate::marking::arguments::Options;
use crate::marking::marks::{Marks, Row};
use crate::marking::table::{self, Cell};
use set_by_step_game::words::counted;

/// A gradebook with the grades in it.
pub struct Filled {
    pub bytes: Vec<u8>,
    /// The same without what was typed into the last copy, and where to keep it. By this the next
    /// run tells the teacher's grades from ours.
    pub record: (PathBuf, Vec<u8>),
    /// A sentence on everything that the teacher should check.
    pub notes: Vec<String>,
}

impl Gradebook {
    /// The copy that is to be written at `path`, with a `comment` beside each grade.
    pub fn filled(
        &self,
        marks: &Marks,
        path: &Path,
        options: &Options,
        comment: impl Fn(&Row) -> String,
    ) -> Filled {
        let record = path
            .with_file_name(format!(".{}.ours", path.file_name().unwrap_or_default().display()));
        let earlier = |path: &Path| {
            (path.is_file() && !options.replace).then(|| Gradebook::open(path, options).ok())?
        };
        let last_time = earlier(&record).zip(earlier(path));
        let mut rows: Vec<Option<&Row>> = vec![None; self.people.len()];
        for row in &marks.rows {
            row.student.in_gradebook.into_iter().for_each(|place| rows[place] = Some(row));
        }

        let (mut notes, mut grades) = (Vec::new(), 0);
        let mut ours: Vec<(&Cell, String)> = Vec::new();
        let mut all: Vec<(&Cell, String)> = Vec::new();
        for (place, person) in self.people.iter().enumerate() {
            let (label, record) = (person.label(), &self.rows[place].0);
            let [grade, comments] = [Some(self.columns.grade), self.columns.comments]
                .map(|column| record.cells.get(column?));
            let mut new: [Option<String>; 2] = [None, None];
            match self.grade(place, rows[place], marks, options) {
                Ok((row, text)) => {
                    let old = record.text(Some(self.columns.grade));
                    if !old.is_empty() && !is_same_number(old, &text) {
                        notes.push(format!("{label} had {old} in the gradebook, and gets {text}."));
                    }
                    let is_free = options.replace || record.text(self.columns.comments).is_empty();
                    new = [Some(text), is_free.then(|| comment(row))];
                    grades += 1;
                }
                Err(why) => {
                    notes.push(format!("{label} is left as before in the gradebook: {why}."))
                }
            }
            let changes = |texts: &[Option<String>; 2]| {
                let cells = [grade, comments].into_iter().zip(texts.clone());
                cells.filter_map(|(cell, text)| cell.zip(text))
            };
            ours.extend(changes(&new));

            let [typed_grade, typed_comments] = typed(self, last_time.as_ref(), &person.id);
            if let Some(text) = &typed_grade {
                let path = path.display();
                notes.push(format!(
                    "{label} keeps the grade {text:?}, which was typed into {path}."
                ));
                new[1] = None;
            }
            let [new_grade, new_comments] = new;
            all.extend(changes(&[typed_grade.or(new_grade), typed_comments.or(new_comments)]));
        }

        let unlisted = marks.rows.iter().map(|row| &row.student);
        for student in unlisted.filter(|one| one.hand_in.is_some() && one.in_gradebook.is_none()) {
            let student = student.label();
            notes.push(format!("{student} handed in work, but no row of the gradebook is theirs."));
        }
        let (grades, people) = (counted(grades, "grade"), counted(self.people.len(), "row"));
        notes.push(format!("The gradebook gets {grades}, in {people}."));
        let written = |changes| table::with_changes(&self.bytes, self.delimiter, changes);
        Filled { bytes: written(all), record: (record, written(ours)), notes }
    }

    /// The grade for the person in this place, or why they get none.
    fn grade<'a>(
        &self,
        place: usize,
        row: Option<&'a Row>,
        marks: &Marks,
        options: &Options,
    ) -> Result<(&'a Row, String), String> {
        let ((record, maximum), row) =
            (&self.rows[place], row.ok_or("they have no row in the marks")?);
        let total = row.total().ok_or(match row.student.hand_in {
            Some(_) => "their work could not be marked",
            None => "no work of theirs was found",
        })?;
        let grade = maximum.grade(total.points.number() / marks.scheme.possible().number());
        let old = record.text(Some(self.columns.grade));
        match old.to_lowercase().as_str() {
            "ex" => Err("they are excused".into()),
            "n/a" => Err("the assignment is not theirs, or is marked anonymously".into()),
            _ if record.text(self.columns.can_change).eq_ignore_ascii_case("no") => {
                Err("the grade is locked".into())
            }
            _ if old.is_empty() || options.replace || is_same_number(old, &grade) => {
                Ok((row, grade))
            }
            _ => Err(format!("it has {old} already, and only --replace would make that {grade}")),
        }
    }
}

/// The grade and the comments of the person with this `id`, each if it is not as we left it in the
/// last copy. But what has been put into the `gradebook` itself since then is newer still.
fn typed(
    gradebook: &Gradebook,
    last_time: Option<&(Gradebook, Gradebook)>,
    id: &str,
) -> [Option<String>; 2] {
    let cells = last_time.and_then(|(ours, now)| ours.cells_of(id).zip(now.cells_of(id)));
    let Some(((ours, now), own)) = cells.zip(gradebook.cells_of(id)) else { return [None, None] };
    // A spreadsheet that saves the file writes 7.5 for 7.50.
    let is_as_left = |cells: [&str; 2], at: usize| is_same_number(ours[at], cells[at]);
    let is_typed = |at: usize| !is_as_left(now, at) && (own[at].is_empty() || is_as_left(own, at));
    [0, 1].map(|at| is_typed(at).then(|| now[at].to_owned()))
}

fn is_same_number(a: &str, b: &str) -> bool {
    let number = |text: &str| text.replace(',', ".").parse::<f64>().ok();
    a == b || number(a).is_some_and(|a| Some(a) == number(b))
}
