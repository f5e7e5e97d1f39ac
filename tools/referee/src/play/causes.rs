//! The common causes of a wrong description, which say more than the difference alone.

use set_by_step::set::{Card, Game};

use super::expected::{Action, Expected};
use crate::mistake::Mistake;

/// The lines that the assignments ask for.
const NAMES: [&str; 8] =
    ["table", "selected", "deck", "found", "status", "seed", "message", "sets"];

const SHIFT: &str = "Removing an item from a list changes the places of others. If you remove \
                     three, go from the highest place to the lowest.";

/// What to add to the words of a panic, if it came of removing what a list does not have.
pub fn of_a_panic(words: &str) -> Option<&'static str> {
    (words.contains("removal index") || words.contains("swap_remove index")).then_some(SHIFT)
}

/// Why the cards `selected` are not those expected, where the last action suggests a reason.
pub fn of_a_wrong_selection(expected: &Expected, selected: &[Card]) -> Option<String> {
    let Some((action @ (Action::Pick(_) | Action::PickPlace(_)), _)) = &expected.last else {
        return None;
    };
    if expected.taken.is_some() || expected.miss.is_some() {
        return Some(String::from("After a third card is picked, nothing is selected."));
    }
    let (&picked, earlier) = expected.selected.split_last()?;
    let is_letting_go = matches!(action, Action::Pick(card) if *card != picked);
    if is_letting_go
        || selected.contains(&picked)
        || !earlier.iter().all(|it| selected.contains(it))
    {
        return None;
    }
    let mut cause = format!(
        "`{action}` clicks where your `locate` puts that card. Do `locate` and the hit test agree \
         on where it is? Does `update` then select it, and `describe` give its code?"
    );
    if expected.size > Game::USUAL_SIZE {
        cause += &format!(
            "\nThe table has {} places now, and the hit test needs them all.",
            expected.size
        );
    }
    Some(cause)
}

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
        Some((Action::NewGame, _)) if shown.is_empty() => {
            let cause =
                "The table is empty. The key 0 should start a new game, even when one is over.";
            return Some(String::from(cause));
        }
        Some((Action::NewGame, before)) if shown.iter().all(|card| before.contains(card)) => {
            return (shown.len() == before.len()).then(|| {
                let seed = expected.seed;
                format!("The key 0 has kept the same deal. It should give that of seed {seed}.")
            });
        }
        Some((Action::NewGame, _)) | None => {}
        Some((_, before)) => {
            let taken = expected.taken.as_ref().map_or(&[][..], |three| three);
            let lost = before.iter().find(|card| !taken.contains(card) && !shown.contains(card));
            match (taken.iter().find(|card| shown.contains(card)), lost) {
                (Some(kept), Some(lost)) => {
                    return Some(format!(
                        "{kept} was picked and is still there, but {lost} has gone. {SHIFT}"
                    ));
                }
                (Some(kept), None) => {
                    return Some(format!(
                        "{kept} should have been taken, but is still on the table."
                    ));
                }
                (None, Some(lost)) => return Some(format!("{lost} was not picked, but has gone.")),
                (None, None) => {}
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
