//! The names that Canvas gives to what it packs.

use std::collections::{HashMap, HashSet};

use super::layout::{Claim, Sender, is_number, narrow};
use super::level::{Kind, Level};
use crate::marking::enrolment::Member;
use crate::marking::roster::{Person, System, name};

/// The items of `level` that Canvas may have named, and the fault if one can be read in two ways.
pub fn claims(level: &Level, class: &[Member]) -> (Vec<Claim>, Option<String>) {
    let items = level.items.iter().filter(|&(_, &kind)| kind != Kind::Feedback);
    let all: Vec<Vec<Claim>> = items.map(|(item, _)| readings(item)).collect();
    let certain: HashMap<String, String> = (all.iter().filter(|readings| readings.len() == 1))
        .map(|only| (only[0].sender.id.clone(), only[0].sender.name.clone()))
        .collect();

    let (mut claims, mut fault) = (Vec::new(), None);
    for mut readings in all {
        if readings.len() > 1 {
            let known = |one: &Claim, is_theirs: fn(&Sender, &Person) -> bool| {
                class.iter().flat_map(Member::records).any(|person| is_theirs(&one.sender, person))
            };
            narrow(&mut readings, |one| known(one, |a, b| is_user(a, b) && is_named_after(a, b)));
            // A user has one name, on all their files.
            narrow(&mut readings, |one| certain.get(&one.sender.id) == Some(&one.sender.name));
            narrow(&mut readings, |one| !certain.contains_key(&one.sender.id));
            narrow(&mut readings, |one| known(one, is_user) || known(one, is_named_after));
            narrow(&mut readings, |one| !has_a_number_inside(&one.sender.name));
        }
        if let [first, second, ..] = &readings[..] {
            let (item, first, second) = (&first.item, &first.sender.id, &second.sender.id);
            fault = Some(format!(
                "'{item}' could be from Canvas's user {first} or its user {second}. Give Canvas's \
                 export with --roster or --gradebook. If both are in it, rename the file so that \
                 only two numbers stand side by side"
            ));
        }
        claims.extend(readings.into_iter().next());
    }
    if !could_be_canvass(level, &claims) {
        claims.clear();
    }
    (claims, fault)
}

/// Canvas packs files, though the teacher may have unpacked some. It gives each user one name.
fn could_be_canvass(level: &Level, claims: &[Claim]) -> bool {
    let mut names = HashMap::new();
    let mut files = claims.iter().filter(|one| level.items[&one.item] != Kind::Folder).peekable();
    files.peek().is_some()
        && files
            .all(|one| *names.entry(&one.sender.id).or_insert(&one.sender.name) == &one.sender.name)
}

/// Whether the names alone speak for Canvas, or `None` if they leave it open. A student's own
/// archive may happen to have numbers where Canvas puts them. That matters if it would leave other
/// work out, or would take two archives for one student's.
pub fn is_evident(level: &Level, claims: &[Claim]) -> Option<bool> {
    let claimed: HashSet<&String> = claims.iter().map(|one| &one.item).collect();
    let is_work = |kind: &Kind| [Kind::Folder, Kind::Archive].contains(kind);
    let leaves_work =
        level.items.iter().any(|(item, kind)| is_work(kind) && !claimed.contains(item));
    let has_a_sign =
        |one: &Claim| level.items[&one.item] == Kind::File || one.sender.is_late == Some(true);
    let archives = || claims.iter().filter(|one| level.items[&one.item] == Kind::Archive);
    let users: HashSet<&String> = archives().map(|one| &one.sender.id).collect();
    let files: HashSet<_> = archives().map(|one| (&one.sender.id, &one.attachment)).collect();
    if claims.iter().any(has_a_sign) || !users.is_empty() && users.len() == archives().count() {
        (!leaves_work).then_some(true)
    } else {
        // Canvas gives each file a number of its own.
        (claims.is_empty() || files.len() < archives().count()).then_some(false)
    }
}

/// Each way to read `lastfirst[_LATE]_USERID_FILEID_FILE` or `[LATE_]anon_ID_FILEID_FILE`.
fn readings(item: &str) -> Vec<Claim> {
    let words: Vec<&str> = item.split('_').collect();
    let with_id_at = |place: usize| {
        let (owner, id) = (&words[..place], words[place]);
        let (attachment, file) = match &words[place + 1..] {
            [page @ ("text.html" | "link.html")] => (None, (*page).to_owned()),
            [number, file @ ..] if is_number(number) && !file.is_empty() => {
                (Some((*number).to_owned()), file.join("_"))
            }
            _ => return None,
        };
        let (name, is_late) = match owner {
            ["anon"] => ("anon".to_owned(), false),
            ["LATE", "anon"] => ("anon".to_owned(), true),
            _ if !is_number(id) => return None,
            [name @ .., "LATE"] => (name.join("_"), true),
            name => (name.join("_"), false),
        };
        // Canvas writes a name in small letters, with no spaces.
        let is_canvas = !name.contains(|c: char| c.is_uppercase() || c.is_whitespace());
        let sender = Sender { is_late: Some(is_late), ..Sender::new(&name, id) };
        is_canvas.then(|| Claim { attachment, ..Claim::new(sender, item, &file) })
    };
    (1..words.len()).filter_map(with_id_at).collect()
}

/// Canvas takes the underscores from round a number inside a name.
fn has_a_number_inside(name: &str) -> bool {
    name.rsplit_once('_').is_some_and(|(start, _)| start.split('_').skip(1).any(is_number))
}

pub fn is_user(sender: &Sender, person: &Person) -> bool {
    person.system == System::Canvas && person.id == sender.id
}

/// Whether Canvas would make this sender's name of that person's.
pub fn is_named_after(sender: &Sender, person: &Person) -> bool {
    run_together(&person.name).contains(&name::key(&sender.name).replace('-', ""))
}

/// A name as Canvas might write it, with the last name first: `leeann` for `Lee, Ann` or `Ann Lee`.
pub fn run_together(full_name: &str) -> Vec<String> {
    let words = full_name.split_whitespace().map(|word| name::key(word).replace('-', ""));
    let words: Vec<String> = words.collect();
    if full_name.contains(',') || words.len() == 1 {
        return vec![words.concat()];
    }
    (1..words.len()).map(|last| words[last..].concat() + &words[..last].concat()).collect()
}
