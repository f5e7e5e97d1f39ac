//! Who gets a row of marks: everyone in the class, and anyone else who has handed in work.

use super::download::{Claim, Download, HandIn, Layout, canvas};
use super::enrolment::Member;
use super::roster::{self, System, name};

/// Whose row it is.
#[derive(Clone, Default)]
pub struct Student {
    pub name: String,
    /// What the roster or the download knows them by. It may be empty.
    pub id: String,
    /// Whose number `id` is.
    pub system: System,
    /// What they are known by from week to week, which a number of Moodle's is not. It may be empty.
    pub account: String,
    /// A room's own name for them, which outlasts all the others. It is empty outside a room.
    pub room_id: String,
    /// Whether they are in the class, if anything lists it.
    pub is_on_roster: Option<bool>,
    /// Whether a room leaves this week out of their grade.
    pub is_excused: bool,
    /// `None` if nothing says.
    pub is_late: Option<bool>,
    /// Whether they are a teacher or the like, who cannot fall behind.
    pub is_staff: bool,
    /// Whether their work is still a draft in Moodle.
    pub has_a_draft: bool,
    /// The key of all that the teacher may call them.
    pub keys: Vec<String>,
    /// The place of their work in the download, if they have handed any in.
    pub hand_in: Option<usize>,
    /// The names of what they sent.
    pub claims: Vec<Claim>,
    /// Their place among the gradebook's people.
    pub in_gradebook: Option<usize>,
    /// Whether a worksheet of Moodle's says that `id` is their number, and not a group's.
    pub is_listed_by_moodle: bool,
    /// The group that handed in their work.
    pub group: Option<String>,
    /// What the teacher should know of how they were found.
    pub doubt: Option<String>,
    /// Whether, with no work under their own name, they may be in a group that has sent some.
    pub may_be_in_a_group: bool,
}

/// The students of a `download` and a `class`, in the order of their names.
pub fn all(download: &Download, class: &[Member]) -> Vec<Student> {
    let mut students: Vec<Student> = class.iter().map(Student::enrolled).collect();
    for (place, hand_in) in download.hand_ins.iter().enumerate() {
        for &member in &hand_in.members {
            students[member].take(place, hand_in, download.layout);
        }
        if hand_in.members.is_empty() {
            let mut student = Student::unlisted(hand_in, download.layout, class);
            student.take(place, hand_in, download.layout);
            students.push(student);
        }
    }
    if download.layout == Layout::Canvas {
        share_groups_work(&mut students, download, class);
    }
    // The rest of the class is not absent from one student's work.
    students.retain(|one| one.hand_in.is_some() || !download.is_one_students);
    sort(&mut students);
    students
}

/// Puts them in the order of their names.
pub fn sort(students: &mut [Student]) {
    students.sort_by_cached_key(|one| {
        (one.name.to_lowercase().replace('’', "'"), one.name.clone(), one.id.clone())
    });
}

impl Student {
    /// Their name, with the ID that tells them from a namesake.
    pub fn label(&self) -> String {
        roster::label(&self.name, &self.id)
    }

    /// Whether they are known to have handed nothing in.
    pub fn is_absent(&self) -> bool {
        self.hand_in.is_none() && !self.may_be_in_a_group
    }

    /// A member of the class, with no work so far.
    pub fn enrolled(member: &Member) -> Student {
        let (listed, official) = (&member.listed, member.official());
        let own_id = (listed.system == System::Other).then_some(&listed.id);
        let logins = member.records().flat_map(|person| &person.logins);
        let canvas_id = (official.system == System::Canvas).then_some(&official.id);
        let account = canvas_id.into_iter().chain(own_id).chain(logins).find(|id| !id.is_empty());
        Student {
            name: listed.name.clone(),
            id: official.id.clone(),
            system: official.system,
            account: account.cloned().unwrap_or_default(),
            keys: member.keys.iter().cloned().chain([name::key(&official.id)]).collect(),
            is_staff: member.records().any(|person| person.is_staff),
            has_a_draft: member.records().any(|person| person.has_a_draft),
            is_on_roster: Some(true),
            is_listed_by_moodle: official.system == System::Moodle,
            in_gradebook: member.in_gradebook.as_ref().map(|&(place, _)| place),
            ..Student::default()
        }
    }

    fn unlisted(hand_in: &HandIn, layout: Layout, class: &[Member]) -> Student {
        let sender = &hand_in.sender;
        let same_number = class.iter().map(Member::official).find(|person| {
            person.system == System::Moodle && layout == Layout::Moodle && person.id == sender.id
        });
        let doubt = match same_number {
            Some(other) => format!("not on the roster, where {} is {}", other.id, other.name),
            None => "not on the roster".to_owned(),
        };
        let doubt = (!class.is_empty()).then_some(doubt);
        let is_on_roster = (!class.is_empty()).then_some(false);
        Student { name: sender.name.clone(), doubt, is_on_roster, ..Student::default() }
    }

    fn take(&mut self, place: usize, hand_in: &HandIn, layout: Layout) {
        let sender = &hand_in.sender;
        let system = match layout {
            // A number that is not on the roster may be a group's.
            Layout::Moodle if self.doubt.is_none() => System::Moodle,
            Layout::Canvas => System::Canvas,
            _ => System::Other,
        };
        if layout == Layout::MoodleGroups && !hand_in.members.is_empty() {
            self.group = Some(sender.name.clone());
        } else if self.id.is_empty() || self.system == System::Other && system != System::Other {
            (self.id, self.system) = (sender.id.clone(), system);
        }
        if layout == Layout::Canvas || layout == Layout::Classroom && self.account.is_empty() {
            self.account.clone_from(&sender.id);
        }
        self.keys.extend([&sender.name, &self.label(), &self.id].map(|text| name::key(text)));
        (self.hand_in, self.claims) = (Some(place), hand_in.claims.clone());
        self.is_late = sender.is_late;
    }
}

/// Canvas gives a group's name to the file of the one member whose number it has, and its export
/// has no groups. So only the roster can say who the others are.
fn share_groups_work(students: &mut [Student], download: &Download, class: &[Member]) {
    let letters = |text: &str| name::key(text).replace('-', "");
    let mut has_unknown_group = false;
    for (place, HandIn { sender, members, .. }) in download.hand_ins.iter().enumerate() {
        let &[first] = &members[..] else { continue };
        let is_theirs = class[first].records().any(|person| {
            canvas::is_named_after(sender, person) || letters(&person.name) == sender.name
        });
        let group = class[first].own_group().filter(|it| letters(it) == letters(&sender.name));
        if let Some(group) = group {
            for (student, member) in students.iter_mut().zip(class) {
                if member.own_group() == Some(group)
                    && *student.hand_in.get_or_insert(place) == place
                {
                    (student.group, student.is_late) = (Some(group.to_owned()), sender.is_late);
                }
            }
        } else if !is_theirs {
            students[first].doubt = Some(format!("Canvas calls this work '{}'", sender.name));
            has_unknown_group = true;
        }
    }
    for student in students {
        student.may_be_in_a_group = has_unknown_group && student.hand_in.is_none();
    }
}
