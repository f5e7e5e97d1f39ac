//! Reads a room from before there was a register. Its one list of tasks becomes week 1.

use std::fs;
use std::path::Path;

use serde_json::Value;
use set_by_step::stage::{Error, io};

use super::{Register, Student, Week};
use crate::marking::roster::{Person, Roster};

pub const ROSTER: &str = ".room/roster.csv";
const TASKS: &str = ".room/tasks.txt";
const GIVEN: &str = ".room/given.txt";
/// It has a link under the name of each folder, even of those who have left.
const LINKS: &str = ".room/links.json";

pub fn read(folder: &Path) -> Result<Register, Error> {
    let roster = Roster::read(&folder.join(ROSTER))?;
    let text = |name| io::read_file(&folder.join(name)).map(|it| it.text()).unwrap_or_default();
    let ids_in = |name| text(name).split_whitespace().map(str::to_owned).collect::<Vec<_>>();
    let links: Value = serde_json::from_str(&text(LINKS)).unwrap_or_default();

    let student = |own_folder: String, person: Person| Student {
        // Until the server gives them a link, their folder tells them from the others.
        id: links["students"][&own_folder]["id"].as_str().unwrap_or(&own_folder).to_owned(),
        folder: own_folder,
        listed: Some(person.clone()),
        person,
        first_week: 1,
        has_a_project: true,
        ..Student::default()
    };
    let mut students: Vec<_> =
        roster.people().iter().map(|person| student(person.folder(), person.clone())).collect();
    for name in links["students"].as_object().into_iter().flat_map(|links| links.keys()) {
        if students.iter().all(|student| student.folder != *name) && folder.join(name).is_dir() {
            let person = Person { name: name.clone(), ..Person::default() };
            let leaver = student(name.clone(), person);
            students.push(Student { listed: None, last_week: Some(0), ..leaver });
        }
    }

    let tasks = ids_in(TASKS);
    let command = Some((tasks.clone(), None));
    let week = (!tasks.is_empty()).then(|| Week { number: 1, tasks, command, ..Week::default() });
    let (given, last_roster) = (ids_in(GIVEN), roster.rows());
    Ok(Register { students, weeks: Vec::from_iter(week), given, last_roster })
}

/// If one of these stays, no harm is done: they are read only where there is no register.
pub fn remove(folder: &Path) {
    for name in [ROSTER, TASKS, GIVEN] {
        let _ = fs::remove_file(folder.join(name));
    }
}
