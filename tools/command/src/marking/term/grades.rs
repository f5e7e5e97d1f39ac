//! Puts the term's grades into a copy of the teacher's gradebook.

use std::path::Path;

use set_by_step::stage::Error;

use super::index::Index;
use super::overview::Term;
use super::sheet::{Entry, Kind};
use crate::marking::gradebook::{Filled, Grade, Gradebook, Request};
use crate::marking::roster::{Person, System, id};
use crate::marking::scheme::Points;

/// The copy of the gradebook at `path`, to be written at `copy`.
pub fn fill(term: &Term, path: &Path, copy: &Path, request: Request) -> Result<Filled, Error> {
    let gradebook = Gradebook::read(path, request)?;
    let entries: Vec<Entry> = gradebook.people.iter().map(|person| entry(person, term)).collect();
    let places = Index::new(&term.records, &entries, Kind::Typed).places().map_err(|entry| {
        Error::failed(format!(
            "cannot tell which {} is which in {}. Give each sheet a column `account` with their \
             email addresses, as the gradebook has them.",
            entry.name,
            path.display()
        ))
    })?;
    let grade = |place: &Option<usize>| {
        let record = &term.records[place.ok_or("they are in none of the sheets")?];
        let share = if term.is_excused(record) { None } else { Some(term.share(record)?) };
        Ok(Grade { share, is_teachers: false, comments: None })
    };
    let grades: Vec<Result<Grade, &str>> = places.iter().map(grade).collect();
    let strays = (0..).zip(&term.records).filter(|(place, _)| !places.contains(&Some(*place)));
    let strays = strays.map(|(_, one)| format!("No row of the gradebook is {}'s.", one.label()));
    Ok(gradebook.fill(&grades, Points::near(100.0), strays.collect(), copy, request))
}

/// Of all that a gradebook knows someone by, their account is whichever the sheets have too.
fn entry(person: &Person, term: &Term) -> Entry {
    let id = Some(&person.id).filter(|_| person.system != System::Moodle);
    let all = || person.logins.iter().chain(id).map(|it| it.to_lowercase());
    let is_known = |it: &String| term.records.iter().any(|one| one.accounts.contains(&id::key(it)));
    let account = all().find(is_known).or(all().next()).unwrap_or_default();
    let id = id.cloned().unwrap_or_default();
    Entry { name: person.name.clone(), id, account, ..Entry::default() }
}
