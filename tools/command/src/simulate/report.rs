//! Writes a tally out, for a person or for a program.

use std::collections::BTreeMap;

use serde_core::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};

use super::estimate::Estimate;
use super::published;
use set_by_step_game::simulation::Experiment;
use set_by_step_game::simulation::tally::{Tables, Tally};
use set_by_step_game::words::counted;

const MARGINS: &str = "A margin is three standard errors: 997 runs in 1,000 come that close.\n";

type Row = [String; 6];

/// A table of shares with their margins, beside any published figures.
pub fn text(&Experiment { rules, games, seed }: &Experiment, tally: &Tally) -> String {
    let first_deal = Estimate::independent(tally.first_deal_without_set, games);
    let known = published::first_deal_without_set(rules);
    let heading = |title: &str| {
        [title, "count", "out of", "share", "margin", known.map_or("", |_| "published")]
            .map(String::from)
    };

    let mut rows = vec![heading("Tables with no set"), row("first deal", first_deal, known)];
    for (cards, tables) in tables_seen(tally) {
        let (estimate, known) =
            (Estimate::without_set(tables), published::without_set(rules, cards));
        rows.push(row(&counted(cards, "card"), estimate, known));
    }
    rows.extend([Row::default(), heading("Games that end with")]);
    for (cards, &count) in tally.cards_left.iter().enumerate() {
        let known = published::cards_left(rules, cards);
        if count > 0 || known.is_some() {
            let estimate = Estimate::independent(count, games);
            rows.push(row(&counted(cards, "card"), estimate, known));
        }
    }

    format!(
        "{}, seed {seed}: {} features, {} cards, a table of {}\n\n{}\n{MARGINS}{}",
        if games == 1 { "1 game".to_owned() } else { grouped(games) + " games" },
        rules.features,
        rules.deck_size(),
        rules.table,
        aligned(&rows),
        known.map_or("", |_| published::SOURCES),
    )
}

/// The counts as one JSON object. A size that never came up is left out.
pub fn json(experiment: &Experiment, tally: &Tally) -> String {
    serde_json::to_string_pretty(&Counts(experiment, tally)).expect("it holds only numbers") + "\n"
}

/// A [`Value`] would sort its keys as text, and so put 12 cards before 3.
struct Counts<'a>(&'a Experiment, &'a Tally);

impl Serialize for Counts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Counts(Experiment { rules, games, seed }, tally) = self;
        let endings = tally.cards_left.iter().enumerate().filter(|&(_, &count)| count > 0);
        let counts = |(cards, Tables { with_set, without_set, .. }): (usize, Tables)| {
            (cards, json!({"with_set": with_set, "without_set": without_set}))
        };
        let tables: BTreeMap<usize, Value> = tables_seen(tally).map(counts).collect();

        let mut object = serializer.serialize_map(None)?;
        object.serialize_entry("games", games)?;
        object.serialize_entry("seed", &seed.0)?;
        object.serialize_entry("features", &rules.features)?;
        object.serialize_entry("table", &rules.table)?;
        object.serialize_entry("first_deal_without_set", &tally.first_deal_without_set)?;
        object.serialize_entry("cards_left", &endings.collect::<BTreeMap<_, _>>())?;
        object.serialize_entry("tables", &tables)?;
        object.end()
    }
}

fn tables_seen(tally: &Tally) -> impl Iterator<Item = (usize, Tables)> {
    tally.tables.into_iter().enumerate().filter(|&(_, tables)| tables != Tables::default())
}

fn row(name: &str, estimate: Estimate, published: Option<f64>) -> Row {
    let percent = |figure: f64| format!("{figure:.3}%");
    [
        format!("  {name}"),
        grouped(estimate.count),
        grouped(estimate.out_of),
        percent(100.0 * estimate.share()),
        // Rounded up, so that it never claims to be nothing.
        percent((100_000.0 * estimate.margin).ceil() / 1_000.0),
        published.map(percent).unwrap_or_default(),
    ]
}

/// Lines the rows up: names to the left, and numbers to the right.
fn aligned(rows: &[Row]) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let line = |row: &Row| {
        let mut line = format!("{:<1$}", row[0], width(0));
        for (column, cell) in row.iter().enumerate().skip(1) {
            line += &format!("  {cell:>0$}", width(column));
        }
        line.trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

/// `1,234,567`.
fn grouped(number: u64) -> String {
    match number / 1_000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1_000),
    }
}
