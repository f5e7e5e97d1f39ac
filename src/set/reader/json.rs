//! Cards in JSON: lists of codes or words, objects that name the features, and what `solve
//! --json` prints.

use std::collections::{BTreeMap, HashMap};

use tinyjson::JsonValue;

use super::columns::Columns;
use super::reading::{Place, Reading};
use super::{line, row};
use crate::stage::Error;

/// The parser calls itself for each bracket, so deeper text could overflow the stack.
const DEEPEST: usize = 16;
/// What an object may call its list of cards.
const LIST_NAMES: [&str; 5] = ["cards", "table", "board", "hand", "deck"];

/// `text` as JSON, if it is meant as that. It may also be one object to a line.
pub fn parse(text: &str) -> Result<Option<JsonValue>, Error> {
    let text = text.trim_end();
    let fenced = text.trim_start().strip_prefix("```").and_then(|text| text.strip_suffix("```"));
    let text = fenced.map_or(text, |inside| inside.strip_prefix("json").unwrap_or(inside));
    let opening: String =
        text.chars().filter(|c| !c.is_whitespace() && *c != '[').take(2).collect();
    if !text.trim_start().starts_with(['[', '{']) {
        return Ok(None);
    }
    let (depth, members) = measure(text);
    let by_lines = || {
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        lines.map(str::parse).collect::<Result<_, _>>().map(JsonValue::Array).ok()
    };
    let parsed = match depth {
        0..=DEEPEST => {
            text.parse().or_else(|cause| by_lines().ok_or(cause)).map_err(|cause| cause.to_string())
        }
        _ => Err(format!("it is nested more than {DEEPEST} deep")),
    };
    match parsed {
        Ok(json) if members_of(&json) < members => {
            Err(Error::failed("an object in this JSON has the same name twice. Remove one."))
        }
        Ok(json) => Ok(Some(json)),
        // Brackets are also punctuation, so {1RLD, 2RLD} is a list.
        Err(_) if opening != "{\"" || members == 0 => Ok(None),
        Err(cause) => {
            let cause = cause.replace(char::is_control, " ");
            Err(Error::failed(format!("this starts as JSON, but cannot be read as it: {cause}.")))
        }
    }
}

/// How deep the brackets go, and how many members the objects have, doubled ones included.
fn measure(text: &str) -> (usize, usize) {
    let (mut depth, mut deepest, mut members) = (0_usize, 0, 0);
    let (mut in_string, mut escaped) = (false, false);
    for c in text.chars() {
        match c {
            _ if escaped => escaped = false,
            '"' => in_string = !in_string,
            _ if in_string => escaped = c == '\\',
            '[' | '{' => (depth, deepest) = (depth + 1, deepest.max(depth + 1)),
            ']' | '}' => depth = depth.saturating_sub(1),
            ':' => members += 1,
            _ => {}
        }
    }
    (deepest, members)
}

fn members_of(json: &JsonValue) -> usize {
    match json {
        JsonValue::Array(items) => items.iter().map(members_of).sum(),
        JsonValue::Object(members) => {
            members.len() + members.values().map(members_of).sum::<usize>()
        }
        _ => 0,
    }
}

pub fn read(json: &JsonValue, reading: &mut Reading) -> Result<(), Error> {
    let place = Place::Entry(reading.cards.len() + 1);
    match json {
        JsonValue::Array(items) if items.iter().any(|item| item.is_array() || item.is_object()) => {
            items.iter().try_for_each(|item| read(item, reading))
        }
        JsonValue::Object(members) => read_object(members, place, reading),
        // A flat list may spread one card over several items, as [2, "red", "open", "oval"] does.
        flat => reading.at(place, |reading| reading.add(&line::cards_in(&as_text(flat))?)),
    }
}

/// An object holds the list of cards, or else is a row that brings its own headings.
fn read_object(
    members: &HashMap<String, JsonValue>,
    place: Place,
    reading: &mut Reading,
) -> Result<(), Error> {
    let members: BTreeMap<&str, &JsonValue> =
        members.iter().map(|(name, value)| (name.as_str(), value)).collect();
    let is_list = |wanted: &str, name: &str| {
        let name_fits = name.eq_ignore_ascii_case(wanted) || members.len() == 1;
        name_fits && (members[name].is_array() || members[name].is_object())
    };
    let list =
        LIST_NAMES.iter().find_map(|wanted| members.keys().find(|name| is_list(wanted, name)));
    if let Some(&list) = list {
        read(members[list], reading)?;
        // The sets that `solve` has found only repeat its cards.
        let others = members.iter().filter(|&(&name, _)| name != list && name != "sets");
        others.for_each(|(_, value)| reading.skip(&as_text(value)));
        return Ok(());
    }
    let columns = Columns::headed(&members.keys().copied().collect::<Vec<_>>());
    let cells: Vec<String> = members.values().map(|value| as_text(value)).collect();
    reading.at(place, |reading| {
        columns.check().map_err(|_| {
            Error::failed("expected a card, or its number, colour, fill and shape, once each.")
        })?;
        row::read(&columns, &cells.iter().map(String::as_str).collect::<Vec<_>>(), reading)
    })
}

fn as_text(json: &JsonValue) -> String {
    match json {
        JsonValue::String(text) => text.clone(),
        JsonValue::Null => String::new(),
        JsonValue::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(", "),
        other => other.stringify().unwrap_or_default(),
    }
}
