//! How two texts differ, line by line.

use std::time::Duration;

use serde::Serialize;
use similar::{ChangeTag, TextDiff};

/// After this, a difference is still true, but may not be the shortest.
const TIME_TO_COMPARE: Duration = Duration::from_millis(200);

/// A line of one text or of both.
#[derive(Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
pub enum Line {
    Same(String),
    Added(String),
    Removed(String),
}

/// What turns `old` into `new`. Two lines are the same if the `part` of them that matters is.
pub fn between(old: &str, new: &str, part: fn(&str) -> &str) -> Vec<Line> {
    let [old, new] = [old, new].map(|text| text.lines().collect::<Vec<_>>());
    let [old_parts, new_parts] =
        [&old, &new].map(|lines| lines.iter().copied().map(part).collect::<Vec<_>>());
    let difference =
        TextDiff::configure().timeout(TIME_TO_COMPARE).diff_slices(&old_parts, &new_parts);
    let lines = difference.iter_all_changes().filter_map(|change| {
        Some(match change.tag() {
            ChangeTag::Equal => Line::Same(old[change.old_index()?].to_owned()),
            ChangeTag::Insert => Line::Added(new[change.new_index()?].to_owned()),
            ChangeTag::Delete => Line::Removed(old[change.old_index()?].to_owned()),
        })
    });
    lines.collect()
}
