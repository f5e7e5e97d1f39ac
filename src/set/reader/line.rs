//! The cards on a line. Codes, barred cards and words are all a run of values, four to a card.

use super::words::{self, Value};
use crate::set::{Card, Feature};
use crate::stage::{Error, quoted};

// ANCHOR: cards_on
/// The cards on a line. None may be left unfinished at its end.
pub fn cards_on(line: &str) -> Result<Vec<Card>, Error> {
    let mut cards = Vec::new();
    let mut draft = Draft::default();
    for word in words::words(without_list_mark(words::without_comment(line))) {
        if draft.filled() == 0 && is_filler(word) {
            continue;
        }
        let values = words::meaning(word).map(|value| vec![value]);
        let values = values.or_else(|| words::letters(word, draft.filled_in_order()?));
        for value in values.ok_or_else(|| draft.unknown(word))? {
            cards.extend(draft.add(value, word)?);
        }
    }
    if draft.filled() == 0 { Ok(cards) } else { Err(draft.unfinished()) }
}
// ANCHOR_END: cards_on

/// Whether `text` may have been meant as a card: three of a card's four parts are there.
pub fn resembles_a_card(text: &str) -> bool {
    let mut named = [false; 4];
    for word in words::words(text) {
        for feature in Feature::ALL {
            named[feature as usize] |= digit_in(word, feature).is_some();
        }
        let fits = |&(letter, feature): &(char, Feature)| feature.digit_of(letter).is_some();
        let may_be_a_code = word.len() <= 5 || word.starts_with(['1', '2', '3']);
        if may_be_a_code && word.chars().zip(Feature::ALL).filter(fits).count() >= 3 {
            return true;
        }
    }
    named.into_iter().filter(|&is_named| is_named).count() >= 3
}

/// The digit that `word` gives to a feature that is known already, by name or by letter.
pub fn digit_in(word: &str, feature: Feature) -> Option<usize> {
    match words::meaning(word) {
        Some(value) => (value.feature == feature).then_some(value.digit),
        None => feature.digit_of(word.parse().ok()?),
    }
}

/// `line` without the `1.` or `a)` of a numbered list.
fn without_list_mark(line: &str) -> &str {
    let Some((first, rest)) = line.trim_start().split_once(char::is_whitespace) else {
        return line;
    };
    if first.strip_suffix(['.', ')']).is_some_and(is_label) { rest } else { line }
}

/// Whether `word` is one that may stand between cards: `and`, `table:`, or a label like `a:`.
fn is_filler(word: &str) -> bool {
    ["and", "table:", "cards:"].iter().any(|filler| filler.eq_ignore_ascii_case(word))
        || word.strip_suffix(':').is_some_and(is_label)
}

fn is_label(word: &str) -> bool {
    word.parse::<u8>().is_ok() || word.parse().is_ok_and(|c: char| c.is_ascii_alphabetic())
}

// ANCHOR: draft
/// A card that is being read: the digits so far, and the words that gave them.
#[derive(Default)]
struct Draft<'a> {
    digits: [Option<usize>; 4],
    words: Vec<&'a str>,
}

impl<'a> Draft<'a> {
    /// Fills in one value. The fourth makes a card, and the draft starts afresh.
    fn add(&mut self, value: Value, word: &'a str) -> Result<Option<Card>, Error> {
        let slot = &mut self.digits[value.feature as usize];
        if slot.is_some() {
            return Err(self.doubled(value.feature, word));
        }
        *slot = Some(value.digit);
        self.words.push(word);

        let [Some(number), Some(colour), Some(fill), Some(shape)] = self.digits else {
            return Ok(None);
        };
        *self = Draft::default();
        Ok(Some(Card::from_digits([number, colour, fill, shape])))
    }
    // ANCHOR_END: draft

    fn filled(&self) -> usize {
        self.digits.iter().flatten().count()
    }

    /// How many features are filled, if they are the first ones. Only then can a letter follow.
    fn filled_in_order(&self) -> Option<usize> {
        let filled = self.filled();
        self.digits[..filled].iter().all(Option::is_some).then_some(filled)
    }

    fn so_far(&self) -> String {
        // A word that gave several values, as a code does, is shown once.
        let mut words = self.words.clone();
        words.dedup_by(|a, b| std::ptr::eq(*a, *b));
        quoted(&words.join(" "))
    }

    fn lacking(&self) -> String {
        let empty = Feature::ALL.into_iter().filter(|&f| self.digits[f as usize].is_none());
        let lacking: Vec<String> = empty.map(words::expected).collect();
        lacking.join(" and ").replacen(" and ", ", ", lacking.len().saturating_sub(2))
    }

    fn unfinished(&self) -> Error {
        Error::failed(format!("{} is not a whole card. Add {}.", self.so_far(), self.lacking()))
    }

    fn doubled(&self, feature: Feature, word: &str) -> Error {
        let (word, name, so_far) = (quoted(word), feature.name(), self.so_far());
        Error::failed(format!(
            "{word} is a second {name} for {so_far}. Expected {}.",
            self.lacking()
        ))
    }

    fn unknown(&self, word: &str) -> Error {
        if self.filled() > 0 {
            let (word, so_far) = (quoted(word), self.so_far());
            return Error::failed(format!(
                "{word} cannot follow {so_far}. Expected {}.",
                self.lacking()
            ));
        }
        match word.parse::<Card>() {
            Err(not_a_code) if word.contains(|c: char| c.is_ascii_digit()) => not_a_code,
            _ => Error::failed(format!(
                "{} is not a card. Expected a code, like 3GSD, or words, like \"two red striped \
                 ovals\". Start a title or a note with #.",
                quoted(word)
            )),
        }
    }
}
