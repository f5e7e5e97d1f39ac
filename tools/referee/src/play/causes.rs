//! The common causes of a wrong description, which say more than the difference alone.

use set_by_step::set::{Card, Game};

use super::expected::{Action, Expected};
use crate::milestone::Milestone;
use crate::mistake::Mistake;

/// The lines that the assignments ask for.
const NAMES: [&str; 8] =
    ["table", "selected", "deck", "found", "status", "seed", "message", "sets"];

const SHIFT: &str = "Removing an item from a list changes the indices of others. If you remove \
                     three, go from the highest place to the lowest.";

/// What to add to the words of a panic, if it came of removing what a list does not have.
pub fn of_a_panic(words: &str) -> Option<&'static str> {
    (words.contains("removal index") || words.contains("swap_remove index")).then_some(SHIFT)
}

/// Why a program may never get past this moment, if it is one at which step 9's dealing has to stop.
pub fn of_no_end(game: &Expected) -> Option<&'static str> {
    let has_had_no_set = game.size > Game::USUAL_SIZE || game.sets().is_empty();
    (game.milestone == Milestone::Search && has_had_no_set).then_some(
        "This game comes to a table with no set, so look at the loop that deals more cards. Does \
         its search try every place, beyond the first 12 too? Does it stop when the deck is empty?",
    )
}

/// The rule that a wrong value in the line `name` has probably broken.
pub fn of_a_wrong_value(name: &str, expected: &Expected) -> Option<&'static str> {
    let is_new = matches!(expected.last, Some((Action::NewGame, _)));
    Some(match (name, expected.milestone) {
        ("found", _) if expected.miss.is_some() => "These three are no set, so they do not count.",
        ("seed", _) if is_new => "Store `seed.next()` in your state, as the new game's seed.",
        ("status", Milestone::Shuffling) => {
            "The game is over when no card is left on the table. An empty deck is not enough."
        }
        ("status", Milestone::Search) => {
            "The game is over only when both are true: the deck is empty, and the table has no set."
        }
        _ => return None,
    })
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
         on where it is? (The hit test is your code that finds the card under a click.) Does \
         `update` then select it, and `describe` give its code?"
    );
    if expected.size > Game::USUAL_SIZE {
        cause += &format!(
            "\nThe table has {} places now, and the hit test has to try them all.",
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
    let has_grown_too_far = expected.milestone == Milestone::Search
        && shown.len() > expected.table.len()
        && shown.len() == expected.table.len() + extra.len()
        && expected.deck.front().is_some_and(|next| extra.contains(next));
    if has_grown_too_far && let Some([a, b, c]) = expected.sets().first() {
        return Some(format!(
            "{a}+{b}+{c} is a set, so no more cards were needed. Does your search try every \
             place, up to the table's length?"
        ));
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
