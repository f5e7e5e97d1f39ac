//! A roster with headings: the teacher's own sheet, Moodle's worksheet or Canvas's export.

use super::person::{Person, System};
use super::{id, name, role};
use crate::marking::table::{Record, Table};

/// The headings that we know. Where a sheet has two of a kind, the earlier in its list counts.
pub const NAME: &[&str] = &["Full name", "Student name", "Student", "Name", "Names", "Students"];
const FIRST_NAME: &[&str] = &["First name", "Given name", "Forename", "First"];
const LAST_NAME: &[&str] = &["Last name", "Surname", "Family name", "Last"];
const ID: &[&str] = &["Identifier", "ID", "Student ID", "ID number", "Student number"];
const LOGINS: &[&str] =
    &["Email address", "Email", "SIS Login ID", "Login", "Login ID", "Username", "GitHub"];
const GROUP: &[&str] = &["Group", "Group name", "Team"];
const ROLE: &[&str] = &["Role", "Roles"];
/// How Moodle's status of a draft starts, in English, German, French, Spanish and Dutch.
const DRAFT: &[&str] = &["Draft (", "Entwurf (", "Brouillon (", "Borrador (", "Kladwerk ("];
/// Canvas's export has one of these, or else a row of the points possible.
const ONLY_IN_CANVAS: &[&str] = &["SIS User ID", "SIS Login ID"];

/// The people in `text`, if it has headings.
pub fn read(text: &str) -> Result<Option<Vec<Person>>, String> {
    let table = Table::find(text.as_bytes(), |records| {
        let headings = &records[0];
        let is_known = [NAME, FIRST_NAME, LAST_NAME, LOGINS].map(|kind| headings.find_any(kind));
        let is_several = headings.texts().filter(|text| !text.is_empty()).count() > 1;
        is_several && is_known.iter().any(Option::is_some) || is_moodles(records)
    })?;
    let Some(table) = table else { return Ok(None) };
    let columns = Columns::new(&table.headings, system_of(&table));
    table
        .rows
        .iter()
        .filter_map(|row| columns.person(row).transpose())
        .collect::<Result<_, _>>()
        .map(Some)
}

/// Moodle's headings are in the teacher's language, but under the first is always the word for a
/// participant and a number.
fn is_moodles(records: &[Record]) -> bool {
    let [headings, first, ..] = records else { return false };
    headings.width() > 2
        && !headings.text(Some(0)).contains(|c: char| c.is_ascii_digit())
        && is_participant(first.text(Some(0)))
}

/// Whether `identifier` is like `Participant 7` or `Teilnehmer/in7`, and not like `s123`.
fn is_participant(identifier: &str) -> bool {
    let word = identifier.trim_end_matches(|c: char| c.is_ascii_digit());
    word != identifier && word.len() > 4 && !word.contains(|c: char| c.is_ascii_digit())
}

fn system_of(table: &Table) -> System {
    let Table { headings, rows, .. } = table;
    let is_english = [NAME, FIRST_NAME, LAST_NAME].iter().any(|k| headings.find_any(k).is_some());
    let has_participants = rows.iter().all(|row| is_participant(row.text(Some(0))));
    let has_points = rows.iter().any(|row| row.find("Points Possible").is_some());
    if has_participants && (headings.find("Identifier").is_some() || !is_english) {
        System::Moodle
    } else if headings.find("ID").is_some()
        && (has_points || headings.find_any(ONLY_IN_CANVAS).is_some())
    {
        System::Canvas
    } else {
        System::Other
    }
}

/// Where a sheet keeps what it says of a person.
pub struct Columns<'a> {
    headings: &'a Record,
    system: System,
    id: Option<usize>,
    role: Option<usize>,
    names: Vec<Option<usize>>,
    /// `None` in a language that we do not know, where any column may have an email address.
    logins: Option<Vec<usize>>,
    /// In such a language, any column may have the groups too.
    groups: Vec<usize>,
}

impl Columns<'_> {
    /// The columns of a sheet that comes from `system`.
    pub fn new(headings: &Record, system: System) -> Columns<'_> {
        if system == System::Moodle && headings.find("Identifier").is_none() {
            // The names come next to the identifiers, unless marking is blind.
            let names = vec![Some(1).filter(|&next| headings.find("Status") != Some(next))];
            let groups = (2..headings.cells.len()).collect();
            return Columns {
                headings,
                system,
                id: Some(0),
                role: None,
                names,
                logins: None,
                groups,
            };
        }
        let names = match [FIRST_NAME, LAST_NAME].map(|kind| headings.find_any(kind)) {
            [Some(first), Some(last)] => vec![Some(first), Some(last)],
            [first, last] if headings.find("Name").is_some() => {
                vec![first, headings.find("Name"), last]
            }
            [first, last] => vec![headings.find_any(NAME).or(first).or(last)],
        };
        Columns {
            headings,
            system,
            id: headings.find_any(ID),
            role: headings.find_any(ROLE),
            names,
            logins: Some(LOGINS.iter().filter_map(|heading| headings.find(heading)).collect()),
            groups: headings.find_any(GROUP).into_iter().collect(),
        }
    }

    /// The person in `row`. Canvas's rows about the assignments have none, and nor has a comment.
    pub fn person(&self, row: &Record) -> Result<Option<Person>, String> {
        let (line, system, written) = (row.line, self.system, row.text(self.id));
        let mut logins: Vec<&str> = match &self.logins {
            Some(columns) => columns.iter().map(|&column| row.text(Some(column))).collect(),
            None => row.texts().filter(|text| text.contains('@') && !text.contains(' ')).collect(),
        };
        logins.retain(|login| !login.is_empty());
        let number = id::read(written);
        let (participant, id) = match system {
            System::Moodle => {
                number.split_at(number.find(char::is_numeric).unwrap_or(number.len()))
            }
            System::Other if number.is_empty() => ("", *logins.first().unwrap_or(&"")),
            _ => ("", number),
        };
        if system != System::Other && id.is_empty() || row.text(Some(0)).starts_with("# ") {
            return Ok(None);
        }

        let parts = self.names.iter().map(|&column| row.text(column));
        let name = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
        let name = [&name, written, id].into_iter().find(|name| !name.is_empty());
        let name = name.ok_or(format!("line {line} has no name. Give it one, or take it out"))?;
        let group = |&column: &usize| {
            (self.headings.text(Some(column)).to_owned(), row.text(Some(column)).to_owned())
        };
        let is_a_draft = |text: &str| DRAFT.iter().any(|start| text.starts_with(start));
        Ok(Some(Person {
            name: name::composed(name),
            id: id.to_owned(),
            decimals: written.strip_suffix(".0").unwrap_or(written)[number.len()..].to_owned(),
            system,
            participant: participant.to_owned(),
            logins: logins.into_iter().map(str::to_owned).collect(),
            groups: self.groups.iter().map(group).filter(|(_, group)| !group.is_empty()).collect(),
            is_staff: role::is_staff(name, row.text(self.role)),
            has_a_draft: system == System::Moodle && row.texts().any(is_a_draft),
            line,
        }))
    }
}
