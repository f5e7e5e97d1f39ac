//! Cuts a failing script down to the least that still shows a fault.

use super::expected::Action;

/// Tries ever less of `actions`, until no line can be left out, nor any two or three in a row.
/// The last script that `fails` is the shortest.
pub fn shorten(mut actions: Vec<Action>, fails: &mut dyn FnMut(&[Action]) -> bool) {
    // Halving finds the line at which things go wrong in a few runs, however long the game.
    let (mut passing, mut failing) = (0, actions.len());
    while passing < failing {
        let middle = (passing + failing) / 2;
        if fails(&actions[..middle]) {
            failing = middle;
        } else {
            passing = middle + 1;
        }
    }
    actions.truncate(failing);

    loop {
        let cuts = (1..=3)
            .rev()
            .flat_map(|length| (length..=actions.len()).map(move |end| end - length..end));
        let mut shorter = cuts.map(|cut| [&actions[..cut.start], &actions[cut.end..]].concat());
        match shorter.find(|shorter| fails(shorter)) {
            Some(shorter) => actions = shorter,
            None => return,
        }
    }
}
