//! `history/latest`: where the log has got to, so that a save or a tick need not read all of it.
//!
//! It only saves time. If it is missing, or does not fit the log, it is worked out again.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom, Write};

use set_by_step::stage::Error;

use super::log::{self, Log, Place, Tree};
use super::record::{Digest, Fields, Record};
use super::{FOLDER, History, VERSIONS, VersionId};

const LATEST: &str = "history/latest";

/// The end of a log.
#[derive(Default)]
pub struct Head {
    /// The highest number that a version has had, or 0.
    pub last: VersionId,
    /// The last version that is the project as it stood, or 0.
    pub present: VersionId,
    /// The log's length in bytes.
    pub length: usize,
    /// How many versions it has.
    pub count: usize,
    /// Its length and its count when it was last thinned.
    pub thinned: (usize, usize),
    /// Whether the disk is known to have all of the project, which its making does not wait for.
    pub is_synced: bool,
    /// What each file holds, and where that is stored.
    pub files: BTreeMap<String, (Digest, Place)>,
}

impl Head {
    pub fn of(log: &Log) -> Head {
        let last = log.versions.last().map(|version| version.id).unwrap_or_default();
        let present = log.versions.iter().rfind(|version| version.is_the_project());
        // A file whose content is lost is left out, and so the next look stores it again.
        let stored =
            |(path, digest): (String, Digest)| Some((path, (digest, *log.places.get(&digest)?)));
        Head {
            last,
            present: present.map(|version| version.id).unwrap_or_default(),
            length: log.bytes.len(),
            count: log.versions.len(),
            thinned: log.thinned,
            is_synced: false,
            files: log.on_disk(last).into_iter().filter_map(stored).collect(),
        }
    }

    pub fn tree(&self) -> Tree {
        self.files.iter().map(|(path, &(digest, _))| (path.clone(), digest)).collect()
    }

    /// Reads what [`History::save_head`] wrote, and the digest of the log's end that it was for.
    fn parse(file: &[u8]) -> Option<(Head, Digest)> {
        let (_, mut fields) = Fields::of(file.strip_prefix(&log::heading()[..])?)?;
        let end = fields.digest()?;
        let mut head = Head {
            last: VersionId(fields.number::<u32>()?.into()),
            present: VersionId(fields.number()?),
            length: fields.number()?,
            count: fields.number::<u32>()? as usize,
            thinned: (fields.number()?, fields.number()?),
            is_synced: fields.number::<u8>()? == 1,
            files: BTreeMap::new(),
        };
        while !fields.is_empty() {
            let (path, digest) = (fields.text()?, fields.digest()?);
            head.files
                .insert(path, (digest, Place { line: fields.number()?, base: fields.number()? }));
        }
        Some((head, end))
    }
}

impl History {
    pub(super) fn head(&self) -> Result<Head, Error> {
        match self.saved_head() {
            Some((head, end)) if self.end_of_log(head.length) == Some(end) => Ok(head),
            _ => self.renew_head(&self.log()?),
        }
    }

    pub(super) fn renew_head(&self, log: &Log) -> Result<Head, Error> {
        let mut head = Head::of(log);
        // The number of a version that damage has taken is not given to another.
        let known = self.saved_head().map(|(old, _)| old.last).unwrap_or_default();
        head.last = head.last.max(known).max(self.verdicts()?.last_version());
        self.save_head(&head);
        Ok(head)
    }

    fn saved_head(&self) -> Option<(Head, Digest)> {
        Head::parse(&fs::read(self.project.join(LATEST)).ok()?)
    }

    /// Any thread may do this at any time, since a head says which log it is for.
    pub(super) fn save_head(&self, head: &Head) {
        let Some(end) = self.end_of_log(head.length) else { return };
        let mut record =
            Record::new("latest").number(end.0).number(head.last.0).number(head.present.0);
        for number in
            [head.length, head.count, head.thinned.0, head.thinned.1, head.is_synced.into()]
        {
            record = record.number(number as u64);
        }
        for (path, (digest, place)) in &head.files {
            record = record
                .text(path)
                .number(digest.0)
                .number(place.line as u64)
                .number(place.base as u64);
        }
        let mut file = log::heading();
        record.add_to(&mut file);
        if let Ok(mut draft) = tempfile::NamedTempFile::new_in(self.project.join(FOLDER))
            && draft.write_all(&file).is_ok()
        {
            let _ = draft.persist(self.project.join(LATEST));
        }
    }

    /// A digest of the log's first and last bytes, if it has this `length`.
    fn end_of_log(&self, length: usize) -> Option<Digest> {
        const ENOUGH: u64 = 200;
        let (mut log, mut ends) = (fs::File::open(self.project.join(VERSIONS)).ok()?, Vec::new());
        if log.metadata().ok()?.len() != length as u64 {
            return None;
        }
        for start in [0, (length as u64).saturating_sub(ENOUGH)] {
            log.seek(SeekFrom::Start(start)).ok()?;
            (&log).take(ENOUGH).read_to_end(&mut ends).ok()?;
        }
        Some(Digest::of(&ends))
    }

    /// The line of the log that starts at `start`.
    pub(super) fn line_at(&self, start: usize) -> Option<Vec<u8>> {
        let (mut log, mut line) = (fs::File::open(self.project.join(VERSIONS)).ok()?, Vec::new());
        log.seek(SeekFrom::Start(start as u64)).ok()?;
        BufReader::new(log).read_until(b'\n', &mut line).ok()?;
        Some(line)
    }
}
