//! The teacher's last word: a sheet of points and comments, each for a task or for a total.

use std::collections::HashMap;
use std::path::Path;

use set_by_step::stage::{Error, io};

use super::marks::EXCUSED;
use super::roster::{id, name};
use super::scheme::{Item, Points, Scheme};
use super::student::Student;
use super::table::Table;
use set_by_step_class::tasks::{Catalogue, Task};

const STUDENT: &[&str] = &["student", "name"];
const POINTS: &[&str] = &["points"];
const COMMENT: &[&str] = &["comment", "comments"];
const HEADINGS: &str = "student, task, points and comment";

/// What the teacher says of one mark.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Adjustment {
    /// What stands in place of the points that were earned.
    pub points: Option<Points>,
    /// It may be empty.
    pub comment: String,
    /// Whether the week is left out of the student's grade. Only a total can say so.
    pub is_excused: bool,
    /// Whether the points were typed into the marks' sheet.
    pub is_typed: bool,
}

/// By the place of the student, and the ID of the task or `None` for the total.
pub type Adjustments = HashMap<(usize, Option<&'static str>), Adjustment>;

/// Reads the sheet. Every row has to fit one student or group, and a task on the list.
pub fn read(path: &Path, students: &[Student], scheme: &Scheme) -> Result<Adjustments, Error> {
    parse(&io::read_file(path)?.text(), students, scheme).map_err(|fault| {
        Error::failed(format!("cannot use the adjustments in {}: {fault}.", path.display()))
    })
}

fn parse(text: &str, students: &[Student], scheme: &Scheme) -> Result<Adjustments, String> {
    let table = Table::find(text.as_bytes(), |records| {
        let has = |headings| records[0].find_any(headings).is_some();
        has(STUDENT) && (has(POINTS) || has(COMMENT))
    })?;
    let Table { headings, rows, .. } =
        table.ok_or(format!("it has to be a CSV file with the headings {HEADINGS}"))?;
    let columns = [STUDENT, &["task"], POINTS, COMMENT].map(|kind| headings.find_any(kind));
    // Points for a task under a misspelt heading would be taken for the total.
    let mut others = (0..headings.width()).filter(|&column| !columns.contains(&Some(column)));
    if let Some(other) = others.next().filter(|_| columns.contains(&None)) {
        let other = headings.text(Some(other));
        return Err(format!("it has the heading {other:?}, but not all of {HEADINGS}"));
    }

    let mut adjustments = Adjustments::new();
    for row in rows.iter().filter(|row| !row.text(Some(0)).starts_with('#')) {
        let on_its_line = |fault: String| format!("on line {}, {fault}", row.line);
        let [student, task, points, comment] = columns.map(|column| row.text(column));
        let item = item(task, scheme).map_err(on_its_line)?;
        let most = item.map_or(scheme.possible(), |item| item.worth);
        let is_excused = item.is_none() && points.eq_ignore_ascii_case(EXCUSED);
        let points =
            self::points(if is_excused { "" } else { points }, most).map_err(on_its_line)?;
        if points.is_some() && comment.parse::<u32>().is_ok() {
            let fault = "the comment is only a number. For a half point, write 2.5 and not 2,5";
            return Err(on_its_line(fault.to_owned()));
        }
        for place in places(student, students).map_err(on_its_line)? {
            if points.is_none() && !is_excused && comment.is_empty() {
                continue;
            }
            let known = adjustments.entry((place, item.map(|item| item.task.id()))).or_default();
            known.is_excused |= is_excused;
            if known.points.zip(points).is_some_and(|(old, new)| old != new)
                || known.is_excused && known.points.or(points).is_some()
            {
                let fault = format!("{student} has other points for this further up. Keep one row");
                return Err(on_its_line(fault));
            }
            known.points = known.points.or(points);
            if known.comment != comment {
                known.comment = format!("{} {comment}", known.comment).trim().to_owned();
            }
        }
    }
    Ok(adjustments)
}

/// The one student who is called `text`, or all the members of that group.
fn places(text: &str, students: &[Student]) -> Result<Vec<usize>, String> {
    let key = name::key(id::read(text));
    let is_called = |&place: &usize| !key.is_empty() && students[place].keys.contains(&key);
    let places: Vec<usize> = (0..students.len()).filter(is_called).collect();
    let is_of_the_group = |&place: &usize| {
        let student = &students[place];
        student.hand_in == students[places[0]].hand_in
            && student.group.as_deref().is_some_and(|group| name::key(group) == key)
    };
    match places[..] {
        [] => Err(format!(
            "no student is called {text:?}. Write the name as the marks have it; someone who \
             handed in nothing needs --roster"
        )),
        [first, second, ..] if !places.iter().all(is_of_the_group) => {
            let [first, second] = [first, second].map(|place| students[place].label());
            Err(format!("{text:?} could be {first:?} or {second:?}. Write one of those"))
        }
        _ => Ok(places),
    }
}

/// The task that `text` names, or `None` for the total.
fn item(text: &str, scheme: &Scheme) -> Result<Option<Item>, String> {
    let tasks: Vec<Task> = scheme.items.iter().map(|item| item.task).collect();
    match Catalogue::from(tasks).choose(text).as_deref() {
        Ok([task]) => Ok(scheme.items.iter().copied().find(|item| item.task == *task)),
        Ok(_) => Err(format!("{text:?} is more than one task. Give each a row")),
        Err(_) if text.is_empty() || text.eq_ignore_ascii_case("total") => Ok(None),
        Err(_) => {
            Err(format!("{text:?} is not on the list to mark. Give an ID, or none for the total"))
        }
    }
}

/// A sign is refused, since `-1` may mean one less, or less than none.
fn points(text: &str, most: Points) -> Result<Option<Points>, String> {
    match Points::read(text).filter(|&points| points <= most) {
        None if !text.is_empty() => Err(format!(
            "the points cannot be {text:?}. Give the mark itself, as a number from 0 to {most}"
        )),
        points => Ok(points),
    }
}
