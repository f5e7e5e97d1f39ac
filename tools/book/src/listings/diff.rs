//! Lines up two lists.

use std::hash::Hash;

use similar::{Algorithm, capture_diff_slices};

/// Everything in `old` and `new`, in order. What has the same `key` in both is one pair, and what
/// goes comes before what takes its place.
pub fn align<'a, T, Key: Ord + Hash + Clone>(
    old: &'a [T],
    new: &'a [T],
    key: impl Fn(&'a T) -> Key,
) -> Vec<(Option<&'a T>, Option<&'a T>)> {
    let [old_keys, new_keys] = [old, new].map(|list| list.iter().map(&key).collect::<Vec<_>>());
    let steps = capture_diff_slices(Algorithm::Myers, &old_keys, &new_keys);
    let changes = steps.iter().flat_map(|step| step.iter_changes(&old_keys, &new_keys));
    changes
        .map(|change| (change.old_index().map(|i| &old[i]), change.new_index().map(|i| &new[i])))
        .collect()
}
