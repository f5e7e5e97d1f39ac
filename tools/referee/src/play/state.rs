//! Reads what `describe` gave, and holds it to what was expected.

use set_by_step::set::{Card, Family, Feature, Game, Miss};
use set_by_step::stage::quoted;

use super::expected::{Action, Expected};
use super::{causes, requirements};
use crate::milestone::Milestone;
use crate::mistake::Mistake;
use crate::part::Part;

/// A program's `name: value` lines. Each method's error is a sentence for the learner.
pub struct State(pub String);

impl State {
    /// Says how this differs from `expected`, after a script that was meant to try `part`.
    ///
    /// Each of the later lines has a part of its own. They are read only if the table is right.
    pub fn compare(&self, expected: &Expected, part: Part) -> Vec<(Part, Mistake)> {
        let milestone = expected.milestone;
        let part = match expected.miss {
            Some(_) => Part::OnlySets,
            None if self.refused(expected).is_some() => Part::OnlySets,
            None if self.has_not_grown(expected) => Part::MoreByItself,
            None if matches!(expected.last, Some((Action::NewGame, _))) => Part::NewGame,
            None => part,
        };
        let in_line = |part: Part, name: &str, outcome: Result<(), String>| {
            let fault = outcome.err()?;
            let gist = match self.line(name) {
                Ok(_) => format!("`{name}:` is wrong when checking that {}.", part.name()),
                Err(_) => format!("The description does not have one line `{name}:`."),
            };
            Some((part, causes::run_together(&self.0, name).unwrap_or(Mistake::new(gist, fault))))
        };
        let with_value = |part: Part, name: &str, value: &dyn ToString| {
            let cause = causes::of_a_wrong_value(name, expected);
            let with_cause = |fault| match cause {
                Some(cause) if self.line(name).is_ok() => format!("{fault}\n{cause}"),
                _ => fault,
            };
            in_line(part, name, self.compare_line(name, &value.to_string()).map_err(with_cause))
        };
        if let Some(mistake) = in_line(part, "table", self.compare_table(expected)) {
            return vec![mistake];
        }

        let selecting = if part == Part::Deal { Part::Selecting } else { part };
        let mut mistakes = vec![in_line(selecting, "selected", self.compare_selected(expected))];
        if milestone >= Milestone::Shuffling {
            // What is left of the last game is the key's fault, if the counters are otherwise right.
            let counting = if part == Part::NewGame { part } else { Part::Counters };
            mistakes.push(with_value(counting, "deck", &expected.deck.len()));
            mistakes.push(with_value(counting, "found", &expected.found));
            mistakes.push(with_value(counting, "seed", &expected.seed));
        }
        if milestone == Milestone::Search {
            mistakes.push(in_line(Part::SetList, "sets", self.compare_sets(&expected.sets())));
        }
        if let Some(is_over) = expected.is_over() {
            let status = if is_over { "over" } else { "playing" };
            mistakes.push(with_value(requirements::ending(milestone), "status", &status));
        }
        if let Some(miss) = expected.miss {
            mistakes.push(in_line(Part::Reason, "message", self.compare_message(miss)));
        }
        mistakes.into_iter().flatten().collect()
    }

    /// Whether it has the right cards on the table, and the right ones selected.
    pub fn has_the_cards_of(&self, expected: &Expected) -> bool {
        self.compare_table(expected).is_ok() && self.compare_selected(expected).is_ok()
    }

    /// The table that a program starts with, where it may be any twelve cards.
    pub fn twelve_cards(&self) -> Result<Vec<Card>, String> {
        let cards: Vec<Card> = self.table()?.into_iter().flatten().collect();
        let mut different = sorted(cards.clone());
        different.dedup();
        match (cards.len(), different.len()) {
            (Game::USUAL_SIZE, Game::USUAL_SIZE) => Ok(cards),
            (Game::USUAL_SIZE, _) => {
                Err(format!("`table:` has a card twice: {}.", written(&cards, " ")))
            }
            (count, _) => {
                Err(format!("At the start, `table:` should have 12 cards, but has {count}."))
            }
        }
    }

