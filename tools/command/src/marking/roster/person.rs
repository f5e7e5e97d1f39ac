//! One student on a roster, and what they are known by.

use super::name;

/// A student on a roster.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Person {
    /// Their name as the roster has it, with its accents composed.
    pub name: String,
    /// What the roster knows them by, if it has more than names.
    pub id: String,
    /// What a spreadsheet has put after `id`, unless that is `.0`. A room's folders are named with it.
    pub(crate) decimals: String,
    /// Whose number `id` is.
    pub system: System,
    /// Moodle's word for a participant, which is all their name while marking is blind.
    pub(crate) participant: String,
    /// Their email address and their logins.
    pub logins: Vec<String>,
    /// The heading and the text of each cell that may name their group.
    pub(crate) groups: Vec<(String, String)>,
    /// Whether they are a teacher or the like, who is not expected to hand anything in.
    pub(crate) is_staff: bool,
    /// Whether Moodle says that they have uploaded their work, but not submitted it.
    pub(crate) has_a_draft: bool,
    /// The line of the file that they are on.
    pub(crate) line: usize,
}

/// Who has numbered the students. One system's numbers mean nothing in another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum System {
    /// It numbers them afresh for each assignment.
    Moodle,
    /// Its numbers last.
    Canvas,
    /// The school, or the teacher.
    #[default]
    Other,
}

impl Person {
    /// Their name, with the ID that tells them from a namesake.
    pub fn label(&self) -> String {
        label(&self.name, &self.id)
    }

    /// Their email address, if the roster has one.
    pub fn email(&self) -> Option<&str> {
        self.logins.iter().map(String::as_str).find(|login| login.contains('@'))
    }

    /// A name for their folder that any system allows: small letters, digits and `-`. It does not
    /// depend on who else is in the class.
    pub fn folder(&self) -> String {
        name::key(&label(&self.name, &format!("{}{}", self.id, self.decimals)))
    }
}

pub(crate) fn label(name: &str, id: &str) -> String {
    let says_it =
        name.strip_suffix(id).is_some_and(|start| !start.ends_with(char::is_alphanumeric));
    if id.is_empty() || says_it { name.to_owned() } else { format!("{name} ({id})") }
}
