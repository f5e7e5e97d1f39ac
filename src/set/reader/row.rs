//! The cards in one row of cells, under known columns.

use super::columns::{Column, Columns};
use super::likeness::{has_part_of_a_card, resembles_a_card};
use super::reading::Reading;
use super::{labels, line, vocabulary, words};
use crate::set::{Card, Feature};
use crate::stage::{Error, quoted};

/// Reads the row's cards from left to right, and accounts for every other cell.
pub fn read(columns: &Columns, cells: &[&str], reading: &mut Reading) -> Result<(), Error> {
    let has_features = columns.features() == 4;
    let mut cards = match has_features {
        true => by_features(columns, cells)?,
        false => by_cards(columns, cells)?,
    };
    let column = |place: usize| match columns.0.get(place).copied().unwrap_or(Column::Unnamed) {
        Column::Cards if has_features => Column::Other,
        Column::Feature(_) if !has_features => Column::Other,
        column => column,
    };

    let mut skipped: Vec<&str> = Vec::new();
    let places: Vec<usize> = (0..cells.len()).collect();
    for run in places.chunk_by(|&a, &b| column(a) == column(b)) {
        let (kind, cells) = (column(run[0]), &cells[run[0]..][..run.len()]);
        let named = columns.0.len().saturating_sub(run[0]).min(run.len());
        if matches!(kind, Column::Feature(_) | Column::Cards) {
            skipped.extend(cells.iter().map(|cell| labels::split_comment(cell).1));
        } else if kind == Column::Unnamed
            && let Some(more) = unnamed(cells, &cells[named..], &cards)?
        {
            cards.extend(more);
        } else {
            hold_no_other_card(cells, &cards)?;
            skipped.extend(cells.iter().filter(|cell| line::cards_in(cell).is_err()));
        }
    }
    reading.skip(&skipped.join(" "));
    if cards.is_empty() {
        return Err(Error::failed("this row has no card. Add one, or start the row with #."));
    }
    reading.add(&cards)
}

/// The first column of each feature makes the first card, the second the second, and so on.
fn by_features(columns: &Columns, cells: &[&str]) -> Result<Vec<Card>, Error> {
    let places =
        Feature::ALL.map(|feature| columns.places(Column::Feature(feature)).collect::<Vec<_>>());
    let cell = |place: usize| cells.get(place).copied().unwrap_or("");
    let mut cards = Vec::new();
    for nth in 0..places[0].len() {
        let places = places.each_ref().map(|places| places[nth]);
        if places.into_iter().map(cell).all(words::is_blank) {
            continue;
        }
        let mut digits = [0; 4];
        for (feature, place) in Feature::ALL.into_iter().zip(places) {
            digits[feature as usize] = digit_in(cell(place), feature).ok_or_else(|| {
                let (expected, found) =
                    (vocabulary::expected(feature), quoted(cell(place).trim_matches('"')));
                Error::failed(format!("expected {expected} in column {}, not {found}.", place + 1))
            })?;
        }
        cards.push(Card::from_digits(digits));
    }
    Ok(cards)
}

fn digit_in(cell: &str, feature: Feature) -> Option<usize> {
    // Where cells are divided by semicolons, 2.0 is often written 2,0.
    let value = labels::split_comment(cell).0.replace(",0", ".0");
    // A cell may also be formatted as 2E+00.
    let value =
        value.trim_matches('"').parse().map_or(value.clone(), |number: f32| number.to_string());
    match words::words(&value).collect::<Vec<&str>>()[..] {
        [word] => vocabulary::digit_in(word, feature),
        _ => None,
    }
}

fn by_cards(columns: &Columns, cells: &[&str]) -> Result<Vec<Card>, Error> {
    let mut cards = Vec::new();
    for cell in columns.places(Column::Cards).filter_map(|place| cells.get(place)) {
        cards.extend(line::cards_in(labels::split_comment(cell).0)?);
    }
    Ok(cards)
}

/// Cells with no heading may hold more cards. Those `beyond` the header may hold nothing else.
fn unnamed(cells: &[&str], beyond: &[&str], own: &[Card]) -> Result<Option<Vec<Card>>, Error> {
    let text = cells.join(",");
    match (line::cards_in(&text), beyond.iter().find(|cell| !words::is_blank(cell))) {
        (Ok(cards), _) if !cards.is_empty() => {
            Ok(Some(cards.into_iter().filter(|card| !own.contains(card)).collect()))
        }
        (_, Some(extra)) => Err(Error::failed(format!(
            "{} is beyond the header's last column. Remove it, or give it a heading.",
            quoted(extra)
        ))),
        (Err(error), None) if has_part_of_a_card(&foreign_values(cells, own)) => {
            Err(error.at("in the columns with no heading"))
        }
        _ => Ok(None),
    }
}

/// Ids and notes may repeat the row's own cards, but may not hold another.
fn hold_no_other_card(cells: &[&str], own: &[Card]) -> Result<(), Error> {
    let mut elsewhere = cells.iter().filter_map(|cell| line::cards_in(cell).ok()).flatten();
    if let Some(other) = elsewhere.find(|card| !own.contains(card)) {
        return Err(Error::failed(format!(
            "one cell holds {other}, which is not this row's card. Correct it, or give it a row \
             of its own."
        )));
    }
    let values = foreign_values(cells, own);
    if resembles_a_card(&values) && words::words(&values).count() >= 3 {
        return Err(Error::failed(format!(
            "{} looks like another card. Head its columns with number, colour, fill and shape, \
             or give it a row of its own.",
            quoted(&values)
        )));
    }
    Ok(())
}

/// The cells that hold one value and nothing else, unless they all describe one of `own`.
fn foreign_values(cells: &[&str], own: &[Card]) -> String {
    let gives =
        |cell: &str, feature: Feature| digit_in(cell, feature).map(|digit| (feature, digit));
    let values =
        |cell: &str| Feature::ALL.map(|feature| gives(cell, feature)).into_iter().flatten();
    let cells: Vec<&str> =
        cells.iter().copied().filter(|cell| values(cell).next().is_some()).collect();
    let describes = |card: &Card| {
        cells.iter().all(|cell| values(cell).any(|(feature, digit)| card.digit(feature) == digit))
    };
    if own.iter().any(describes) { String::new() } else { cells.join(",") }
}
