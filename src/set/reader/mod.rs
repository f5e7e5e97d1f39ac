//! Reads the cards that a person typed, or saved from a spreadsheet.
//!
//! One rule runs through it: what can be read in only one way is read, and the rest is refused.
//! A card that is quietly dropped or changed would give a wrong answer that looks right.

mod cells;
mod line;
mod sheet;
mod words;

use super::Card;
use crate::stage::Error;
use sheet::Header;

/// Reads the cards in `text`, in order: codes (`3GSD`), barred cards (`|3,G,S,D|`), words ("two
/// red striped ovals"), or a spreadsheet's rows under a header.
///
/// Anything unknown, doubled or ambiguous is refused with its line, and so is a text with no cards.
///
/// ```
/// let cards = set_by_step::set::read_cards("3GSD, two purple empty ovals").unwrap();
/// assert_eq!(format!("{cards:?}"), "[3GSD, 2BLO]");
/// ```
pub fn read_cards(text: &str) -> Result<Vec<Card>, Error> {
    // Spreadsheets keep their own files as zip archives, which start with these four bytes.
    if text.starts_with("PK\x03\x04") {
        return Err(Error::failed("this is a workbook or an archive. Save the cards as CSV."));
    }
    let header = Header::find(text)?;
    let is_description = ["table:", "selected:"].iter().all(|name| has_line(text, name));

    let mut hand = Hand::default();
    let (mut rest, mut number) = (text, 1);
    while let Some(mut entry) = rest.split_inclusive('\n').next() {
        let cards = match &header {
            _ if is_wrapping(entry) => Ok(Vec::new()),
            Some(header) if number < header.line => skip_title(entry),
            Some(header) if number == header.line => Ok(Vec::new()),
            Some(header) if header.has_columns => {
                entry = header.next_row(rest);
                header.cards_in(entry)
            }
            _ if is_description && is_other_fact(entry) => Ok(Vec::new()),
            _ => line::cards_on(entry),
        };
        cards.and_then(|cards| hand.add(&cards, number)).map_err(|error| on_line(error, number))?;
        rest = &rest[entry.len()..];
        number += entry.matches('\n').count();
    }

    if hand.cards.is_empty() {
        return Err(Error::failed(
            "found no cards. Write each as a code, like 3GSD, or in words, like \
             \"two red striped ovals\".",
        ));
    }
    Ok(hand.cards)
}

/// The cards so far, and the line that each was on.
#[derive(Default)]
struct Hand {
    cards: Vec<Card>,
    lines: Vec<usize>,
}

impl Hand {
    fn add(&mut self, cards: &[Card], line: usize) -> Result<(), Error> {
        for &card in cards {
            if let Some(place) = self.cards.iter().position(|&other| other == card) {
                let first = self.lines[place];
                return Err(Error::failed(format!(
                    "{card} is there twice, first on line {first}. The deck has one of each \
                     card: change or remove one."
                )));
            }
            self.cards.push(card);
            self.lines.push(line);
        }
        Ok(())
    }
}

// ANCHOR: title
/// What stands above a header is a title, unless it may have been meant as a card.
fn skip_title(title: &str) -> Result<Vec<Card>, Error> {
    if line::resembles_a_card(words::without_comment(title)) {
        return Err(Error::failed(
            "this looks like a card, but it is above the header. Move it below, or start the \
             line with # if it is a title.",
        ));
    }
    Ok(Vec::new())
}
// ANCHOR_END: title

fn has_line(text: &str, start: &str) -> bool {
    text.lines().any(|line| line.starts_with(start))
}

/// Whether a line of `--describe` is one of those beside `table:`, such as `deck: 69`.
fn is_other_fact(line: &str) -> bool {
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_lowercase() || " -_".contains(c));
    line.split_once(':').is_some_and(|(name, _)| name != "table" && name.len() > 1 && is_name(name))
}

/// Whether this is the `sep=;` of a spreadsheet, or the fence around a block of Markdown.
fn is_wrapping(line: &str) -> bool {
    let line = line.trim().trim_matches('"');
    line.strip_prefix("sep=").is_some_and(|rest| rest.len() <= 1)
        || line.strip_prefix("```").is_some_and(|rest| ["", "csv", "text", "txt"].contains(&rest))
}

fn on_line(error: Error, number: usize) -> Error {
    error.at(format!("line {number}"))
}