    fn line(&self, name: &str) -> Result<&str, String> {
        let lines = self.0.lines().filter_map(|line| line.split_once(':'));
        match lines.filter(|&(found, _)| found.trim() == name).collect::<Vec<(&str, &str)>>()[..] {
            [(_, value)] => Ok(value.trim()),
            [] => Err(format!("`describe` gives no line that starts with `{name}:`.")),
            _ => Err(format!("`describe` gives more than one line that starts with `{name}:`.")),
        }
    }

    pub fn selected(&self) -> Result<Vec<Card>, String> {
        cards_in("selected", self.line("selected")?.split_whitespace())
    }

    pub fn table(&self) -> Result<Vec<Option<Card>>, String> {
        let place =
            |word: &str| if word == "--" { Ok(None) } else { card_in("table", word).map(Some) };
        self.line("table")?.split_whitespace().map(place).collect()
    }

    fn compare_line(&self, name: &str, expected: &str) -> Result<(), String> {
        let value = self.line(name)?;
        if value == expected { Ok(()) } else { Err(should_be(name, expected, value)) }
    }

    fn compare_selected(&self, expected: &Expected) -> Result<(), String> {
        let selected = match self.selected() {
            // A hole is no card, but its likeliest cause is that of a wrong card.
            Err(_) if self.line("selected")?.contains("--") => None,
            read => Some(sorted(read?)),
        };
        if selected == Some(sorted(expected.selected.clone())) {
            return Ok(());
        }
        let fault =
            should_be("selected", &written(&expected.selected, " "), self.line("selected")?);
        Err(match causes::of_a_wrong_selection(expected, &selected.unwrap_or_default()) {
            Some(cause) => format!("{fault}\n{cause}"),
            None => fault,
        })
    }

    /// The set that has just been picked, if the program has treated it as a miss.
    fn refused(&self, expected: &Expected) -> Option<[Card; 3]> {
        let set = expected.taken.filter(|_| expected.milestone >= Milestone::Rules)?;
        self.compare_line("found", &expected.found.to_string()).err()?;
        let (table, (_, before)) = (self.table().ok()?, expected.last.as_ref()?);
        before.iter().all(|&card| table.contains(&Some(card))).then_some(set)
    }

    /// Whether the table is right as far as it goes, but should have been given more cards unasked.
    fn has_not_grown(&self, expected: &Expected) -> bool {
        if expected.milestone != Milestone::Search || expected.size == Game::USUAL_SIZE {
            return false;
        }
        let (table, cards) = (self.table().unwrap_or_default(), expected.cards());
        (Game::USUAL_SIZE..expected.size).contains(&table.len())
            && table.iter().flatten().all(|card| cards.contains(card))
    }

    fn compare_table(&self, expected: &Expected) -> Result<(), String> {
        if let Some(set) = self.refused(expected) {
            let lines = set.map(|card| format!("\n    {card}  {}", card.words(Family::Blocks)));
            return Err(format!(
                "These three are a set, and were refused: they are still on the table.{}\n\
                 In each feature they are all the same, or all different.",
                lines.concat()
            ));
        }
        let (table, cards) = (self.table()?, expected.cards());
        let shown: Vec<Card> = table.iter().flatten().copied().collect();
        let without = |all: &[Card], others: &[Card]| -> Vec<Card> {
            all.iter().copied().filter(|card| !others.contains(card)).collect()
        };
        let (lacking, extra) = (without(&cards, &shown), without(&shown, &cards));
        let is_misplaced =
            |card: Card, places: &[usize]| places.iter().all(|&place| table[place] != Some(card));

        let fault = match (written(&lacking, " "), written(&extra, " ")) {
            (lacking, extra) if !lacking.is_empty() && !extra.is_empty() => {
                format!("These should be on the table: {lacking}\nThese should not be: {extra}")
            }
            (lacking, _) if !lacking.is_empty() => format!("The table should also have {lacking}."),
            (_, extra) if !extra.is_empty() => format!("The table should not have {extra}."),
            _ if shown.len() > cards.len() => String::from("A card is on the table twice."),
            _ if table.len() != expected.size => {
                let (size, holes) = (expected.size, expected.size - cards.len());
                format!("The table should have {size} places, with `--` in {holes} of them.")
            }
            _ => {
                match expected.table.iter().find(|dealt| is_misplaced(dealt.card, &dealt.places)) {
                    Some(dealt) => format!(
                        "{} is in the wrong place. Cards are dealt in order, and then stay where they are.",
                        dealt.card
                    ),
                    None => return Ok(()),
                }
            }
        };
        let fault = match expected.miss {
            Some(miss) => {
                format!(
                    "These three fail in {}, so they stay on the table.\n{fault}",
                    names(miss.features())
                )
            }
            None if self.has_not_grown(expected) => {
                let when = match table.len() {
                    Game::USUAL_SIZE if expected.found == 0 => " That goes for a first deal too.",
                    Game::USUAL_SIZE => " Look again after each set is taken.",
                    _ => " Three may not be enough, so use `while`, not `if`.",
                };
                format!("While the table has no set, it needs three more cards.{when}\n{fault}")
            }
            None => match causes::of_wrong_cards(expected, &shown, &extra) {
                Some(cause) => format!("{cause}\n{fault}"),
                None => fault,
            },
        };
        match extra.len() {
            Game::USUAL_SIZE.. => Err(fault),
            _ => Err(format!("{fault}\nYour table is: {}", cut_short(self.line("table")?))),
        }
    }

