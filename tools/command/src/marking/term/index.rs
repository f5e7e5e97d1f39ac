//! Finds whose each row is, in a sheet or in a gradebook.
//!
//! Moodle numbers its participants afresh for each assignment, and a repository's name has the
//! assignment in it. So a room's own ID decides where both have one, then an account, then the name.

use std::collections::{HashMap, HashSet};

use super::records::Record;
use super::sheet::{Entry, Kind};
use crate::marking::download::{canvas, narrow};
use crate::marking::roster::{id, name};

/// The records so far and a sheet's rows, so arranged that a row is compared with only a few.
pub struct Index<'a> {
    records: &'a [Record],
    entries: &'a [Entry],
    is_typed: bool,
    /// Whether the sheet's room is one that the records know. A term may move to a new one.
    is_same_room: bool,
    /// The places of the records, under the key of each of their names, IDs and accounts.
    places: HashMap<String, Vec<usize>>,
    /// The key of each account in the sheet, and each of its rooms' IDs.
    accounts: HashSet<String>,
    /// Each name in the sheet, with the key of its ID.
    labels: HashSet<String>,
}

impl<'a> Index<'a> {
    pub fn new(records: &'a [Record], entries: &'a [Entry], kind: Kind) -> Index<'a> {
        let mut places: HashMap<String, Vec<usize>> = HashMap::new();
        for (place, record) in records.iter().enumerate() {
            let ids = [id::key(&record.id), record.room_id.clone()];
            let keys = record.keys.iter().chain(&ids).chain(&record.accounts);
            for key in keys.filter(|key| !key.is_empty()) {
                places.entry(key.clone()).or_default().push(place);
            }
        }
        let accounts = entries.iter().flat_map(|it| [id::key(&it.account), it.room_id.clone()]);
        let accounts = accounts.filter(|key| !key.is_empty()).collect();
        let labels = entries.iter().map(|entry| label_key(&entry.name, &entry.id)).collect();
        let is_same_room = entries.iter().any(|entry| places.contains_key(&entry.room_id));
        Index {
            records,
            entries,
            is_typed: kind == Kind::Typed,
            is_same_room,
            places,
            accounts,
            labels,
        }
    }

    /// For each row, the place of its record, if it has one. An error is a row that fits two, or
    /// that fits the same as another.
    pub fn places(&self) -> Result<Vec<Option<usize>>, &'a Entry> {
        let mut taken = vec![false; self.records.len()];
        let place = |entry: &'a Entry| match self.candidates(entry)[..] {
            [] => Ok(None),
            [place] if !std::mem::replace(&mut taken[place], true) => Ok(Some(place)),
            _ => Err(entry),
        };
        self.entries.iter().map(place).collect()
    }

    /// The places of all whose row `entry` could be.
    fn candidates(&self, entry: &Entry) -> Vec<usize> {
        let (records, keys) = (self.records, name::keys(&entry.name));
        let (id, account) = (id::key(&entry.id), id::key(&entry.account));
        let in_a_room = |record: &Record| {
            self.is_same_room && !entry.room_id.is_empty() && !record.room_id.is_empty()
        };
        let has_account = |record: &Record| record.accounts.contains(&account);
        let has_id = |record: &Record| {
            !id.is_empty() && id::key(&record.id) == id && (record.id_lasts || !self.is_typed)
        };
        let has_name = |record: &Record| {
            let run_together = |a: &str, b: &str| canvas::run_together(a).iter().any(|it| it == b);
            let is_canvass = || {
                run_together(&entry.name, &record.name) || run_together(&record.name, &entry.name)
            };
            keys.iter().any(|key| record.keys.contains(key)) || has_id(record) && is_canvass()
        };
        // A namesake in this sheet may have the better claim.
        let is_anothers = |record: &Record| {
            let has_their_label = || self.labels.contains(&label_key(&record.name, &record.id));
            record.accounts.iter().chain([&record.room_id]).any(|it| self.accounts.contains(it))
                || !record.id.is_empty() && id::key(&record.id) != id && has_their_label()
        };
        // What is typed may have another kind of account than the weeks, so only emails can differ.
        let differs =
            |other: &String| !self.is_typed || other.contains('@') && account.contains('@');
        let fits = |record: &Record| {
            if in_a_room(record) {
                return record.room_id == entry.room_id;
            }
            let has_another = !account.is_empty() && record.accounts.iter().any(differs);
            has_account(record) || !has_another && has_name(record) && !is_anothers(record)
        };
        let mut places: Vec<usize> = Vec::new();
        for key in keys.iter().chain([&id, &account, &entry.room_id]) {
            for &place in self.places.get(key).into_iter().flatten() {
                if !places.contains(&place) && fits(&records[place]) {
                    places.push(place);
                }
            }
        }
        narrow(&mut places, |&place| in_a_room(&records[place]));
        narrow(&mut places, |&place| has_account(&records[place]));
        narrow(&mut places, |&place| has_id(&records[place]));
        places
    }
}

fn label_key(name: &str, id: &str) -> String {
    format!("{name}\n{}", id::key(id))
}
