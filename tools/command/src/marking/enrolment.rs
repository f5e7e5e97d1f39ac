//! The class as the roster and the gradebook have it, taken together.

use set_by_step::stage::Error;

use super::roster::{Person, Roster, System, name};

/// Someone who is in the class, whether or not they have handed anything in.
pub struct Member {
    /// As the roster has them or, if there is none, the gradebook.
    pub listed: Person,
    /// Their place among the gradebook's people, and what it says of them.
    pub in_gradebook: Option<(usize, Person)>,
    /// The key of all that they may be called: their name, that with their ID, and their logins.
    pub keys: Vec<String>,
}

/// Everyone on the `roster` or, if there is none, in the `gradebook`.
pub fn class(roster: Option<&Roster>, gradebook: &[Person]) -> Result<Vec<Member>, Error> {
    let in_gradebook = |place: usize| (place, gradebook[place].clone());
    let Some(roster) = roster else {
        let member = |place: usize| Member::new(&gradebook[place], Some(in_gradebook(place)));
        return Ok((0..gradebook.len()).map(member).collect());
    };
    let refuse = |fault: String| {
        Error::failed(format!("{fault}. Give both the same email address, or leave out --roster."))
    };
    let known: Vec<Known> = gradebook.iter().map(Known::new).collect();
    let mut taken: Vec<Option<&Person>> = vec![None; gradebook.len()];
    let mut class = Vec::new();
    for person in roster.people() {
        let places = Known::new(person).places_among(&known);
        if let [first, second, ..] = places[..] {
            let [who, a, b] = [person, &gradebook[first], &gradebook[second]].map(Person::label);
            return Err(refuse(format!("the roster's {who} could be the gradebook's {a} or {b}")));
        } else if let [place] = places[..]
            && let Some(other) = taken[place].replace(person)
        {
            let [who, a, b] = [&gradebook[place], other, person].map(Person::label);
            return Err(refuse(format!("the gradebook's {who} could be the roster's {a} or {b}")));
        }
        class.push(Member::new(person, places.first().copied().map(in_gradebook)));
    }
    Ok(class)
}

impl Member {
    pub fn new(listed: &Person, in_gradebook: Option<(usize, Person)>) -> Member {
        let mut member = Member { listed: listed.clone(), in_gradebook, keys: Vec::new() };
        let mut keys = Vec::new();
        for person in member.records() {
            let Known { names, logins, .. } = Known::new(person);
            keys.extend(names.iter().map(|name| name::key(&format!("{name} {}", person.id))));
            // A folder called `7` is not the work of Moodle's seventh participant.
            keys.extend((person.system == System::Other).then(|| name::key(&person.id)));
            keys.extend([person.folder()].into_iter().chain(names).chain(logins));
        }
        keys.retain(|key| !key.is_empty());
        member.keys = keys;
        member
    }

    /// What the gradebook says of them, and then what the roster does.
    pub fn records(&self) -> impl Iterator<Item = &Person> {
        self.in_gradebook.iter().map(|(_, person)| person).chain([&self.listed])
    }

    /// The record that has their number in Moodle or Canvas, if either has.
    pub fn official(&self) -> &Person {
        self.in_gradebook.as_ref().map_or(&self.listed, |(_, person)| person)
    }

    pub fn label(&self) -> String {
        self.official().label()
    }

    /// The group that a sheet of the teacher's own gives them.
    pub fn own_group(&self) -> Option<&str> {
        let (_, group) = self.listed.groups.first()?;
        (self.listed.system != System::Moodle).then_some(group)
    }

    /// What they have under this heading, which may be that of the groups.
    pub fn group(&self, column: &str) -> Option<&str> {
        let mut groups = self.records().flat_map(|person| &person.groups);
        groups.find(|(heading, _)| heading == column).map(|(_, group)| group.as_str())
    }
}

/// A person, with the keys of their name and their logins.
struct Known<'a> {
    person: &'a Person,
    names: Vec<String>,
    logins: Vec<String>,
}

impl Known<'_> {
    fn new(person: &Person) -> Known<'_> {
        let logins = person.logins.iter();
        let logins = logins.flat_map(|login| [login, login.split('@').next().unwrap_or_default()]);
        Known { person, names: name::keys(&person.name), logins: logins.map(name::key).collect() }
    }

    /// The places in `others` of those who have the same login or, failing that, the same name.
    fn places_among(&self, others: &[Known]) -> Vec<usize> {
        let has_name = |other: &Known| other.names.iter().any(|name| self.names.contains(name));
        let has_login = |other: &Known| {
            let is_ours = |a: &String| self.person.logins.iter().any(|b| a.eq_ignore_ascii_case(b));
            other.person.logins.iter().any(is_ours)
        };
        let has_both = |other: &Known| other.person.id == self.person.id && has_name(other);
        let tests: [&dyn Fn(&Known) -> bool; 3] = [&has_both, &has_login, &has_name];
        let passing = |test: &dyn Fn(&Known) -> bool| -> Vec<usize> {
            (0..others.len()).filter(|&place| test(&others[place])).collect()
        };
        tests.into_iter().map(passing).find(|places| !places.is_empty()).unwrap_or_default()
    }
}
