//! Finds a room's students in a gradebook or a roster, however that has numbered them.

use set_by_step::stage::Error;

use super::RoomWeek;
use crate::marking::enrolment::Member;
use crate::marking::roster::{Person, Roster, System, id, name};
use crate::marking::student::{self, Student};
use crate::room;

impl RoomWeek {
    /// Everyone who gets a row. Until their history is read, each counts as having handed in work.
    pub fn students(
        &self,
        roster: Option<&Roster>,
        gradebook: &[Person],
    ) -> Result<Vec<Student>, Error> {
        let mut class: Vec<room::Student> =
            self.register.students_in(&self.week).cloned().collect();
        let mut is_listed = vec![true; class.len()];
        if let Some(listed) = roster.map(Roster::people) {
            let places = pair(&class, listed, "roster")?;
            for (student, place) in class.iter_mut().zip(&places) {
                let logins = place.iter().flat_map(|&place| listed[place].logins.clone());
                student.person.logins.extend(logins);
            }
            is_listed = places.iter().map(Option::is_some).collect();
            for place in (0..listed.len()).filter(|&place| !places.contains(&Some(place))) {
                class.push(room::Student { person: listed[place].clone(), ..Default::default() });
                is_listed.push(true);
            }
        }

        let mut students = Vec::new();
        for (at, place) in pair(&class, gradebook, "gradebook")?.into_iter().enumerate() {
            let (own, in_gradebook) = (&class[at], place.map(|it| (it, gradebook[it].clone())));
            let mut student = Student::enrolled(&Member::new(&own.person, in_gradebook));
            let joined = format!("joined in week {}", own.first_week);
            student.doubt = match is_listed[at] {
                false => Some("not on the roster".to_owned()),
                true => (self.week.number < own.first_week).then_some(joined),
            };
            (student.is_excused, student.has_a_draft) = (self.week.excuses(own), false);
            student.is_on_roster = Some(is_listed[at]);
            student.room_id.clone_from(&own.id);
            students.push(student);
        }
        student::sort(&mut students);
        students.iter_mut().enumerate().for_each(|(place, one)| one.hand_in = Some(place));
        Ok(students)
    }
}

/// The place of each of the `class` among the `others` in some `sheet`. The surest facts are tried
/// first, and whoever they settle is out of the question for the rest.
fn pair(
    class: &[room::Student],
    others: &[Person],
    sheet: &str,
) -> Result<Vec<Option<usize>>, Error> {
    let names: Vec<Vec<String>> = others.iter().map(|other| name::keys(&other.name)).collect();
    let has_name = |keys: &[String], at: usize| keys.iter().any(|key| names[at].contains(key));
    let has_login = |person: &Person, at: usize| {
        let logins = &others[at].logins;
        person.logins.iter().any(|own| logins.iter().any(|it| it.eq_ignore_ascii_case(own)))
    };
    let has_id = |person: &Person, at: usize| {
        let other = &others[at];
        person.system == other.system
            && !person.id.is_empty()
            && id::key(&person.id) == id::key(&other.id)
    };
    // Moodle's numbers say something only if they are those of the assignment that the room knows.
    let is_renumbered = class.iter().map(|one| &one.person).any(|person| {
        let keys = name::keys(&person.name);
        person.system == System::Moodle
            && (0..others.len()).any(|at| has_id(person, at) && !has_name(&keys, at))
    });

    let mut places: Vec<Option<usize>> = vec![None; class.len()];
    for fact in [Fact::Login, Fact::Id, Fact::Name, Fact::ListedName] {
        let free: Vec<usize> =
            (0..others.len()).filter(|&at| !places.contains(&Some(at))).collect();
        for (own, room::Student { person, listed, .. }) in class.iter().enumerate() {
            let keys: Vec<String> = match fact {
                _ if places[own].is_some() => continue,
                Fact::ListedName => listed.iter().flat_map(|it| name::keys(&it.name)).collect(),
                _ => name::keys(&person.name),
            };
            let fits = |&at: &usize| match fact {
                Fact::Login => listed.iter().chain([person]).any(|known| has_login(known, at)),
                Fact::Id => {
                    has_id(person, at)
                        && (person.system == System::Canvas
                            || !is_renumbered && has_name(&keys, at))
                }
                _ => has_name(&keys, at) && !are_two(person, &others[at]),
            };
            let fitting: Vec<usize> = free.iter().copied().filter(fits).collect();
            let Some(&first) = fitting.first() else { continue };
            let rival = places.iter().position(|&place| place == Some(first));
            let (who, there) = (person.label(), others[first].label());
            let doubt = match (fitting.get(1), rival) {
                (Some(&second), _) => {
                    format!(
                        "the room's {who} could be the {sheet}'s {there} or {}",
                        others[second].label()
                    )
                }
                (None, Some(rival)) => {
                    format!(
                        "the {sheet}'s {there} could be the room's {} or {who}",
                        class[rival].person.label()
                    )
                }
                (None, None) => {
                    places[own] = Some(first);
                    continue;
                }
            };
            let cure = "Give each the same email address in the room as there";
            return Err(Error::failed(format!("{doubt}. {cure}.")));
        }
    }
    Ok(places)
}

#[derive(Clone, Copy)]
enum Fact {
    Login,
    Id,
    Name,
    /// As the last roster had it, before the teacher corrected it.
    ListedName,
}

/// Whether namesakes who share no login are known to be two people.
fn are_two(a: &Person, b: &Person) -> bool {
    let are_canvass = a.system == System::Canvas && b.system == System::Canvas;
    are_canvass && a.id != b.id || a.email().is_some() && b.email().is_some()
}
