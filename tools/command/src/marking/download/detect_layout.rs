//! The one rule: a download has one layout, which is decided once for all of it.
//!
//! Every way to read it is worked out. Those that find somebody on the roster are preferred, and
//! failing that, those that the names speak for. If two are left, the teacher has to choose.

use std::collections::BTreeSet;

use super::interpretation::Interpretation;
use super::layout::{Layout, narrow};
use super::level::Level;
use super::{canvas, moodle, named_folders};
use crate::marking::enrolment::Member;
use crate::marking::file_names::{self, PROJECT_FOLDERS};
use set_by_step_class::tasks::Task;

/// How many folders may lie round a whole download.
const DEEPEST: usize = 8;

/// What is known of a download, apart from the names in it.
pub struct Clues<'a> {
    /// It is empty if there is no roster.
    pub class: &'a [Member],
    /// Every task that a file could be named after.
    pub tasks: &'a [Task],
    /// The layout that the teacher has asked for.
    pub layout: Option<Layout>,
}

/// The only way to read the download that starts at `top`, and the levels that lead to its
/// students. An error finishes a sentence that starts with the download's name.
pub fn detect(top: Level, clues: &Clues) -> Result<(Interpretation, Vec<Level>), String> {
    let (mut readings, levels) = all_readings(top, clues);
    if let Some(layout) = clues.layout {
        readings.retain(|reading| reading.layout == layout);
        if readings.is_empty() {
            return Err(format!("does not have {layout}. Leave out --layout, or name another"));
        }
    }
    narrow(&mut readings, Interpretation::finds_anybody);
    if !readings.iter().any(Interpretation::finds_anybody) {
        narrow(&mut readings, |reading| reading.is_plausible);
        readings.truncate(if clues.layout.is_some() { 1 } else { readings.len() });
    }
    readings.dedup_by(|later, earlier| later.agrees_with(earlier));

    if readings.len() > 1 {
        let choices: String = readings.iter().map(|one| format!("\n- {}", one.choice())).collect();
        return Err(format!(
            "can be read in more than one way, so nobody was marked. It has:{choices}"
        ));
    }
    match readings.pop() {
        Some(Interpretation { fault: Some(fault), .. }) => {
            Err(format!("was not marked, as {fault}"))
        }
        Some(reading) => Ok((reading, levels)),
        None if levels.iter().any(Level::is_a_project) => {
            Err("is one student's project. Name the whole class's download, or add --one".into())
        }
        None => {
            Err("has nothing to mark. Name the whole class's download, or a folder that has a \
                     folder for each student"
                .into())
        }
    }
}

/// A folder that is all alone may be the only student's, or may have been put round the class.
fn all_readings(top: Level, clues: &Clues) -> (Vec<Interpretation>, Vec<Level>) {
    let mut levels = vec![top.with_target()];
    let mut alone: Vec<Interpretation> = Vec::new();
    let mut readings = loop {
        let (depth, level) = (levels.len() - 1, &levels[levels.len() - 1]);
        let readings = readings_of(level, depth, clues);
        let Some(item) = only_item(&readings).filter(|_| depth < DEEPEST) else { break readings };
        let Some(inner) = level.inside(item).filter(|_| !level.is_a_project()) else {
            break readings;
        };
        // Packing or unpacking adds a folder with the download's own name.
        if inner.name != level.name || readings.iter().any(Interpretation::finds_anybody) {
            alone.extend(readings.into_iter().filter(goes_by_folders));
        }
        levels.push(inner.with_target());
    };

    let last = &levels[levels.len() - 1];
    let is_a_class = |reading: &Interpretation| {
        let senders = reading.hand_ins.iter().map(|one| one.sender.name.as_str());
        let is_several = senders.filter(|name| !PROJECT_FOLDERS.contains(name)).count() > 1;
        reading.layout != Layout::Folders || is_several
    };
    if last.is_a_project() && alone.is_empty() {
        readings.clear();
    } else if !readings.iter().any(is_a_class) {
        alone.append(&mut readings);
    }
    // One student is called after the outermost folder, or the one that the roster has.
    narrow(&mut alone, Interpretation::finds_anybody);
    if let Some(mut student) = alone.into_iter().next() {
        let is_work =
            |item: &String| file_names::is_rust(item) || PROJECT_FOLDERS.contains(&&item[..]);
        let is_unnamed = |item: &&String| file_names::author(item, clues.tasks).is_none();
        let holds_work = last.is_a_project() || last.items.keys().filter(is_unnamed).any(is_work);
        let is_in_doubt = holds_work && readings.iter().all(|one| one.layout == Layout::Folders);
        student.is_plausible = readings.is_empty() || is_in_doubt;
        student.layout = if readings.is_empty() { student.layout } else { Layout::One };
        readings.push(student);
    }
    (readings, levels)
}

/// The folder or archive that is the only work at a level, unless Moodle or Canvas has named it.
fn only_item(readings: &[Interpretation]) -> Option<&str> {
    let folders = readings.iter().find(|reading| reading.layout == Layout::Folders)?;
    let [only] = folders.items()[..] else { return None };
    let has_named_it = |one: &Interpretation| !goes_by_folders(one) && one.items().contains(&only);
    (!readings.iter().any(has_named_it)).then_some(only)
}

fn goes_by_folders(reading: &Interpretation) -> bool {
    [Layout::Folders, Layout::Classroom].contains(&reading.layout)
}

/// Each layout that gives some of the items of `level` to somebody.
fn readings_of(level: &Level, depth: usize, clues: &Clues) -> Vec<Interpretation> {
    let reading = |layout, claims| Interpretation::new(layout, depth, claims);
    let unless_listed = |reading| Interpretation { is_plausible: false, ..reading };
    let named = named_folders::claims(level, clues.class, clues.tasks);

    let mut readings = vec![reading(Layout::Moodle, moodle::claims(level.items.keys()))];
    let people = clues.class.iter().flat_map(|member| member.records());
    let columns: BTreeSet<_> =
        people.flat_map(|one| &one.groups).map(|(column, _)| column).collect();
    for column in columns {
        let groups =
            unless_listed(reading(Layout::MoodleGroups, moodle::claims(level.items.keys())));
        readings.push(Interpretation { column: Some(column.clone()), ..groups });
    }
    let is_moodles = !readings[0].hand_ins.is_empty();

    let (claims, fault) = canvas::claims(level, clues.class);
    let is_canvass = canvas::is_evident(level, &claims);
    let is_plausible = !is_moodles && is_canvass != Some(false);
    readings.push(Interpretation { fault, is_plausible, ..reading(Layout::Canvas, claims) });
    let is_taken = is_moodles || is_canvass == Some(true);

    let prefix = named_folders::prefix_in_name(&level.name);
    let repositories =
        |prefix: &String| reading(Layout::Classroom, named_folders::with_logins(&named, prefix));
    let classroom = prefix.iter().map(repositories).find(|one| !one.hand_ins.is_empty());
    let renamed =
        if classroom.is_none() { named_folders::common_prefixes(&named) } else { Vec::new() };
    let is_plausible = !is_taken && classroom.is_none();
    readings.extend(classroom);
    readings.push(Interpretation { is_plausible, ..reading(Layout::Folders, named.clone()) });
    readings.extend(renamed.iter().map(repositories).map(unless_listed));

    readings.retain(|reading| !reading.hand_ins.is_empty());
    readings.into_iter().map(|reading| reading.matched_with(clues.class)).collect()
}
