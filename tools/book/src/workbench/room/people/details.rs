//! What a teacher types of a student.

use serde::{Deserialize, Serialize};
use set_by_step::stage::{Error, quoted};
use set_by_step_command::marking::roster::{Person, System, name};
use set_by_step_command::room::Register;

use super::matching::lasting_id;

/// The most bytes in each. Any system allows a folder with a name of that length.
const LONGEST: usize = 200;

/// Only the name is needed.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    pub name: String,
    pub email: String,
    /// The school's or Canvas's, and never Moodle's.
    pub id: String,
}

impl Details {
    pub fn of(person: &Person) -> Details {
        let email = person.email().unwrap_or_default().to_owned();
        let id = lasting_id(person).map(|_| person.id.clone()).unwrap_or_default();
        Details { name: person.name.clone(), email, id }
    }

    /// The student at `place` with these details, or else a new person. It refuses any that
    /// could not be told from another student's.
    pub fn of_somebody_in(
        &self,
        register: &Register,
        place: Option<usize>,
    ) -> Result<Person, Error> {
        let new = self.tidied()?;
        let others = register.students.iter().enumerate();
        for (_, other) in others.filter(|(at, other)| Some(*at) != place && !other.has_left()) {
            new.tell_from(&Details::of(&other.person))?;
        }

        let mut person = place.map(|at| register.students[at].person.clone()).unwrap_or_default();
        let old = Details::of(&person);
        if new.email != old.email {
            person.logins.retain(|login| *login != old.email);
            person.logins.splice(..0, Some(new.email.clone()).filter(|email| !email.is_empty()));
        }
        // As on a roster, the email address stands in for a missing ID.
        if new.id != old.id || new.id.is_empty() && person.system != System::Moodle {
            if old.id.is_empty() || new.id.is_empty() {
                person.system = System::Other;
            }
            let id = Some(&new.id).filter(|id| !id.is_empty()).or(person.logins.first());
            person.id = id.cloned().unwrap_or_default();
        }
        person.name = new.name;
        Ok(person)
    }

    fn tidied(&self) -> Result<Details, Error> {
        let tidy =
            |text: &str| name::composed(&text.split_whitespace().collect::<Vec<_>>().join(" "));
        let [name, email, id] = [&self.name, &self.email, &self.id].map(|text| tidy(text));
        if [&name, &email, &id].iter().any(|text| text.len() > LONGEST) {
            Err(Error::usage(format!("that is too long. Keep each part within {LONGEST} bytes.")))
        } else if name::key(&name).is_empty() || name.contains(char::is_control) {
            Err(Error::usage("type the student's name."))
        } else if !email.is_empty() && (!email.contains('@') || email.contains(' ')) {
            Err(Error::usage(format!(
                "{} is no email address. Mend it, or leave it out.",
                quoted(&email)
            )))
        } else {
            Ok(Details { name, email, id })
        }
    }

    fn tell_from(&self, other: &Details) -> Result<(), Error> {
        let name = &other.name;
        let is_a_namesake = name::key(&self.name) == name::key(name);
        let has_the_email = self.email.eq_ignore_ascii_case(&other.email);
        if !self.id.is_empty() && self.id == other.id {
            Err(Error::usage(format!("that is the ID of {name}. Each student needs their own.")))
        } else if is_a_namesake && has_the_email && self.id == other.id {
            Err(Error::usage(format!(
                "there is a {name} in the class already. A namesake needs an email address or an \
                 ID of their own."
            )))
        } else {
            Ok(())
        }
    }
}
