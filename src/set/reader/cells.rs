//! Cuts a row into cells, and knows what a heading means.

use super::words;
use crate::set::Feature;

/// What a column holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Feature(Feature),
    Cards,
    /// Ids, notes and so on.
    Other,
    Unnamed,
}

const HEADINGS: [(Column, &[&str]); 5] = [
    (Column::Feature(Feature::Number), &["number", "count", "quantity", "amount", "num", "qty"]),
    (Column::Feature(Feature::Colour), &["colour", "color"]),
    (
        Column::Feature(Feature::Fill),
        &["fill", "filling", "shading", "shade", "pattern", "texture"],
    ),
    (Column::Feature(Feature::Shape), &["shape", "symbol", "form"]),
    (Column::Cards, &["card", "code"]),
];

impl Column {
    /// Reads a heading such as "Colour", "number of shapes", "card_fill" or "Card 2".
    pub fn headed(cell: &str) -> Column {
        let heading = cell.split('(').next().unwrap_or(cell).to_ascii_lowercase();
        let name = match words::words(&heading).take(3).collect::<Vec<&str>>()[..] {
            [] => return Column::Unnamed,
            ["card", place] if place.parse::<u8>().is_ok() => "card",
            [name] | ["card", name] | [name @ "number", "of", "shapes" | "symbols"] => name,
            _ => return Column::Other,
        };
        let singular = name.trim_end_matches(['s', ':']);
        let known = HEADINGS.iter().find(|(_, names)| names.contains(&singular));
        known.map_or(Column::Other, |&(column, _)| column)
    }
}

pub fn is_blank(cell: &str) -> bool {
    words::words(cell).next().is_none()
}

/// The row that `text` starts with, and its cells. They keep their quotes, which are no words.
pub fn split_row(text: &str, separator: char) -> (&str, Vec<&str>) {
    let (mut cells, mut start, mut end) = (Vec::new(), 0, text.len());
    let (mut opening, mut in_quotes) = (None, false);
    for (at, c) in text.char_indices() {
        if c == '\n' && !in_quotes {
            end = at + 1;
            break;
        } else if (c == separator || separator == ' ' && c.is_whitespace()) && !in_quotes {
            cells.push(text[start..at].trim());
            (start, opening) = (at + c.len_utf8(), None);
        } else if !c.is_whitespace() && *opening.get_or_insert(c) == '"' && c == '"' {
            // Only a cell that opens with a quote is quoted. A doubled one toggles twice.
            in_quotes = !in_quotes;
        }
    }
    cells.push(text[start..end].trim());
    cells.retain(|cell| separator != ' ' || !cell.is_empty());
    (&text[..end], cells)
}
