//! A spreadsheet's export: a header that names the columns, and rows beneath it.

use super::cells::{Column, is_blank, split_row};
use super::{line, on_line, words};
use crate::set::{Card, Feature};
use crate::stage::{Error, quoted};

/// A header has to be among this many lines from the top.
const HEADER_LINES: usize = 100;
/// What may divide cells. A space stands for any run of white space.
const SEPARATORS: [char; 5] = ['\t', ';', ',', '|', ' '];

/// The line that names the columns.
pub struct Header {
    /// Its number, from 1.
    pub line: usize,
    separator: char,
    columns: Vec<Column>,
    /// Whether columns matter. Under a header that says only "cards", they do not.
    pub has_columns: bool,
}

impl Header {
    /// The header of `text`, if it has one. A title may use a heading's word too, so the line
    /// that names the most wins.
    pub fn find(text: &str) -> Result<Option<Header>, Error> {
        let lines = (1..=HEADER_LINES).zip(text.lines());
        let readings = lines.flat_map(|(number, line)| {
            SEPARATORS
                .into_iter()
                .filter_map(move |separator| Header::read(line, number, separator))
        });
        let best =
            readings.reduce(|best, next| if next.rank() > best.rank() { next } else { best });
        if let Some(header) = &best {
            header.check().map_err(|error| on_line(error, header.line))?;
        }
        Ok(best)
    }

    fn read(text: &str, line: usize, separator: char) -> Option<Header> {
        let cells = split_row(text, separator).1;
        // A first cell of just # heads a column of ids. With more after it, it is a comment.
        if cells.first()?.strip_prefix('#').is_some_and(|rest| !rest.is_empty()) {
            return None;
        }
        let columns: Vec<Column> = cells.into_iter().map(Column::headed).collect();
        let is_prose = separator == ' ' && columns.contains(&Column::Other);
        let has_columns = columns[0] == Column::Unnamed
            || columns.iter().any(|c| !matches!(c, Column::Cards | Column::Unnamed));
        let header = Header { line, separator, columns, has_columns };
        let names_enough = header.features() >= 2 || header.count(Column::Cards) > 0;
        (names_enough && !is_prose && !line::resembles_a_card(text)).then_some(header)
    }

    fn rank(&self) -> (usize, usize, bool) {
        let named = self.columns.len() - self.count(Column::Unnamed);
        (self.features(), named, self.has_columns)
    }

    fn count(&self, wanted: Column) -> usize {
        self.columns.iter().filter(|&&column| column == wanted).count()
    }

    /// How many of the four features have a column.
    fn features(&self) -> usize {
        Feature::ALL.into_iter().filter(|&f| self.count(Column::Feature(f)) > 0).count()
    }

    fn check(&self) -> Result<(), Error> {
        // Beside a column of whole cards, "number" alone is the row's number.
        let only_cards = self.count(Column::Cards) > 0
            && self.features() <= self.count(Column::Feature(Feature::Number));
        for feature in Feature::ALL {
            let fault = match self.count(Column::Feature(feature)) {
                0 if !only_cards => "no column",
                2.. => "more than one column",
                _ => continue,
            };
            return Err(Error::failed(format!(
                "the header has {fault} for the {}. Expected one each for number, colour, fill \
                 and shape.",
                feature.name()
            )));
        }
        Ok(())
    }

    /// The row that `text` starts with. It runs over several lines if a quoted cell does.
    pub fn next_row<'a>(&self, text: &'a str) -> &'a str {
        split_row(text, self.separator).0
    }

    /// The cards in a row: one, or none if it is empty, or several if several columns hold them.
    pub fn cards_in(&self, row: &str) -> Result<Vec<Card>, Error> {
        let cells = split_row(row, self.separator).1;
        if cells.iter().any(|cell| cell.contains('\n') && line::resembles_a_card(cell)) {
            return Err(Error::failed(
                "a quoted cell runs past the end of the line, and may have taken in a card. Close \
                 the quote on this line.",
            ));
        }
        if is_comment(row)? || is_blank(row) {
            return Ok(Vec::new());
        }
        if cells.iter().map(|cell| Column::headed(cell)).eq(self.columns.iter().copied())
            && cells.iter().all(|cell| !line::resembles_a_card(cell))
        {
            // The header again, as where two files were joined.
            return Ok(Vec::new());
        }
        if let Some(extra) = cells.iter().skip(self.columns.len()).find(|cell| !is_blank(cell)) {
            return Err(Error::failed(format!(
                "{} is beyond the header's last column. Remove it, or give it a heading.",
                quoted(extra)
            )));
        }

        let cards = if self.features() == 4 {
            vec![self.by_features(&cells)?]
        } else {
            self.by_cards(&cells)?
        };
        let is_another = |card: &Card| !cards.contains(card);
        let mut elsewhere = cells.iter().filter_map(|cell| line::cards_on(cell).ok()).flatten();
        match elsewhere.find(is_another) {
            None => Ok(cards),
            Some(other) => Err(Error::failed(format!(
                "one cell holds {other}, which is not this row's card. Correct it, or give it a \
                 row of its own."
            ))),
        }
    }

    fn by_features(&self, cells: &[&str]) -> Result<Card, Error> {
        let mut digits = [0; 4];
        for (place, column) in self.columns.iter().enumerate() {
            let &Column::Feature(feature) = column else { continue };
            let cell = cells.get(place).unwrap_or(&"");
            // Where cells are divided by semicolons, 2.0 is often written 2,0.
            let value = words::without_comment(cell).replace(",0", ".0");
            let digit = match words::words(&value).collect::<Vec<&str>>()[..] {
                [word] => line::digit_in(word, feature),
                _ => None,
            };
            digits[feature as usize] = digit.ok_or_else(|| {
                let (expected, found) = (words::expected(feature), quoted(cell.trim_matches('"')));
                Error::failed(format!("expected {expected} in column {}, not {found}.", place + 1))
            })?;
        }
        Ok(Card::from_digits(digits))
    }

    fn by_cards(&self, cells: &[&str]) -> Result<Vec<Card>, Error> {
        let mut cards = Vec::new();
        for (cell, _) in cells.iter().zip(&self.columns).filter(|(_, c)| **c == Column::Cards) {
            cards.extend(line::cards_on(cell)?);
        }
        if cards.is_empty() {
            return Err(Error::failed("this row has no card. Add one, or start the row with #."));
        }
        Ok(cards)
    }
}

/// Whether `row` is a comment. One like `#7,2,red,open,oval` may as well be a card with an id.
fn is_comment(row: &str) -> Result<bool, Error> {
    match row.trim_start_matches(' ').strip_prefix('#') {
        Some(rest) if !rest.starts_with(' ') && line::resembles_a_card(rest) => Err(Error::failed(
            "this may be a card or a comment. Remove the #, or put a space after it.",
        )),
        rest => Ok(rest.is_some()),
    }
}
