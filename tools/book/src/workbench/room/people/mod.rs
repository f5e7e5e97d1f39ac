//! Who joins the class, who leaves it, and what they are called.

mod details;
mod matching;
#[cfg(test)]
mod tests;

use std::mem;

use set_by_step::stage::Error;
use set_by_step_class::history::Time;
use set_by_step_command::marking::roster::{Person, Roster, name};
use set_by_step_command::room::{Register, Student};

use super::{links, weeks};
pub use details::Details;

/// Says whether the room has a folder of some name.
pub type HasFolder<'a> = &'a dyn Fn(&str) -> bool;

/// Brings the register into line with `roster`, and says what has changed. In any doubt about who
/// is who, it refuses.
pub fn take_a_roster(
    register: &mut Register,
    roster: &Roster,
    has_folder: HasFolder,
    now: Time,
) -> Result<Vec<String>, Error> {
    if roster.rows() == register.last_roster {
        return Ok(Vec::new());
    }
    follow_renamed_folders(register, roster, has_folder);
    let places = matching::places(roster.people(), &register.students)?;
    let (is_a_new_room, mut news) = (register.students.is_empty(), Vec::new());

    for place in (0..register.students.len()).filter(|&place| !places.contains(&Some(place))) {
        let student = &mut register.students[place];
        // Whoever was added on the teacher's page was never the roster's to remove.
        if student.listed.take().is_some() && !student.has_left() {
            news.push(format!("{} has left. Their work stays.", student.person.name));
            remove(register, place, now);
        }
    }
    let mut order = Vec::new();
    for (person, place) in roster.people().iter().zip(places) {
        let place = match place {
            Some(place) => {
                news.extend(bring_up_to_date(register, place, person, now));
                place
            }
            None => {
                let place = add(register, person.clone(), has_folder, now)?;
                news.extend((!is_a_new_room).then(|| has_joined(&register.students[place])));
                place
            }
        };
        let student = &mut register.students[place];
        student.listed = Some(person.clone());
        if is_a_new_room {
            student.first_week = 1;
        }
        order.push(student.id.clone());
    }
    let place_in_order = |one: &Student| order.iter().position(|id| *id == one.id);
    register.students.sort_by_key(|student| place_in_order(student).unwrap_or(usize::MAX));
    register.last_roster = roster.rows();
    Ok(news)
}

/// Adds somebody, with an ID and a folder that nobody has had. Gives their place in the register.
pub fn add(
    register: &mut Register,
    person: Person,
    has_folder: HasFolder,
    now: Time,
) -> Result<usize, Error> {
    let is_free = |folder: &String| {
        !has_folder(folder) && register.students.iter().all(|other| other.folder != *folder)
    };
    let plain = name::key(&person.name);
    let mut folders = [plain.clone()].into_iter().chain((2..).map(|n| format!("{plain}-{n}")));
    let (id, folder) = (links::new_id()?, folders.find(is_free).unwrap_or_default());
    let first_week = weeks::first_open(register, now);
    register.students.push(Student { id, folder, person, first_week, ..Student::default() });
    Ok(register.students.len() - 1)
}

/// Says from which week a newcomer counts, which the teacher may want to change.
pub fn has_joined(student: &Student) -> String {
    let (name, week) = (&student.person.name, student.first_week);
    format!(
        "{name} has joined. They are marked from week {week}, unless you excuse them under Weeks."
    )
}

/// Takes a student out of the class. They stay in the marks of the weeks that are over.
pub fn remove(register: &mut Register, place: usize, now: Time) {
    let last_week = weeks::first_open(register, now) - 1;
    register.students[place].last_week.get_or_insert(last_week);
}

/// Undoes [`remove`]. The weeks that they have missed meanwhile are excused.
pub fn put_back(register: &mut Register, place: usize, now: Time) {
    let first_open = weeks::first_open(register, now);
    let student = &mut register.students[place];
    let Some(last_week) = student.last_week.take() else { return };
    for week in register.weeks.iter_mut().take(first_open - 1).skip(last_week) {
        week.exceptions.entry(student.id.clone()).or_default().is_excused = true;
    }
}

/// Excuses a student from a week, or has it count for them, even if it was before they joined.
pub fn excuse(register: &mut Register, place: usize, number: usize, is_excused: bool) {
    let student = &mut register.students[place];
    for week in &mut register.weeks {
        if week.number == number || week.excuses(student) {
            let exception = week.exceptions.entry(student.id.clone()).or_default();
            exception.is_excused = week.number != number || is_excused;
        }
    }
    student.first_week = student.first_week.min(number);
}

/// Takes from `person` whatever the last roster did not say. So a name that the teacher has
/// corrected on their page stays corrected, and a roster with less in it loses nothing.
fn bring_up_to_date(
    register: &mut Register,
    place: usize,
    person: &Person,
    now: Time,
) -> Option<String> {
    let student = &mut register.students[place];
    let old = mem::replace(&mut student.person, person.clone());
    let (new, listed) = (&mut student.person, student.listed.as_ref());
    if listed.is_some_and(|listed| listed.name == new.name) {
        new.name = old.name.clone();
    }
    if new.logins.is_empty() || listed.is_some_and(|listed| listed.logins == new.logins) {
        new.logins = old.logins;
    }
    if new.id.is_empty() || listed.is_some_and(|listed| listed.id == new.id) {
        (new.id, new.system) = (old.id, old.system);
    }

    let (name, was_listed) = (new.name.clone(), listed.is_some());
    match student.has_left() {
        true if was_listed => Some(format!("{name} is on the roster, and stays removed.")),
        true => {
            put_back(register, place, now);
            Some(format!("{name} is back, with their work and their link."))
        }
        false => (old.name != name).then(|| format!("{} is now {name}.", old.name)),
    }
}

/// A teacher who has renamed a student's folder to fit a corrected name has said who that is.
fn follow_renamed_folders(register: &mut Register, roster: &Roster, has_folder: HasFolder) {
    let is_owned = |folder: &str| register.students.iter().any(|one| one.folder == folder);
    let mut found: Vec<&Person> = roster.people().iter().collect();
    found.retain(|person| has_folder(&person.folder()) && !is_owned(&person.folder()));
    let is_lost =
        |one: &&mut Student| one.has_a_project && !one.has_left() && !has_folder(&one.folder);
    let lost: Vec<_> = register.students.iter_mut().filter(is_lost).collect();
    let is_the_only = lost.len() == 1 && found.len() == 1;
    for student in lost {
        let is_theirs =
            |it: &&Person| is_the_only || matching::are_alike(&it.name, &student.person.name);
        if let [person] = &found.iter().copied().filter(is_theirs).collect::<Vec<_>>()[..] {
            (student.folder, student.person.name) = (person.folder(), person.name.clone());
            found.retain(|other| other != person);
        }
    }
}