    fn compare_sets(&self, expected: &[[Card; 3]]) -> Result<(), String> {
        let read = |set: &str| cards_in("sets", set.split('+')).map(sorted);
        let listed: Vec<Vec<Card>> =
            self.line("sets")?.split_whitespace().map(read).collect::<Result<_, _>>()?;
        let sets: Vec<Vec<Card>> = expected.iter().map(|set| sorted(set.to_vec())).collect();
        for set in sets.iter().chain(&listed) {
            let fault = match listed.iter().filter(|&other| other == set).count() {
                _ if !set.is_sorted_by(|a, b| a != b) => {
                    "lists {}, which uses a card more than once"
                }
                _ if !sets.contains(set) => "lists {}, which is not a set on the table",
                0 => "leaves out {}",
                1 => continue,
                _ => "lists {} more than once",
            };
            return Err(format!(
                "`sets:` {}.",
                fault.replace("{}", &cut_short(&written(set, "+")))
            ));
        }
        Ok(())
    }

    fn compare_message(&self, miss: Miss) -> Result<(), String> {
        let message = self.line("message")?;
        let lower = message.to_lowercase().replace("color", "colour");
        let words: Vec<&str> = lower.split(|c: char| !c.is_alphabetic()).collect();
        let is_named = |feature: &Feature| {
            words.iter().any(|word| word.trim_end_matches('s') == feature.name())
        };
        let named = || Feature::ALL.into_iter().filter(is_named);
        if named().eq(miss.features()) {
            return Ok(());
        }
        Err(format!(
            "These three fail in {}. `message:` should name that, and no other feature.\n\
             Yours names {}: {}",
            names(miss.features()),
            names(named()),
            cut_short(message)
        ))
    }
}

fn names(features: impl Iterator<Item = Feature>) -> String {
    let names: Vec<&str> = features.map(Feature::name).collect();
    match &names[..] {
        [] => String::from("none"),
        [only] => only.to_string(),
        [rest @ .., last] => format!("{} and {last}", rest.join(", ")),
    }
}

fn card_in(name: &str, word: &str) -> Result<Card, String> {
    word.parse()
        .map_err(|_| format!("`{name}:` has {}, which is not a code like 3GSD.", quoted(word)))
}

fn cards_in<'a>(name: &str, words: impl Iterator<Item = &'a str>) -> Result<Vec<Card>, String> {
    words.map(|word| card_in(name, word)).collect()
}

fn sorted(mut cards: Vec<Card>) -> Vec<Card> {
    cards.sort_by_key(|card| card.index());
    cards
}

fn written(cards: &[Card], between: &str) -> String {
    cards.iter().map(Card::to_string).collect::<Vec<String>>().join(between)
}

fn should_be(name: &str, expected: &str, actual: &str) -> String {
    let shown = |value: &str| if value.is_empty() { String::from("empty") } else { quoted(value) };
    format!("`{name}:` should be {}, but is {}.", shown(expected), shown(actual))
}

/// The learner's text, with nothing in it that a terminal would obey.
fn cut_short(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(160).collect()
}
