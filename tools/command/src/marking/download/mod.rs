//! Reads what a teacher has downloaded, and sorts its files by who sent them.
//!
//! A `level` lists a folder, on disk or in an `archive`. `moodle`, `canvas` and `named_folders` each
//! say whose its items would be. That makes an `interpretation`, or reading, and `detect_layout`
//! takes one of those or refuses.

mod archive;
pub mod canvas;
mod clutter;
mod detect_layout;
mod entry;
mod interpretation;
mod layout;
mod level;
mod listing;
mod member;
mod moodle;
mod named_folders;
mod on_disk;
mod tar;
mod unpacking;
mod zip;

use std::collections::HashMap;
use std::path::Path;

use set_by_step::stage::Error;

pub use archive::{Format, format_of};
pub use detect_layout::Clues;
pub use entry::{Content, Entry};
pub use interpretation::HandIn;
use interpretation::Interpretation;
pub use layout::{Claim, Layout, Sender, narrow};
pub use level::{FEEDBACK_COMMENT, FEEDBACK_MARKER};
use level::{Kind, Level};
use on_disk::Links;
pub use unpacking::open_archives;

use super::enrolment::Member;

/// A folder or an archive of work.
pub struct Download {
    pub layout: Layout,
    /// Whether the teacher has said that all of it is one student's.
    pub is_one_students: bool,
    /// A sentence that names the layout, and says how many have handed in work.
    pub summary: String,
    /// In the order of the senders' names.
    pub hand_ins: Vec<HandIn>,
    /// The files of each of those. Their archives are still closed.
    pub entries: Vec<Vec<Entry>>,
    /// The files and folders that are nobody's.
    pub strays: Vec<String>,
}

impl Download {
    /// Takes everything at `path` for the work of one student.
    pub fn of_one_student(path: &Path, class: &[Member]) -> Result<Download, Error> {
        let level = open(path, Links::Never)?;
        let claim = Claim::new(Sender::new(&level.name, ""), &level.name, "");
        let reading = Interpretation::new(Layout::One, 0, vec![claim]).matched_with(class);
        if let Some(fault) = reading.fault {
            return Err(Error::failed(format!("{} was not marked, as {fault}.", path.display())));
        }
        Ok(Download {
            layout: Layout::One,
            is_one_students: true,
            summary: format!("{} is read as one student's work.", path.display()),
            hand_ins: reading.hand_ins,
            entries: vec![level.entries],
            strays: Vec::new(),
        })
    }

    /// Finds the students at `path`, or says why it cannot be sure of them.
    pub fn of_a_class(path: &Path, clues: &Clues) -> Result<Download, Error> {
        let (reading, mut levels) =
            detect_layout::detect(open(path, Links::FollowAtTop)?, clues)
                .map_err(|fault| Error::failed(format!("{} {fault}.", path.display())))?;
        let mut owners: HashMap<&str, (usize, &Claim)> = HashMap::new();
        for (place, hand_in) in reading.hand_ins.iter().enumerate() {
            owners.extend(hand_in.claims.iter().map(|claim| (&claim.item[..], (place, claim))));
        }

        let level = levels.swap_remove(reading.depth);
        let mut strays = Vec::new();
        for outer in &levels[..reading.depth] {
            let files = outer.items.iter().filter(|&(_, &kind)| kind == Kind::File);
            strays.extend(files.map(|(item, _)| format!("{}{item}", outer.path)));
        }
        let unclaimed = level.items.keys().filter(|item| !owners.contains_key(item.as_str()));
        strays.extend(unclaimed.map(|item| format!("{}{item}", level.path)));

        let mut entries: Vec<_> = reading.hand_ins.iter().map(|_| Vec::new()).collect();
        for entry in level.entries {
            let (item, below) = entry.path.split_once('/').unwrap_or((&entry.path, ""));
            if let Some(&(place, claim)) = owners.get(item) {
                let path = format!("{}/{below}", claim.file).trim_matches('/').to_owned();
                entries[place].push(Entry { path, ..entry });
            }
        }
        let place = path.join(&level.path).components().as_path().display().to_string();
        let summary = format!("{place} has {}.", reading.summary());
        let Interpretation { layout, hand_ins, .. } = reading;
        Ok(Download { layout, is_one_students: false, summary, hand_ins, entries, strays })
    }
}

fn open(path: &Path, links: Links) -> Result<Level, Error> {
    Level::open(path, links)
        .map_err(|fault| Error::failed(format!("cannot read {}: {fault}.", path.display())))
}
