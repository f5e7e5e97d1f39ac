//! The plain solver: try every move, and never look at a position twice.

use std::collections::HashSet;

use super::deal::Deal;
use super::hashing::Quick;
use super::rules::Position;

// ANCHOR: plain
/// Whether any line of play wins from `position`.
pub fn can_win(deal: &Deal, position: Position) -> bool {
    search(deal, position, &mut HashSet::default())
}

fn search(deal: &Deal, position: Position, seen: &mut HashSet<u64, Quick>) -> bool {
    if position.is_won() {
        return true;
    }
    // Had there been a win from a position that we have seen, the search would be over.
    let is_new = seen.insert(position.key());
    is_new && position.moves(deal).any(|step| search(deal, position.after(step), seen))
}
// ANCHOR_END: plain
