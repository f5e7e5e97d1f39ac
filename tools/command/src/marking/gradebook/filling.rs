//! Puts each total in its student's row of the gradebook, and says who was left out.
//!
//! What a person has typed stays, whether in the gradebook or in the copy that we filled in last,
//! unless the teacher has given that student points of their own since.

use std::path::Path;

use super::sheet::Gradebook;
use crate::marking::arguments::Options;
use crate::marking::destinations;
use crate::marking::marks::{Marks, Row, TOTAL};
use crate::marking::scheme::Points;
use set_by_step_game::words::counted;

/// A gradebook with the grades in it.
pub struct Filled {
    pub bytes: Vec<u8>,
    /// The same without what was typed into the last copy. By this the next run tells the teacher's
    /// grades from ours.
    pub record: Vec<u8>,
    /// The place of each person whose grade was typed into the last copy, and that grade in points.
    pub typed: Vec<(usize, Points)>,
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
        let record = destinations::record_beside(path, "ours");
        let earlier = |path: &Path| {
            (path.is_file() && !options.replace).then(|| Gradebook::open(path, options).ok())?
        };
        let last_time = earlier(&record).zip(earlier(path));
        let mut rows: Vec<Option<&Row>> = vec![None; self.people.len()];
        for row in &marks.rows {
            row.student.in_gradebook.into_iter().for_each(|place| rows[place] = Some(row));
        }

        let (mut notes, mut grades) = (Vec::new(), 0);
        let (mut ours, mut all, mut typed_points) = (Vec::new(), Vec::new(), Vec::new());
        for (place, person) in self.people.iter().enumerate() {
            let (label, record) = (person.label(), &self.rows[place].0);
            let [our_last_grade, our_last_comments] = (last_time.as_ref())
                .and_then(|(ours, _)| ours.cells_of(&person.id))
                .unwrap_or_default();
            let mut is_newly_adjusted = false;
            let mut new: [Option<String>; 2] = [None, None];
            match self.grade(place, rows[place], marks, options) {
                Ok((row, text)) => {
                    let old = record.text(Some(self.columns.grade));
                    if !old.is_empty() && !is_same_number(old, &text) {
                        notes.push(format!("{label} had {old} in the gradebook, and gets {text}."));
                    }
                    is_newly_adjusted =
                        row.has_teachers_points() && !is_same_number(our_last_grade, &text);
                    // Our own comments, uploaded and downloaded again, would speak of the old grade.
                    let comments = record.text(self.columns.comments);
                    let is_free = options.replace
                        || comments.is_empty()
                        || comments == comment(&row.unadjusted())
                        || comments == our_last_comments && comments.starts_with(TOTAL);
                    new = [Some(text), is_free.then(|| comment(row))];
                    grades += 1;
                }
                Err(why) => {
                    notes.push(format!("{label} is left as before in the gradebook: {why}."))
                }
            }
            ours.push(new.clone());

            let [mut typed_grade, typed_comments] = typed(self, last_time.as_ref(), &person.id);
            if let Some(text) = typed_grade.take_if(|_| is_newly_adjusted) {
                notes.push(format!("{label} gets your points, in place of the grade {text:?}."));
            }
            if let Some(text) = &typed_grade {
                let path = path.display();
                notes.push(format!(
                    "{label} keeps the grade {text:?}, which was typed into {path}."
                ));
                new[1] = None;
                let share = Points::read(text).map(|grade| self.rows[place].1.share(grade));
                let points = share.map(|it| Points::near(it * marks.scheme.possible().number()));
                typed_points.extend(points.map(|points| (place, points)));
            }
            let [new_grade, new_comments] = new;
            all.push([typed_grade.or(new_grade), typed_comments.or(new_comments)]);
        }

        let unlisted = marks.rows.iter().map(|row| &row.student);
        for student in unlisted.filter(|one| one.hand_in.is_some() && one.in_gradebook.is_none()) {
            let student = student.label();
            notes.push(format!("{student} handed in work, but no row of the gradebook is theirs."));
        }
        let (grades, people) = (counted(grades, "grade"), counted(self.people.len(), "row"));
        notes.push(format!("The gradebook gets {grades}, in {people}."));
        Filled {
            bytes: self.copy_with(&all),
            record: self.copy_with(&ours),
            typed: typed_points,
            notes,
        }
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
            _ if old.is_empty() || is_same_number(old, &grade) => Ok((row, grade)),
            _ if options.replace || row.has_teachers_points() => Ok((row, grade)),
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
    let (Some((ours, now)), Some(own)) = (last_time, gradebook.cells_of(id)) else {
        return [None, None];
    };
    // Canvas's copy has no row for those who got no grade, unless the teacher has added one.
    let ours = ours.cells_of(id).unwrap_or(own);
    let now = now.cells_of(id).unwrap_or(ours);
    // A spreadsheet that saves the file writes 7.5 for 7.50.
    let is_as_left = |cells: [&str; 2], at: usize| is_same_number(ours[at], cells[at]);
    let is_typed = |at: usize| !is_as_left(now, at) && (own[at].is_empty() || is_as_left(own, at));
    [0, 1].map(|at| is_typed(at).then(|| now[at].to_owned()))
}

fn is_same_number(a: &str, b: &str) -> bool {
    let number = |text: &str| text.replace(',', ".").parse::<f64>().ok();
    a == b || number(a).is_some_and(|a| Some(a) == number(b))
}
