//! Each student's way through the sheets, and what it means where they have no row.

use std::collections::BTreeMap;

use set_by_step::stage::Error;

use super::index::Index;
use super::sheet::{Entry, Kind, Outcome, Sheet};
use crate::marking::roster::{self, id, name};
use crate::marking::scheme::Points;

/// One student's term.
#[derive(Default)]
pub struct Record {
    pub name: String,
    pub id: String,
    /// The key of each account that they have had, and the first as it was written.
    pub accounts: Vec<String>,
    account: String,
    pub room_id: String,
    /// The keys of their names so far.
    pub keys: Vec<String>,
    /// Whether `id` has been the same in every week.
    pub id_lasts: bool,
    /// Whether any sheet says that they are a teacher or the like.
    pub is_staff: bool,
    /// For each sheet.
    pub outcomes: Vec<Outcome>,
}

/// A record for everyone who is in any sheet, and a sentence on any two who may be one person.
/// It fails where a row could be either of two students'.
pub fn join(sheets: &[Sheet]) -> Result<(Vec<Record>, Vec<String>), Error> {
    let mut records: Vec<Record> = Vec::new();
    // The weeks say the most about who is who, so they come first.
    let (typed, weeks): (Vec<usize>, Vec<usize>) =
        (0..sheets.len()).partition(|&at| sheets[at].kind == Kind::Typed);
    for &number in weeks.iter().chain(&typed) {
        let Sheet { name, kind, entries, .. } = &sheets[number];
        let places = Index::new(&records, entries, *kind).places().map_err(|entry| {
            Error::failed(format!(
                "cannot tell which {} is which in {name}. Take out a row that is there twice. For \
                 namesakes, give each sheet a column `account` that tells them apart, as their \
                 email addresses do.",
                entry.name
            ))
        })?;
        for (entry, place) in entries.iter().zip(places) {
            let place = place.unwrap_or_else(|| {
                records.push(Record::new(entry, sheets.len()));
                records.len() - 1
            });
            records[place].add(entry, number, *kind);
        }
    }
    let doubts = doubts(&records);
    explain_missing_rows(&mut records, sheets, &weeks);
    Ok((records, doubts))
}

/// A week that lists only hand-ins had none from a student who was there before it. A week that
/// lists the class is excused for one who came after it. Anything else would be a guess.
fn explain_missing_rows(records: &mut [Record], sheets: &[Sheet], weeks: &[usize]) {
    let mut known = Vec::new();
    for (place, record) in records.iter().enumerate() {
        let Some(first) = weeks.iter().position(|&week| record.is_in(week)) else { continue };
        let is_renamed =
            |week: usize| records.iter().any(|other| other.is_in(week) && other.may_be(record));
        for (at, &week) in weeks.iter().enumerate().filter(|(_, week)| !record.is_in(**week)) {
            match sheets[week].kind {
                Kind::HandIns if at > first => known.push((place, week, Outcome::Absent)),
                Kind::WholeClass if at < first && !is_renamed(week) => {
                    known.push((place, week, Outcome::Excused));
                }
                _ => {}
            }
        }
    }
    known.into_iter().for_each(|(place, week, outcome)| records[place].outcomes[week] = outcome);
}

/// A sentence on each name that has several rows, though never in one sheet.
fn doubts(records: &[Record]) -> Vec<String> {
    let mut by_name: BTreeMap<String, Vec<&Record>> = BTreeMap::new();
    records.iter().for_each(|one| by_name.entry(name::key(&one.name)).or_default().push(one));
    let doubt = |namesakes: Vec<&Record>| {
        let [first, second] = namesakes[..] else { return None };
        first.may_be(second).then(|| {
            let (first, second) = (first.label(), second.label());
            format!("{first} and {second} have a row each. If they are one person, give them one account.")
        })
    };
    by_name.into_values().filter_map(doubt).collect()
}

impl Record {
    fn new(entry: &Entry, sheets: usize) -> Record {
        let (name, id, outcomes) =
            (entry.name.clone(), entry.id.clone(), vec![Outcome::Unlisted; sheets]);
        Record { name, id, id_lasts: true, outcomes, ..Record::default() }
    }

    fn add(&mut self, entry: &Entry, sheet: usize, kind: Kind) {
        self.outcomes[sheet] = entry.outcome;
        self.keys.extend(name::keys(&entry.name));
        self.keys.dedup();
        self.is_staff |= entry.is_staff;
        self.accounts.extend((!entry.account.is_empty()).then(|| id::key(&entry.account)));
        self.accounts.dedup();
        if self.account.is_empty() {
            self.account.clone_from(&entry.account);
        }
        if !entry.room_id.is_empty() {
            self.room_id.clone_from(&entry.room_id);
        }
        // The weeks have the name and the ID as the school has them.
        if kind != Kind::Typed {
            self.id_lasts &= id::key(&self.id) == id::key(&entry.id);
            // A repository's name ends with the login, which is all of it that lasts.
            let is_a_repository = !entry.account.is_empty()
                && entry.name.to_lowercase().ends_with(&format!("-{}", entry.account));
            self.name.clone_from(if is_a_repository { &entry.id } else { &entry.name });
        }
    }

    fn is_in(&self, sheet: usize) -> bool {
        self.outcomes[sheet] != Outcome::Unlisted
    }

    /// Whether the two could be one person, whose name or account was corrected.
    fn may_be(&self, other: &Record) -> bool {
        let is_in_both = |sheet: usize| self.is_in(sheet) && other.is_in(sheet);
        (self.room_id.is_empty() || other.room_id.is_empty())
            && (self.account.is_empty() || other.account.is_empty() || self.name == other.name)
            && !(0..self.outcomes.len()).any(is_in_both)
    }

    /// What they are known by through the term. It may be empty.
    pub fn lasting_id(&self) -> &str {
        if self.id_lasts && !self.id.is_empty() { &self.id } else { &self.account }
    }

    pub fn label(&self) -> String {
        roster::label(&self.name, self.lasting_id())
    }

    /// The points of the sheets that have a mark.
    pub fn total(&self) -> Points {
        self.outcomes.iter().filter_map(Outcome::points).sum()
    }
}
