//! Finds each student in each week.
//!
//! Moodle numbers its participants afresh for each assignment, and a repository's name has the
//! assignment in it. So an account decides where both rows have one, and the name where not.

use std::collections::{BTreeMap, HashMap, HashSet};

use set_by_step::stage::Error;

use super::sheet::{Entry, Outcome, WeekSheet};
use crate::marking::download::{canvas, narrow};
use crate::marking::roster::{self, id, name};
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
    /// Whether any week says that they are a teacher or the like.
    pub is_staff: bool,
    /// For each week.
    pub weeks: Vec<Outcome>,
}

/// A record for everyone who is in any week. It fails where a row could be either of two students'.
pub fn join(weeks: &[WeekSheet]) -> Result<Vec<Record>, Error> {
    let mut records: Vec<Record> = Vec::new();
    for (number, week) in weeks.iter().enumerate() {
        let mut taken = vec![false; records.len()];
        let index = Index::new(&records, week);
        let all: Vec<Vec<usize>> = week.entries.iter().map(|one| index.candidates(one)).collect();
        for (entry, places) in week.entries.iter().zip(all) {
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

/// The records so far and a week's rows, so arranged that a row is compared with only a few.
struct Index<'a> {
    records: &'a [Record],
    /// The places of the records, under the key of each of their names, their ID and their account.
    places: HashMap<String, Vec<usize>>,
    /// The key of each account in the week.
    accounts: HashSet<String>,
    /// Each name in the week, with the key of its ID.
    labels: HashSet<String>,
}

impl Index<'_> {
    fn new<'a>(records: &'a [Record], week: &WeekSheet) -> Index<'a> {
        let mut places: HashMap<String, Vec<usize>> = HashMap::new();
        for (place, record) in records.iter().enumerate() {
            let ids = [id::key(&record.id), id::key(&record.account)];
            for key in record.keys.iter().chain(&ids).filter(|key| !key.is_empty()) {
                places.entry(key.clone()).or_default().push(place);
            }
        }
        let accounts = week.entries.iter().map(|entry| id::key(&entry.account)).collect();
        let labels = week.entries.iter().map(|entry| label_key(&entry.name, &entry.id)).collect();
        Index { records, places, accounts, labels }
    }

    /// The places of all whose row `entry` could be.
    fn candidates(&self, entry: &Entry) -> Vec<usize> {
        let (records, keys) = (self.records, name::keys(&entry.name));
        let (id, account) = (id::key(&entry.id), id::key(&entry.account));
        let has_account =
            |record: &Record| !account.is_empty() && id::key(&record.account) == account;
        let has_id = |record: &Record| !id.is_empty() && id::key(&record.id) == id;
        let has_name = |record: &Record| {
            let run_together = |a: &str, b: &str| canvas::run_together(a).iter().any(|it| it == b);
            let is_canvass = || {
                run_together(&entry.name, &record.name) || run_together(&record.name, &entry.name)
            };
            keys.iter().any(|key| record.keys.contains(key)) || has_id(record) && is_canvass()
        };
        // A namesake in this week may have the better claim.
        let is_anothers = |record: &Record| {
            let has_their_label = || self.labels.contains(&label_key(&record.name, &record.id));
            !record.account.is_empty() && self.accounts.contains(&id::key(&record.account))
                || !record.id.is_empty() && !has_id(record) && has_their_label()
        };
        let fits = |record: &Record| {
            let lacks_account = account.is_empty() || record.account.is_empty();
            has_account(record) || lacks_account && has_name(record) && !is_anothers(record)
        };
        let mut places: Vec<usize> = Vec::new();
        for key in keys.iter().chain([&id, &account]) {
            for &place in self.places.get(key).into_iter().flatten() {
                if !places.contains(&place) && fits(&records[place]) {
                    places.push(place);
                }
            }
        }
        narrow(&mut places, |&place| has_account(&records[place]));
        narrow(&mut places, |&place| has_id(&records[place]));
        places
    }
}

fn label_key(name: &str, id: &str) -> String {
    format!("{name}\n{}", id::key(id))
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
        Record {
            name,
            id,
            account: String::new(),
            keys: Vec::new(),
            id_lasts: true,
            is_staff: false,
            weeks,
        }
    }

    fn add(&mut self, entry: &Entry, week: usize) {
        self.weeks[week] = entry.outcome;
        self.keys.extend(name::keys(&entry.name));
        self.keys.dedup();
        self.is_staff |= entry.is_staff;
        self.id_lasts &= id::key(&self.id) == id::key(&entry.id);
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
