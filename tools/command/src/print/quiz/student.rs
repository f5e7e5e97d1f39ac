//! Whom the tests are for.

use std::path::Path;

use set_by_step::stage::{Error, io, quoted};

use crate::marking::roster::{Person, Roster};
use crate::print::font;
use crate::room::Register;

/// The most tests in one file.
const MOST_STUDENTS: usize = 500;

/// Whom a test is for.
pub struct Student {
    /// What stands at the top of their pages.
    pub heading: String,
    /// Whether that is only a number, so that they write their name themselves.
    pub needs_a_line: bool,
    /// It is blank if there is no roster.
    pub person: Person,
    /// A room's own ID for them. It is empty outside a room.
    pub room_id: String,
}

impl Student {
    /// Whoever gets the test with this number, from 1.
    pub fn numbered(number: usize) -> Student {
        let (heading, person) = (format!("Test {number}"), Person::default());
        Student { heading, needs_a_line: true, person, room_id: String::new() }
    }

    /// Everybody on a roster, or in a room's folder, in its order.
    pub fn all_on(roster: &Path) -> Result<Vec<Student>, Error> {
        let named = |heading: String, person: &Person, room_id: &str| {
            let (person, room_id) = (person.clone(), room_id.to_owned());
            Student { heading, needs_a_line: false, person, room_id }
        };
        let mut students: Vec<Student> = if Register::is_in(roster) {
            let room = Register::read(roster)?;
            room.present_students().map(|it| named(room.name_of(it), &it.person, &it.id)).collect()
        } else {
            Roster::read(roster)?.people().iter().map(|it| named(it.label(), it, "")).collect()
        };
        if students.len() > MOST_STUDENTS {
            return Err(Error::failed(format!(
                "the roster has more than {MOST_STUDENTS} people. Print a part of it at a time."
            )));
        }
        for (number, student) in (1..).zip(&mut students) {
            if !font::can_write(&student.heading) {
                io::remark(&format!(
                    "Our font cannot write {}. Theirs is Test {number}, with a line for the name.",
                    quoted(&student.heading)
                ));
                (student.heading, student.needs_a_line) = (Student::numbered(number).heading, true);
            }
        }
        Ok(students)
    }
}
