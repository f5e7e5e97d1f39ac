//! A roster with a name on each line.

use super::person::Person;
use super::sheet::NAME;
use super::{name, role};
use crate::marking::table::{self, DELIMITERS, MOST_LINES_ABOVE, Record};

/// The people in `text`. Comments are left out, and so is a heading with all that is above it.
pub fn read(text: &str) -> Result<Vec<Person>, String> {
    // No line has this byte, so each is one cell, which a spreadsheet may have put in quotes.
    let mut records: Vec<Record> = table::records(text.replace('\t', ";").as_bytes(), 0);
    if let Some(line) = table::unclosed_quote(text.as_bytes(), &records) {
        return Err(format!("a quotation mark on line {line} is never closed"));
    }
    let is_heading = |record: &Record| record.find_any(NAME).is_some();
    if let Some(heading) = records.iter().take(MOST_LINES_ABOVE).position(is_heading) {
        records.drain(..=heading);
    }

    let is_padding = |c: char| c == ' ' || DELIMITERS.map(char::from).contains(&c);
    let mut people = Vec::new();
    for record in records.iter().filter(|record| !is_heading(record)) {
        let (name, line) =
            (without_bullet(record.text(Some(0)).trim_matches(is_padding)), record.line);
        if name.starts_with('#') || name::key(name).is_empty() {
            continue;
        } else if is_several_cells(name) {
            return Err(format!(
                "line {line} has more than a name, and no row has headings. Put one name on each \
                 line, or add headings such as name, id and email"
            ));
        }
        let is_staff = role::is_staff(name, "");
        people.push(Person { name: name::composed(name), is_staff, line, ..Person::default() });
    }
    Ok(people)
}

/// `Ann Lee` for `- Ann Lee` and `12. Ann Lee`.
fn without_bullet(line: &str) -> &str {
    let is_bullet = |word: &str| {
        let number = word.trim_start_matches('#').strip_suffix(['.', ')', ':']);
        ["-", "*", "•", "–"].contains(&word) || number.is_some_and(|n| n.parse::<u32>().is_ok())
    };
    line.split_once(' ').filter(|(first, _)| is_bullet(first)).map_or(line, |(_, name)| name)
}

/// `Lee, Ann` is a name. `Lee,Ann` and `Ann Lee, 123` are rows of some sheet.
fn is_several_cells(line: &str) -> bool {
    let has_an_id = line.contains(|c: char| c == '@' || c.is_ascii_digit());
    line.contains([';', '|'])
        || line.split(',').skip(1).any(|rest| has_an_id || !rest.starts_with(' '))
}
