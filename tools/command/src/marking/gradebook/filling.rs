//! Puts each total in its student's row of the gradebook, and says who was left out.
//!
//! What a person has typed stays, whether in the gradebook or in the copy that we filled in last,
//! unless the teacher has given that student points of their own since.

use std::path::Path;

use super::Request;
use super::sheet::Gradebook;
use crate::marking::destinations;
use crate::marking::marks::{EXCUSED, TOTAL};
use crate::marking::scheme::Points;
use set_by_step_game::words::counted;

/// What one person is to get.
#[derive(Clone)]
pub struct Grade {
    /// Of the most that they can earn, or `None` if they are excused.
    pub share: Option<f64>,
    /// Whether it is the teacher's own word, which outranks what the gradebook has.
    pub is_teachers: bool,
    /// What to say beside it, and what was said before the teacher's word.
    pub comments: Option<[String; 2]>,
}

/// A gradebook with the grades in it.
pub struct Filled {
    pub bytes: Vec<u8>,
    /// The same without what was typed into the last copy. By this the next run tells the teacher's
    /// grades from ours.
    pub record: Vec<u8>,
    /// The place of each person whose grade was typed into the last copy, and that grade in points.
    /// An excuse has none.
    pub typed: Vec<(usize, Option<Points>)>,
    /// A sentence on everything that the teacher should check.
    pub notes: Vec<String>,
}

impl Gradebook {
    /// The copy that is to be written at `path`. For each of the people, `new_grades` has a share
    /// of the `possible` points, or why they get none. `strays` are notes on those who have no row.
    pub fn fill(
        &self,
        new_grades: &[Result<Grade, &str>],
        possible: Points,
        strays: Vec<String>,
        path: &Path,
        request: Request,
    ) -> Filled {
        let record = destinations::record_beside(path, "ours");
        let earlier = |path: &Path| {
            (path.is_file() && !request.replace).then(|| Gradebook::read(path, request).ok())?
        };
        let last_time = earlier(&record).zip(earlier(path));

        let (mut notes, mut grades) = (Vec::new(), 0);
        let (mut ours, mut all, mut typed_points) = (Vec::new(), Vec::new(), Vec::new());
        for (place, person) in self.people.iter().enumerate() {
            let (label, record) = (person.label(), &self.rows[place].0);
            let [our_last_grade, our_last_comments] = (last_time.as_ref())
                .and_then(|(ours, _)| ours.cells_of(&person.id))
                .unwrap_or_default();
            let mut is_newly_adjusted = false;
            let mut new: [Option<String>; 2] = [None, None];
            match self.cell(place, &new_grades[place], request) {
                Ok((grade, text)) => {
                    let old = record.text(Some(self.columns.grade));
                    if !old.is_empty() && !is_same_number(old, &text) {
                        notes.push(format!("{label} had {old} in the gradebook, and gets {text}."));
                    }
                    is_newly_adjusted = grade.is_teachers && !is_same_number(our_last_grade, &text);
                    // Our own comments, uploaded and downloaded again, would speak of the old grade.
                    let comments = record.text(self.columns.comments);
                    let is_free = |[_, unadjusted]: &[String; 2]| {
                        request.replace
                            || comments.is_empty()
                            || comments == unadjusted
                            || comments == our_last_comments && comments.starts_with(TOTAL)
                    };
                    new = [Some(text), grade.comments.clone().filter(is_free).map(|[new, _]| new)];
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
                let points = share.map(|it| Points::near(it * possible.number()));
                let is_an_excuse = text.eq_ignore_ascii_case(EXCUSED);
                typed_points.extend((points.is_some() || is_an_excuse).then_some((place, points)));
                if is_an_excuse && self.is_moodles() {
                    notes.push(format!(
                        "A worksheet cannot excuse {label}. Empty that cell before you \
                         upload it, and exclude the grade in Moodle."
                    ));
                }
            }
            let [new_grade, new_comments] = new;
            all.push([typed_grade.or(new_grade), typed_comments.or(new_comments)]);
        }

        notes.extend(strays);
        let (grades, people) = (counted(grades, "grade"), counted(self.people.len(), "row"));
        notes.push(format!("The gradebook gets {grades}, in {people}."));
        Filled {
            bytes: self.copy_with(&all),
            record: self.copy_with(&ours),
            typed: typed_points,
            notes,
        }
    }

    /// What to write for the person in this place, or why nothing is.
    fn cell<'a>(
        &self,
        place: usize,
        new: &'a Result<Grade, &str>,
        request: Request,
    ) -> Result<(&'a Grade, String), String> {
        let ((record, maximum), new) = (&self.rows[place], new.as_ref().map_err(|why| *why)?);
        let grade = new.share.map_or(EXCUSED.to_owned(), |share| maximum.grade(share));
        let old = record.text(Some(self.columns.grade));
        match old.to_lowercase().as_str() {
            "ex" => Err("they are excused".into()),
            _ if new.share.is_none() && self.is_moodles() => {
                Err("they are excused, which a worksheet cannot say. Exclude that grade in Moodle"
                    .into())
            }
            "n/a" => Err("the assignment is not theirs, or is marked anonymously".into()),
            _ if record.text(self.columns.can_change).eq_ignore_ascii_case("no") => {
                Err("the grade is locked".into())
            }
            _ if old.is_empty() || is_same_number(old, &grade) => Ok((new, grade)),
            _ if request.replace || new.is_teachers => Ok((new, grade)),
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
