//! A CSV file whose cells know where they lie, so that one can change and every other byte stay.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};
use set_by_step::stage::decode;

/// What spreadsheets put between cells.
pub const DELIMITERS: [u8; 4] = [b',', b';', b'\t', b'|'];
/// How far down the headings may be, below a title or the like.
pub const MOST_LINES_ABOVE: usize = 10;

/// A sheet: its headings, and the rows below them that have a letter or a digit.
pub struct Table {
    pub delimiter: u8,
    pub headings: Record,
    pub rows: Vec<Record>,
}

/// The cells of one row.
pub struct Record {
    /// Counted from 1, in the file.
    pub line: usize,
    pub cells: Vec<Cell>,
}

/// What a cell says, with plain spaces and only between its words, and its bytes in the file.
pub struct Cell {
    pub text: String,
    place: Range<usize>,
}

impl Table {
    /// Finds the sheet in `bytes`, if there is one. `starts_it` is shown the records from some line
    /// on, and says whether the first has the headings. An error is a fault, with its line.
    pub fn find(
        bytes: &[u8],
        starts_it: impl Fn(&[Record]) -> bool,
    ) -> Result<Option<Table>, String> {
        for delimiter in DELIMITERS {
            let mut rows = records(bytes, delimiter);
            let mut starts = 0..rows.len().min(MOST_LINES_ABOVE);
            let Some(start) = starts.find(|&start| starts_it(&rows[start..])) else { continue };
            if let Some(line) = unclosed_quote(bytes, &rows) {
                return Err(format!("a quotation mark on line {line} is never closed"));
            }
            let below = rows.split_off(start + 1);
            let headings = rows.remove(start);
            let is_data = |row: &Record| {
                row.texts().any(|text| text.contains(char::is_alphanumeric))
                    && !row.texts().eq(headings.texts())
            };
            let rows: Vec<Record> = below.into_iter().filter(is_data).collect();
            if let Some(row) = rows.iter().find(|row| row.width() > headings.cells.len()) {
                return Err(format!(
                    "the cells on line {} do not fit the headings. A cell with a {:?} in it needs \
                     quotation marks",
                    row.line,
                    char::from(delimiter)
                ));
            }
            return Ok(Some(Table { delimiter, headings, rows }));
        }
        Ok(None)
    }
}

impl Record {
    /// What it has in a column, which is nothing if there is no such column.
    pub fn text(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", |cell| &cell.text)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    /// The first column that has this heading. Only its letters and digits count, in either case.
    pub fn find(&self, heading: &str) -> Option<usize> {
        let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        self.texts().position(|text| letters(text) == letters(heading))
    }

    /// The column of the first of these headings that it has.
    pub fn find_any(&self, headings: &[&str]) -> Option<usize> {
        headings.iter().find_map(|heading| self.find(heading))
    }

    /// How many cells it has, but for empty ones at its end.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
    }
}

/// The rows of `bytes`, which may be in UTF-8 or in any other encoding that extends ASCII.
pub fn records(bytes: &[u8], delimiter: u8) -> Vec<Record> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut records, mut cells) = (Vec::new(), Vec::new());
    let mut text = vec![0; bytes.len() + 1];
    let (mut start, mut end, mut length) = (0, 0, 0);
    let (mut line, mut lines_end) = (1, 0);
    loop {
        let (outcome, read, written) = reader.read_field(&bytes[end..], &mut text[length..]);
        (end, length) = (end + read, length + written);
        let record_end = match outcome {
            ReadFieldResult::Field { record_end } => record_end,
            ReadFieldResult::InputEmpty => continue,
            ReadFieldResult::End | ReadFieldResult::OutputFull => return records,
        };
        // What has been read may start with the last row's line end, and ends with a separator.
        let is_line_end = |byte: &&u8| b"\r\n".contains(byte);
        let before = if cells.is_empty() {
            bytes[start..end].iter().take_while(is_line_end).count()
        } else {
            0
        };
        let after = if record_end {
            bytes[start + before..end].iter().rev().take_while(is_line_end).count()
        } else {
            1
        };
        let decoded = decode(&text[..length]);
        cells.push(Cell {
            text: decoded.split_whitespace().collect::<Vec<_>>().join(" "),
            place: start + before..end - after,
        });
        if record_end {
            let row_start = cells[0].place.start;
            line += bytes[lines_end..row_start].iter().filter(|&&byte| byte == b'\n').count();
            lines_end = row_start;
            records.push(Record { line, cells: std::mem::take(&mut cells) });
        }
        (start, length) = (end, 0);
    }
}

/// The line of a cell whose quotation mark is never closed, and so takes in the rows after it.
pub fn unclosed_quote(bytes: &[u8], records: &[Record]) -> Option<usize> {
    let is_open = |cell: &Cell| {
        let raw = &bytes[cell.place.clone()];
        raw.starts_with(b"\"") && raw.iter().filter(|&&byte| byte == b'"').count() % 2 == 1
    };
    records.iter().find(|record| record.cells.iter().any(is_open)).map(|record| record.line)
}

/// `bytes` with these cells changed, and all else as it was.
pub fn with_changes(bytes: &[u8], delimiter: u8, mut changes: Vec<(&Cell, String)>) -> Vec<u8> {
    changes.sort_by_key(|(cell, _)| cell.place.start);
    let (mut changed, mut copied) = (Vec::new(), 0);
    for (cell @ Cell { place, .. }, text) in changes {
        changed.extend(&bytes[copied..place.start]);
        changed.extend(in_place_of(cell, bytes, delimiter, &text).bytes());
        copied = place.end;
    }
    changed.extend(&bytes[copied..]);
    changed
}

/// Only these `columns` of these `rows` of `bytes`. A row's text, if it has one, goes in the last.
pub fn excerpt(
    bytes: &[u8],
    delimiter: u8,
    columns: &[usize],
    rows: &[(&Record, Option<&str>)],
) -> Vec<u8> {
    let mut excerpt = Vec::new();
    for (record, text) in rows {
        for column in columns {
            let is_last = Some(column) == columns.last();
            match (record.cells.get(*column), text) {
                (Some(cell), Some(text)) if is_last => {
                    excerpt.extend(in_place_of(cell, bytes, delimiter, text).bytes());
                }
                (Some(cell), _) => excerpt.extend(&bytes[cell.place.clone()]),
                (None, _) => {}
            }
            excerpt.push(if is_last { b'\n' } else { delimiter });
        }
    }
    excerpt
}

/// `text` in quotation marks, if it needs them or `cell` had them.
fn in_place_of(cell: &Cell, bytes: &[u8], delimiter: u8, text: &str) -> String {
    let is_quoted = bytes[cell.place.clone()].starts_with(b"\"")
        || text.contains([char::from(delimiter), '"', ' ']);
    let quote = if is_quoted { "\"" } else { "" };
    format!("{quote}{}{quote}", text.replace('"', "\"\""))
}
