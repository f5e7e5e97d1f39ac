//! One way to read a whole download: who has sent what, and who they are on the roster.

use std::collections::{BTreeMap, BTreeSet};

use super::layout::{Claim, Layout, Sender, narrow};
use super::{canvas, moodle};
use crate::marking::enrolment::Member;
use crate::marking::roster::{Person, System, name};
use set_by_step_game::words::counted;

/// The most names that a message gives.
const MOST_NAMED: usize = 3;

/// What a download comes to, if it has some layout.
pub struct Interpretation {
    pub layout: Layout,
    /// How many folders down the students are.
    pub depth: usize,
    /// In the order of the senders' names.
    pub hand_ins: Vec<HandIn>,
    /// Whether the names alone speak for it, with no roster.
    pub is_plausible: bool,
    /// The heading of the roster's column that has the groups.
    pub column: Option<String>,
    /// Why it could give work to the wrong person, and the cure.
    pub fault: Option<String>,
}

/// All that one sender has sent.
pub struct HandIn {
    pub sender: Sender,
    pub claims: Vec<Claim>,
    /// The places in the class of those whose work it is: one, a whole group, or nobody.
    pub members: Vec<usize>,
}

impl Interpretation {
    pub fn new(layout: Layout, depth: usize, claims: Vec<Claim>) -> Interpretation {
        let mut by_sender = BTreeMap::new();
        for claim in claims {
            let sender = claim.sender.clone();
            let order = (sender.name.to_lowercase(), sender.name.clone(), sender.id.clone());
            let new = HandIn { sender, claims: Vec::new(), members: Vec::new() };
            by_sender.entry(order).or_insert(new).claims.push(claim);
        }
        let hand_ins = by_sender.into_values().collect();
        Interpretation { layout, depth, hand_ins, is_plausible: true, column: None, fault: None }
    }

    /// Finds each sender in `class`.
    pub fn matched_with(mut self, class: &[Member]) -> Interpretation {
        let mut taken: BTreeMap<usize, String> = BTreeMap::new();
        let mut faults = Vec::new();
        for HandIn { sender, members, claims } in &mut self.hand_ins {
            let (item, column) = (&claims[0].item, self.column.as_deref());
            *members = owners(self.layout, column, sender, class);
            let groups = members.iter().filter_map(|&place| class[place].group(column?));
            let rivals: BTreeSet<String> = match column {
                Some(_) => groups.map(str::to_owned).collect(),
                None => members.iter().map(|&place| class[place].label()).collect(),
            };
            if rivals.len() > 1 {
                let rivals = rivals.into_iter().collect::<Vec<_>>().join(" or of ");
                faults.push(format!("'{item}' could be the work of {rivals}"));
            }
            for &place in members.iter() {
                let both = taken.insert(place, item.clone()).map(|other| (other, &class[place]));
                faults.extend(both.map(|(other, member)| {
                    format!("both '{other}' and '{item}' could be the work of {}", member.label())
                }));
            }
        }
        let cure = match self.layout {
            Layout::Moodle | Layout::Canvas => {
                "Give that system's own sheet, which has its numbers, with --roster or --gradebook"
            }
            Layout::MoodleGroups => "Rename one of the groups, and download both files again",
            _ => {
                "Give each student one folder, and name a namesake's with their login or as \
                 NAME (ID), as --roster has them"
            }
        };
        self.fault = self.fault.or(faults.first().map(|fault| format!("{fault}. {cure}")));
        self
    }

    /// Every item that it gives to some sender.
    pub fn items(&self) -> Vec<&str> {
        self.hand_ins.iter().flat_map(|one| &one.claims).map(|claim| &claim.item[..]).collect()
    }

    /// Whether it gives any work to someone in the class.
    pub fn finds_anybody(&self) -> bool {
        self.hand_ins.iter().any(|one| !one.members.is_empty())
    }

    /// Whether it gives the same items to the same people as `other`.
    pub fn agrees_with(&self, other: &Interpretation) -> bool {
        self.finds_anybody() && self.outcome() == other.outcome()
    }

    fn outcome(&self) -> BTreeSet<(&str, &[usize])> {
        let mut outcome = BTreeSet::new();
        for HandIn { claims, members, .. } in &self.hand_ins {
            outcome.extend(claims.iter().map(|claim| (claim.item.as_str(), &members[..])));
        }
        outcome
    }

    /// The layout, and how many have handed in work.
    pub fn summary(&self) -> String {
        let noun = if self.layout == Layout::MoodleGroups { "group" } else { "student" };
        let column = self.column.as_ref().map(|column| format!(" (the column {column:?})"));
        let count = counted(self.hand_ins.len(), noun);
        format!("{}{}, with work from {count}", self.layout, column.unwrap_or_default())
    }

    /// The same with the first few names, and the flag that asks for it.
    pub fn choice(&self) -> String {
        let labels = self.hand_ins.iter().map(|one| format!("'{}'", one.sender.label()));
        let mut labels: Vec<String> = labels.take(MOST_NAMED).collect();
        labels.extend((self.hand_ins.len() > MOST_NAMED).then(|| "…".to_owned()));
        format!("{} ({}): add {}", self.summary(), labels.join(", "), self.layout.flag())
    }
}

/// The places in `class` of all whom `sender` could be. A system's own number settles it where the
/// roster has those. Otherwise the name has to be the same.
fn owners(layout: Layout, column: Option<&str>, sender: &Sender, class: &[Member]) -> Vec<usize> {
    let (name, login) = (name::key(&sender.name), name::key(&sender.id));
    let fits = |member: &Member| {
        let in_system = |system| member.records().find(|person| person.system == system);
        let is_called = |person: &Person| name::keys(&person.name).contains(&name);
        match layout {
            Layout::Moodle => match in_system(System::Moodle) {
                Some(person) => moodle::is_participant(sender, person),
                None => member.keys.contains(&name) && member.records().any(is_called),
            },
            Layout::MoodleGroups => (column.and_then(|column| member.group(column)))
                .is_some_and(|group| moodle::is_group(sender, group)),
            Layout::Canvas => match in_system(System::Canvas) {
                Some(person) => canvas::is_user(sender, person),
                None => member.records().any(|person| canvas::is_named_after(sender, person)),
            },
            Layout::Classroom => member.keys.contains(&login) || member.keys.contains(&name),
            Layout::Folders | Layout::One => member.keys.contains(&name),
        }
    };
    let mut owners: Vec<usize> = (0..class.len()).filter(|&place| fits(&class[place])).collect();
    if column.is_none() && !sender.id.is_empty() {
        narrow(&mut owners, |&place| class[place].listed.id == sender.id);
    }
    owners
}
