//! The names that Moodle gives to what it packs.

use super::layout::{Claim, Sender, is_number};
use crate::marking::roster::{Person, name};

/// Those of `items` that Moodle has named.
pub fn claims<'a>(items: impl Iterator<Item = &'a String>) -> Vec<Claim> {
    let claim = |item: &String| sender(item).map(|(sender, file)| Claim::new(sender, item, file));
    items.filter_map(claim).collect()
}

/// Reads `FULL NAME_123_assignsubmission_file_FILE`, and gives FILE too, which a folder lacks.
pub fn sender(item: &str) -> Option<(Sender, &str)> {
    let (owner, rest) = item.split_once("_assignsubmission_")?;
    let file = rest.split_once('_').map_or("", |(_plugin, file)| file);
    // Only the group of those who are in no group has no number.
    let (name, id) = owner.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((owner, ""));
    Some((Sender::new(name, id), file))
}

/// Whether `sender` is this participant of a worksheet. The number is not enough, since it could
/// be a group's. A site may add to the name or turn it round, and blind marking hides it.
pub fn is_participant(sender: &Sender, person: &Person) -> bool {
    sender.id == person.id && {
        let (sent, listed) = (name::key(&sender.name), name::key(&person.name));
        let is_blind = !sent.is_empty() && name::key(&person.participant).starts_with(&sent);
        is_blind || listed.split('-').all(|word| sent.split('-').any(|other| other == word))
    }
}

/// Whether Moodle would give the folder of `group` the name that `sender` has.
pub fn is_group(sender: &Sender, group: &str) -> bool {
    let cleaned = |text: &str| {
        let text = name::composed(text).replace('_', " ").replace(name::DROPPED_BY_MOODLE, "");
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    // It cleans the name as it has it for a web page.
    [group, &group.replace('&', "&amp;")].map(cleaned).contains(&cleaned(&sender.name))
}
