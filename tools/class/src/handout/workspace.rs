//! Keeps `pixels` out of the workspace of a project from before part two.

use std::ops::Range;

use toml::de::{DeTable, DeValue};

use super::contents::EXCLUDE;

/// The student's `manifest`, if it has to change. All else in it stays as they wrote it.
pub fn without_pixels(manifest: &str) -> Option<String> {
    let document = DeTable::parse(manifest).ok()?;
    let workspace = document.get_ref().get("workspace")?;
    let list = |key: &str| workspace.get_ref().get(key);
    let place_in = |key: &str| -> Option<Range<usize>> {
        let mut items = list(key)?.get_ref().as_array()?.iter();
        let is_pixels = |item: &DeValue| item.as_str().is_some_and(|name| name == "pixels");
        items.find(|item| is_pixels(item.get_ref())).map(|item| item.span())
    };

    let mut text = manifest.to_owned();
    // `cargo new pixels` has made it a member.
    if let Some(Range { start, end }) = place_in("members") {
        let (before, after) = (&manifest[..start], &manifest[end..]);
        text = match after.trim_start().strip_prefix(',') {
            Some(after) => format!("{before}{}", after.trim_start()),
            None => format!("{}{after}", before.trim_end_matches([' ', ','])),
        };
    } else if place_in("exclude").is_some() {
        return None;
    } else if let Some(others) = list("exclude") {
        text.insert_str(others.span().start + 1, "\"pixels\", ");
    } else {
        manifest[workspace.span()].strip_prefix('[')?;
        let end_of_heading = manifest[workspace.span().start..].find('\n')?;
        text.insert_str(workspace.span().start + end_of_heading + 1, EXCLUDE);
    }
    // A workspace that is written in some unusual way is left alone.
    DeTable::parse(&text).ok()?;
    Some(without_pixels(&text).unwrap_or(text))
}

#[test]
fn only_the_lists_change() {
    let manifest = |lists: &str| format!("# Mine.\n[workspace] # Ours.\n{lists}\n[lints]\n");
    let wanted = "exclude = [\"pixels\"]\nmembers = [\"exercises\"]";
    for (old, new) in [
        ("members = [\"exercises\"]", wanted),
        ("members = [\"exercises\", \"pixels\"]", wanted),
        ("members = [ 'pixels', \"exercises\"]", &wanted.replace("[\"ex", "[ \"ex")),
        ("exclude = ['old']", "exclude = [\"pixels\", 'old']"),
    ] {
        assert_eq!(without_pixels(&manifest(old)), Some(manifest(new)));
        assert_eq!(without_pixels(&manifest(new)), None);
    }
}
