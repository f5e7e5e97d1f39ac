//! Finds each student in each week.
//!
//! Moodle numbers its participants afresh for each assignment, and a repository's name has the
//! assignment in it. So an account decides where both rows have one, and the name where not.

use std::collections::BTreeMap;

use set_by_step::stage::Error;

use super::sheet::{Entry, Outcome, WeekSheet};
use crate::marking::download::{canvas, narrow};
use crate::marking::roster::{self, name};
use crate::marking::scheme::Points;

/// One student's term.
pub struct Record {
    pub name: String,
    id: String,
    account: String,
    /// The keys of their names so far.
    keys: Vec<String>,
    /// Whether `id` has been the same in every week.
    id_lasts: bool,
    /// For each week.
    pub weeks: Vec<Outcome>,
}

/// A record for everyone who is in any week. It fails where a row could be either of two students'.
pub fn join(weeks: &[WeekSheet]) -> Result<Vec<Record>, Error> {
    let mut records: Vec<Record> = Vec::new();
    for (number, week) in weeks.iter().enumerate() {
        let earlier = records.len();
        let mut taken = vec![false; earlier];
        for entry in &week.entries {
            let places = candidates(entry, week, &records[..earlier]);
            let place = match places[..] {
                [] => {
                    records.push(Record::new(entry, weeks.len()));
                    records.len() - 1
                }
                [place] if !std::mem::replace(&mut taken[place], true) => place,
                _ => {
                    return Err(Error::failed(format!(
                        "cannot tell which {} is which in {}. Mark each week with a --roster or a \
                         --gradebook that has their email addresses, or type something that tells \
                         them apart into the sheets' column `account`.",
                        entry.name, week.name
                    )));
                }
            };
            records[place].add(entry, number);
        }
    }
    Ok(records)
}

/// The places in `records` of all whose row `entry` could be.
fn candidates(entry: &Entry, week: &WeekSheet, records: &[Record]) -> Vec<usize> {
    let keys = name::keys(&entry.name);
    let has_account =
        |record: &Record| !entry.account.is_empty() && record.account == entry.account;
    let has_id = |record: &Record, entry: &Entry| !entry.id.is_empty() && record.id == entry.id;
    let has_name = |record: &Record| {
        let run_together = |a: &str, b: &str| canvas::run_together(a).iter().any(|it| it == b);
        let is_canvass =
            || run_together(&entry.name, &record.name) || run_together(&record.name, &entry.name);
        keys.iter().any(|key| record.keys.contains(key)) || has_id(record, entry) && is_canvass()
    };
    // A namesake in this week may have the better claim.
    let is_anothers = |record: &Record| {
        let is_theirs = |other: &Entry| {
            !other.account.is_empty() && other.account == record.account
                || other.name == record.name && has_id(record, other) && !has_id(record, entry)
        };
        week.entries.iter().any(is_theirs)
    };
    let fits = |&place: &usize| {
        let record = &records[place];
        let lacks_account = entry.account.is_empty() || record.account.is_empty();
        has_account(record) || lacks_account && has_name(record) && !is_anothers(record)
    };
    let mut places: Vec<usize> = (0..records.len()).filter(fits).collect();
    narrow(&mut places, |&place| has_account(&records[place]));
    narrow(&mut places, |&place| has_id(&records[place], entry));
    places
}

/// A sentence on each name that has several rows, though never in one week.
pub fn doubts(records: &[Record]) -> Vec<String> {
    let mut by_name: BTreeMap<String, Vec<&Record>> = BTreeMap::new();
    records.iter().for_each(|one| by_name.entry(name::key(&one.name)).or_default().push(one));
    let doubt = |namesakes: Vec<&Record>| {
        let [first, second] = namesakes[..] else { return None };
        let mut weeks = first.weeks.iter().zip(&second.weeks);
        weeks.all(|(a, b)| *a == Outcome::Absent || *b == Outcome::Absent).then(|| {
            let (first, second) = (first.label(), second.label());
            format!("{first} and {second} have a row each. If they are one person, give them one account.")
        })
    };
    by_name.into_values().filter_map(doubt).collect()
}

impl Record {
    fn new(entry: &Entry, weeks: usize) -> Record {
        let (name, id, weeks) =
            (entry.name.clone(), entry.id.clone(), vec![Outcome::Absent; weeks]);
        Record { name, id, account: String::new(), keys: Vec::new(), id_lasts: true, weeks }
    }

    fn add(&mut self, entry: &Entry, week: usize) {
        self.weeks[week] = entry.outcome;
        self.keys.extend(name::keys(&entry.name));
        self.id_lasts &= self.id == entry.id;
        if self.account.is_empty() {
            self.account.clone_from(&entry.account);
        }
        // A repository's name ends with the login, which is all of it that lasts.
        let login = entry.name.to_lowercase().ends_with(&format!("-{}", entry.account));
        self.name.clone_from(if login && !entry.account.is_empty() {
            &entry.id
        } else {
            &entry.name
        });
    }

    /// What they are known by through the term. It may be empty.
    pub fn lasting_id(&self) -> &str {
        if self.id_lasts && !self.id.is_empty() { &self.id } else { &self.account }
    }

    pub fn label(&self) -> String {
        roster::label(&self.name, self.lasting_id())
    }

    pub fn last(&self) -> Outcome {
        self.weeks.last().copied().unwrap_or(Outcome::Absent)
    }

    /// The points of the weeks that have a mark.
    pub fn total(&self) -> Points {
        self.weeks.iter().filter_map(Outcome::points).sum()
    }
}
