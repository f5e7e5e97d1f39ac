//! Finds the people of a new roster among those whom the room knows. It never guesses.

use set_by_step::stage::Error;
use set_by_step_command::marking::roster::{Person, System, id, name};
use set_by_step_command::room::Student;
use similar::TextDiff;

/// Two names that have this share of their letters in common may be one name, misspelt.
const ALIKE: f32 = 0.65;
const MOST_DOUBTS_SHOWN: usize = 10;

/// What speaks for and against a row of the roster being a certain student.
struct Evidence {
    has_the_name: bool,
    /// `None` unless both have a login or an email address.
    has_the_login: Option<bool>,
    /// `None` unless both have a lasting ID from one system.
    has_the_id: Option<bool>,
}

type Test = fn(&Evidence, &Student) -> bool;

/// Each pairs off those who are left from the tests before it.
const TESTS: [Test; 4] = [
    |it, _| it.has_the_name && it.is_identified(),
    |it, _| it.is_identified(),
    |it, student| it.has_the_name && !it.is_contradicted() && !student.has_left(),
    |it, student| it.has_the_name && !it.is_contradicted() && student.listed.is_some(),
];

/// For each of `people`, their place among `students`, or `None` if they are new.
pub fn places(people: &[Person], students: &[Student]) -> Result<Vec<Option<usize>>, Error> {
    if !students.is_empty() && people.iter().any(is_anonymous) {
        return Err(refusal(
            "it has only Moodle's numbers, which change with each assignment. Use a roster with \
             names, or leave out --roster.",
        ));
    }
    let row = |person| students.iter().map(|student| Evidence::new(person, student)).collect();
    let evidence: Vec<Vec<Evidence>> = people.iter().map(row).collect();
    let mut places = vec![None; people.len()];
    let mut doubts: Vec<(usize, usize)> = Vec::new();

    for test in TESTS {
        let mut pairs = unpaired(&places, students.len());
        pairs.retain(|&(row, place)| test(&evidence[row][place], &students[place]));
        for &(row, place) in &pairs {
            let has_a_rival = pairs.iter().any(|other| (other.0 == row) != (other.1 == place));
            if has_a_rival || is_odd(&people[row], &students[place], &evidence[row], place) {
                doubts.push((row, place));
            }
        }
        pairs.into_iter().for_each(|(row, place)| places[row] = Some(place));
    }
    let mut rest = unpaired(&places, students.len());
    rest.retain(|&(row, place)| could_be(&people[row], &students[place], &evidence[row][place]));
    doubts.extend(rest);

    if !doubts.is_empty() {
        return Err(in_doubt(doubts.iter().map(|&(row, place)| (&people[row], &students[place]))));
    }
    let listed = students.iter().filter(|one| one.listed.is_some() && !one.has_left()).count();
    if listed > 1 && places.iter().all(Option::is_none) {
        return Err(refusal(
            "nobody on it is in this room. Another class needs a room of its own: give --room a \
             new folder.",
        ));
    }
    Ok(places)
}

/// Whether one name could be a correction of the other: they share a word, or most letters.
pub fn are_alike(one: &str, other: &str) -> bool {
    let (one, other) = (name::key(one), name::key(other));
    one.split('-').any(|word| other.split('-').any(|other| other == word))
        || TextDiff::from_chars(&one, &other).ratio() >= ALIKE
}

impl Evidence {
    fn new(person: &Person, student: &Student) -> Evidence {
        let names = name::keys(&person.name);
        let has_the_name =
            |known: &Person| name::keys(&known.name).iter().any(|it| names.contains(it));
        // A row that is as it was is still theirs, whatever the teacher has corrected since.
        let is_as_it_was = |listed: &&Person| {
            has_the_name(listed)
                && listed.logins == person.logins
                && lasting_id(listed) == lasting_id(person)
        };
        let known = student.listed.as_ref().filter(is_as_it_was).unwrap_or(&student.person);
        let same_login = |theirs: &String| {
            // A login says nothing against an email address.
            let of_its_kind =
                person.logins.iter().filter(|it| it.contains('@') == theirs.contains('@'));
            of_its_kind.map(|login| login.eq_ignore_ascii_case(theirs)).max()
        };
        let ids =
            lasting_id(known).zip(lasting_id(person)).filter(|_| known.system == person.system);
        Evidence {
            has_the_name: student.listed.iter().chain([&student.person]).any(has_the_name),
            has_the_login: known.logins.iter().filter_map(same_login).max(),
            has_the_id: ids.map(|(theirs, given)| theirs == given),
        }
    }

