//! The common causes of a wrong description, which say more than the difference alone.

use set_by_step::set::Card;

use super::expected::{Action, Expected};
use crate::mistake::Mistake;

/// The lines that the assignments ask for.
const NAMES: [&str; 8] =
    ["table", "selected", "deck", "found", "status", "seed", "message", "sets"];

/// Whether the line `name`, which is wrong or missing, has run together with another.
pub fn run_together(description: &str, name: &str) -> Option<Mistake> {
    let lines = || description.lines().filter_map(|line| line.split_once(':'));
    let is_missing = |name: &&str| lines().all(|(start, _)| start.trim() != *name);
    lines().find_map(|(start, rest)| {
        let missing = NAMES.into_iter().filter(is_missing);
        let within = missing.filter_map(|name| Some((rest.find(&format!("{name}:"))?, name)));
        let (_, second) = within.filter(|&(_, it)| it == name || start.trim() == name).min()?;
        let gist = "Two lines of the description have run together.";
        let cure = format!("`{second}:` has to start a line, so end the one before it with `\\n`.");
        Some(Mistake::new(gist, format!("{gist}\n{cure}")))
    })
}

/// Why a table has the cards `shown`, of which those in `extra` should not be there.
pub fn of_wrong_cards(expected: &Expected, shown: &[Card], extra: &[Card]) -> Option<String> {
    match &expected.last {
        Some((Action::NewGame, before)) if shown.iter().all(|card| before.contains(card)) => {
            return (shown.len() == before.len()).then(|| {
                let seed = expected.seed;
                format!("The key 0 has kept the same deal. It should give that of seed {seed}.")
            });
        }
        Some((Action::NewGame, _)) | None => {}
        Some((_, before)) => {
            if let Some(card) = extra.iter().find(|card| before.contains(card)) {
                return Some(format!("{card} has just been taken, but is still on the table."));
            }
        }
    }
    let is_from_the_end =
        |card: &Card| expected.deck.iter().rev().take(extra.len()).any(|last| last == card);
    let is_dealt_instead = extra.len() >= 3 && shown.len() == expected.table.len();
    (is_dealt_instead && extra.iter().all(is_from_the_end)).then(|| {
        String::from(
            "You deal from the wrong end of the deck. Deal from the start of the shuffled list: \
             `pop` takes from its end.",
        )
    })
}
