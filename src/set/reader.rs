//! Reads the cards in a file.

use super::Card;
use crate::stage::Error;

/// Reads codes and barred cards, in order. An unknown or doubled card is refused with its line.
pub fn read_cards(text: &str) -> Result<Vec<Card>, Error> {
    let mut cards = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let here = |error: Error| error.at(format!("line {number}"));
        let words = line.split(|c: char| c == '|' || c.is_whitespace());
        for word in words.filter(|word| !word.is_empty()) {
            let card: Card = word.replace(',', "").parse().map_err(here)?;
            if cards.contains(&card) {
                return Err(here(Error::failed(format!("{card} is there twice. Remove one."))));
            }
            cards.push(card);
        }
    }
    Ok(cards)
}
