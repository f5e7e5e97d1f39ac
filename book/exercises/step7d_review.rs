//! Look before you accept
//!
//! Somebody has changed `describe`, meaning only to add a `found:` line. Now its snapshot fails.
//! Run this to see the differences, as `cargo insta review` would show them. To accept them all
//! would make the test pass, and would keep a bug for ever.
//!
//! Review each changed line. Put the change that was meant into `SNAPSHOT`, and mend `describe`
//! for the one that was not.

// KIND: write the test
// MINUTES: 10
// HINT: Two lines differ. Which of them did the change set out to alter?
// HINT: Nobody meant to change the table, so the snapshot is right about that. Which of its cards
//   differ, and when are those dealt?
// HINT: The first twelve are dealt with `pop`. Which end of the deck do the next three come from?
// SINCE: 0.2
// NEAR MISS: `` for `"found: 1",`

use set_by_step::set::shuffled_deck;
use set_by_step::stage::Seed;

/// The accepted state for seed 1, a line at a time.
pub const SNAPSHOT: &[&str] = &[
    "table: 1GFS 2GSD 1BLS 3RFS 1BLD 2BSS 3BFO 2BLD 1GFD 1RSS 3BSD 2RFO",
    "deck: 66",
    // SOLUTION
    "found: 1",
    // HANDOUT: // To accept a new line, add it here.
];

/// The state of a game after its first three cards have been taken and replaced.
pub fn describe(seed: Seed) -> Vec<String> {
    let mut deck = shuffled_deck(seed, &[]);
    deck.reverse();
    let mut table: Vec<String> = Vec::new();
    for _ in 0..12 {
        if let Some(card) = deck.pop() {
            table.push(card.to_string());
        }
    }

    let mut found = 0;
    // SOLUTION
    for code in &mut table[..3] {
        // HANDOUT: deck.reverse();
        // HANDOUT: for code in &mut table[..3] {
        if let Some(card) = deck.pop() {
            *code = card.to_string();
        }
    }
    found += 1;

    vec![
        format!("table: {}", table.join(" ")),
        format!("deck: {}", deck.len()),
        format!("found: {found}"),
    ]
}

fn main() {
    let state = describe(Seed(1));
    for line in SNAPSHOT {
        let mark = if state.contains(&line.to_string()) { ' ' } else { '-' };
        println!("{mark} {line}");
    }
    for line in &state {
        if !SNAPSHOT.contains(&line.as_str()) {
            println!("+ {line}");
        }
    }
}
