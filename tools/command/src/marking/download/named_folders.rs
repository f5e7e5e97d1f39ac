//! Folders and archives that are named after their students, or after their repositories.

use std::collections::HashSet;

use super::archive::archive_stem;
use super::layout::{Claim, Sender, is_number};
use super::level::{Kind, Level};
use crate::marking::enrolment::Member;
use crate::marking::file_names;
use crate::marking::roster::name;
use set_by_step_class::tasks::Task;

/// Each folder and archive of `level` is the work of whoever it is named after. So is a file such
/// as `Ann Lee step1a.rs`.
pub fn claims<'a>(level: &'a Level, class: &[Member], tasks: &[Task]) -> Vec<Claim> {
    let is_listed = |name: &str| class.iter().any(|one| one.keys.contains(&name::key(name)));
    // Beside a folder that may hold the whole class, such a file is more likely the teacher's.
    let is_packed = |kind: &&Kind| [Kind::Folder, Kind::Archive].contains(kind);
    let is_beside_one = level.items.values().filter(is_packed).count() == 1;
    let author = |item: &'a str| {
        file_names::author(item, tasks).filter(|name| !is_beside_one || is_listed(name))
    };
    let claim = |(item, kind): (&'a String, &Kind)| {
        let (name, file) = match kind {
            Kind::Folder => (&item[..], ""),
            Kind::Archive => (archive_stem(item)?, &item[..]),
            Kind::File => (author(item)?, &item[..]),
            Kind::Feedback => return None,
        };
        Some(Claim::new(Sender::new(name, ""), item, file))
    };
    let mut claims: Vec<Claim> = level.items.iter().filter_map(claim).collect();

    let senders: HashSet<String> = claims.iter().map(|one| one.sender.name.clone()).collect();
    for claim in &mut claims {
        if let Some(first) = first_version(&claim.sender.name)
            && senders.contains(first)
            && !is_listed(&claim.sender.name)
        {
            *claim = Claim::new(Sender::new(first, ""), &claim.item, &claim.item);
        }
    }
    claims
}

/// `work` for `work v2`, `work (1)` and `work - Copy`.
fn first_version(name: &str) -> Option<&str> {
    let (start, last) = name.rsplit_once([' ', '_', '-'])?;
    let is_version = last.eq_ignore_ascii_case("copy")
        || last.strip_prefix(['v', 'V']).is_some_and(is_number)
        || matches!(last.as_bytes(), [b'(', b'1'..=b'9', b')']);
    is_version.then(|| start.trim_end_matches([' ', '_', '-']))
}

/// What stands before each login, by the name of the download. Classroom 50 calls that
/// `CLASS-ASSIGNMENT_submissions_TIME` or `CLASS-ASSIGNMENT-submissions`, and GitHub Classroom
/// `ASSIGNMENT-submissions`.
pub fn prefix_in_name(download: &str) -> Option<String> {
    let split = download.rsplit_once("_submissions_").or(download.rsplit_once("-submissions"));
    split.map(|(assignment, _)| format!("{assignment}-"))
}

/// Each `CLASS-ASSIGNMENT-` that several names all start with, the longest first.
pub fn common_prefixes(claims: &[Claim]) -> Vec<String> {
    let [first, _, ..] = claims else { return Vec::new() };
    let name = &first.sender.name;
    let prefixes = name.match_indices('-').skip(1).map(|(end, _)| &name[..=end]);
    let is_common = |prefix: &&str| claims.iter().all(|one| one.sender.name.starts_with(prefix));
    let mut prefixes: Vec<String> = prefixes.filter(is_common).map(str::to_owned).collect();
    prefixes.reverse();
    prefixes
}

/// The same claims, each with the login that follows `prefix` in its name. There are none unless
/// some name has that prefix.
pub fn with_logins(claims: &[Claim], prefix: &str) -> Vec<Claim> {
    let with_login = |claim: &Claim| {
        let name = &claim.sender.name;
        let login = name.strip_prefix(prefix).unwrap_or_default();
        Claim { sender: Sender::new(name, login), ..claim.clone() }
    };
    let claims: Vec<Claim> = claims.iter().map(with_login).collect();
    if claims.iter().any(|one| !one.sender.id.is_empty()) { claims } else { Vec::new() }
}