    fn is_identified(&self) -> bool {
        [self.has_the_login, self.has_the_id].contains(&Some(true))
    }

    fn is_contradicted(&self) -> bool {
        [self.has_the_login, self.has_the_id].contains(&Some(false))
    }
}

/// Each row that has no student yet, with each student who has no row.
fn unpaired(places: &[Option<usize>], students: usize) -> Vec<(usize, usize)> {
    let free: Vec<_> = (0..students).filter(|&place| !places.contains(&Some(place))).collect();
    let rows = (0..places.len()).filter(|&row| places[row].is_none());
    rows.flat_map(|row| free.iter().map(move |&place| (row, place))).collect()
}

/// Whether a pair that has passed a test is still not to be trusted. A column may have been sorted
/// by itself, an ID may be only the number of a row, and an address may have been given out again.
fn is_odd(person: &Person, student: &Student, row: &[Evidence], place: usize) -> bool {
    let it = &row[place];
    if it.has_the_name {
        return it.is_contradicted() && student.has_left();
    }
    let is_official = it.has_the_login == Some(true) || person.system == System::Canvas;
    row.iter().any(|other| other.has_the_name)
        || it.has_the_id == Some(false)
        || (student.has_left() || !is_official) && !are_alike(&person.name, &student.person.name)
}

/// Whether somebody who seems to be new could be this student, who seems not to be on the roster.
fn could_be(person: &Person, student: &Student, it: &Evidence) -> bool {
    match student.has_left() {
        true => it.has_the_name && !it.is_contradicted(),
        false if it.has_the_id == Some(false) => it.has_the_name,
        false => it.has_the_name || are_alike(&person.name, &student.person.name),
    }
}

/// Moodle's numbers do not last, and a login may only stand in for an ID.
pub fn lasting_id(person: &Person) -> Option<String> {
    let is_one = !person.id.is_empty() && !person.logins.contains(&person.id);
    (is_one && person.system != System::Moodle).then(|| id::key(&person.id).to_lowercase())
}

/// While marking is blind, Moodle calls everyone `Participant` and a number.
fn is_anonymous(person: &Person) -> bool {
    person.system == System::Moodle && person.name.ends_with(&person.id)
}

fn in_doubt<'a>(pairs: impl Iterator<Item = (&'a Person, &'a Student)>) -> Error {
    let described = |person: &Person| match person.email().filter(|email| *email != person.id) {
        Some(email) => format!("{}, {email},", person.label()),
        None => person.label(),
    };
    let question = |(person, student): (&Person, &Student)| {
        let left = if student.has_left() { " who has left, and" } else { "" };
        let (new, known, folder) = (described(person), described(&student.person), &student.folder);
        format!("\n  Is its {new} the room's {known}{left} whose folder is {folder}?")
    };
    let mut questions: Vec<String> = pairs.map(question).collect();
    if let more @ 1.. = questions.len().saturating_sub(MOST_DOUBTS_SHOWN) {
        questions.truncate(MOST_DOUBTS_SHOWN);
        questions.push(format!("\n  There are {more} more like these."));
    }
    refusal(&format!(
        "it leaves in doubt who is who.\n{}\n\n\
         Open the room without --roster, and settle it under Students. For the same person, Edit \
         gives them the roster's name, email address and ID, and Put back brings back one who has \
         left. For another person, Remove the one who has gone, and Add the new one. Namesakes \
         need an email address or an ID each, there and on the roster. Then give the roster again.",
        questions.concat()
    ))
}

fn refusal(why: &str) -> Error {
    Error::failed(format!("the roster was not taken, and nothing has changed: {why}"))
}
