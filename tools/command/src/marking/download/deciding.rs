//! The one rule: a download has one layout, which is decided once for all of it.
//!
//! Every way to read it is worked out. Those that find somebody on the roster are preferred, and
//! failing that, those that the names speak for. If two are left, the teacher has to choose.

use std::collections::BTreeSet;

use super::layout::{Layout, narrow};
use super::level::Level;
use super::reading::Reading;
use super::{Clues, canvas, folders, moodle};
use crate::marking::work::{PROJECT_FOLDERS, names};

/// How many folders may lie round a whole download.
const DEEPEST: usize = 8;

/// The only way to read the download that starts at `top`, and the levels that lead to its
/// students. An error finishes a sentence that starts with the download's name.
pub fn decide(top: Level, clues: &Clues) -> Result<(Reading, Vec<Level>), String> {
    let (mut readings, levels) = all_readings(top, clues);
    if let Some(layout) = clues.layout {
        readings.retain(|reading| reading.layout == layout);
        if readings.is_empty() {
            return Err(format!("does not have {layout}. Leave out --layout, or name another"));
        }
    }
    narrow(&mut readings, Reading::finds_anybody);
    if !readings.iter().any(Reading::finds_anybody) {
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
        Some(Reading { fault: Some(fault), .. }) => Err(format!("was not marked, as {fault}")),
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
fn all_readings(top: Level, clues: &Clues) -> (Vec<Reading>, Vec<Level>) {
    let mut levels = vec![top.with_target()];
    let mut alone: Vec<Reading> = Vec::new();
    let mut readings = loop {
        let (depth, level) = (levels.len() - 1, &levels[levels.len() - 1]);
        let readings = readings_of(level, depth, clues);
        let Some(item) = only_item(&readings).filter(|_| depth < DEEPEST) else { break readings };
        let Some(inner) = level.inside(item).filter(|_| !level.is_a_project()) else {
            break readings;
        };
        // Packing or unpacking adds a folder with the download's own name.
        if inner.name != level.name || readings.iter().any(Reading::finds_anybody) {
            alone.extend(readings.into_iter().filter(goes_by_folders));
        }
        levels.push(inner.with_target());
    };

    let last = &levels[levels.len() - 1];
    let is_a_class = |reading: &Reading| {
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
    narrow(&mut alone, Reading::finds_anybody);
    if let Some(mut student) = alone.into_iter().next() {
        let is_work = |item: &String| names::is_rust(item) || PROJECT_FOLDERS.contains(&&item[..]);
        let is_unnamed = |item: &&String| names::author(item, clues.tasks).is_none();
        let holds_work = last.is_a_project() || last.items.keys().filter(is_unnamed).any(is_work);
        let is_in_doubt = holds_work && readings.iter().all(|one| one.layout == Layout::Folders);
        student.is_plausible = readings.is_empty() || is_in_doubt;
        student.layout = if readings.is_empty() { student.layout } else { Layout::One };
        readings.push(student);
    }
    (readings, levels)
}

/// The folder or archive that is the only work at a level, unless Moodle or Canvas has named it.
fn only_item(readings: &[Reading]) -> Option<&str> {
    let folders = readings.iter().find(|reading| reading.layout == Layout::Folders)?;
    let [only] = folders.items()[..] else { return None };
    let has_named_it = |one: &Reading| !goes_by_folders(one) && one.items().contains(&only);
    (!readings.iter().any(has_named_it)).then_some(only)
}

fn goes_by_folders(reading: &Reading) -> bool {
    [Layout::Folders, Layout::Classroom].contains(&reading.layout)
}

/// Each layout that gives some of the items of `level` to somebody.
fn readings_of(level: &Level, depth: usize, clues: &Clues) -> Vec<Reading> {
    let reading = |layout, claims| Reading::new(layout, depth, claims);
    let unless_listed = |reading| Reading { is_plausible: false, ..reading };
    let named = folders::claims(level, clues.class, clues.tasks);
    if clues.is_a_room {
        return vec![reading(Layout::Room, named).matched_with(clues.class)];
    }

    let mut readings = vec![reading(Layout::Moodle, moodle::claims(level))];
    let people = clues.class.iter().flat_map(|member| member.records());
    let columns: BTreeSet<_> =
        people.flat_map(|one| &one.groups).map(|(column, _)| column).collect();
    for column in columns {
        let groups = unless_listed(reading(Layout::MoodleGroups, moodle::claims(level)));
        readings.push(Reading { column: Some(column.clone()), ..groups });
    }
    let is_moodles = !readings[0].hand_ins.is_empty();

    let (claims, fault) = canvas::claims(level, clues.class);
    let is_canvass = canvas::is_evident(level, &claims);
    let is_plausible = !is_moodles && is_canvass != Some(false);
    readings.push(Reading { fault, is_plausible, ..reading(Layout::Canvas, claims) });
    let is_taken = is_moodles || is_canvass == Some(true);

    let prefix = folders::prefix_in_name(&level.name);
    let repositories =
        |prefix: &String| reading(Layout::Classroom, folders::with_logins(&named, prefix));
    let classroom = prefix.iter().map(repositories).find(|one| !one.hand_ins.is_empty());
    let renamed = if classroom.is_none() { folders::common_prefixes(&named) } else { Vec::new() };
    let is_plausible = !is_taken && classroom.is_none();
    readings.extend(classroom);
    readings.push(Reading { is_plausible, ..reading(Layout::Folders, named.clone()) });
    readings.extend(renamed.iter().map(repositories).map(unless_listed));

    readings.retain(|reading| !reading.hand_ins.is_empty());
    readings.into_iter().map(|reading| reading.matched_with(clues.class)).collect()
}
