//! `set-by-step solve`: lists the sets in a table.

use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, value_parser};
use serde_json::{Value, json};
use set_by_step::set::{Card, Reading, all_sets};
use set_by_step::stage::{Error, io};

use set_by_step_game::words::counted;

use crate::command_line::{switch, value};

const NOTES: &str = "\
Each set is printed on a line, as three codes. The count goes to standard error.

FILE holds up to 81 different cards, in at most 1 MB, in any of these forms:
  codes     3GSD: number 1 2 3, colour R G B, fill L S F (open, striped, solid)
            and shape D S O (diamond, squiggle, oval; or rectangle, X, O)
  barred    |3,G,S,D|
  words     three green striped diamonds
  a sheet   rows of CSV under a header such as number,colour,fill,shape
  JSON      a list of codes, or of objects that name the four features
A # starts a comment.";

pub fn command() -> Command {
    let file = |name: &'static str| Arg::new(name).value_parser(value_parser!(PathBuf));
    Command::new("solve").about("List the sets in a table of cards").after_help(NOTES).args([
        file("FILE").help("The cards. With none, or with -, they are read from standard input"),
        file("more").num_args(1..).hide(true),
        switch("json", r#"Print {"cards": [code, ...], "sets": [[code, code, code], ...]}"#),
    ])
}

pub fn run(arguments: &ArgMatches) -> Result<(), Error> {
    if arguments.contains_id("more") {
        return Err(Error::usage("solve reads one file. Name only one."));
    }
    let path: Option<PathBuf> = value(arguments, "FILE");
    let path = path.as_deref().unwrap_or(Path::new("-"));
    if path == Path::new("-") && stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        io::remark(&format!("Type the cards, like 3GSD. Then press {end} on a new line."));
    }
    solve(path, arguments.get_flag("json"))
}

// ANCHOR: solve
fn solve(path: &Path, json: bool) -> Result<(), Error> {
    let file = io::read_file(path)?;
    let Reading { cards, remarks, .. } =
        Reading::of(&file.text()).map_err(|error| error.at(&file.name))?;
    for remark in remarks {
        io::remark(&format!("note: {}: {remark}", file.name));
    }

    let table: Vec<Option<Card>> = cards.iter().copied().map(Some).collect();
    let sets: Vec<[Card; 3]> =
        all_sets(&table).into_iter().map(|places| places.map(|place| cards[place])).collect();

    io::print(&if json { as_json(&cards, &sets) } else { as_lines(&sets) })?;
    io::remark(&format!("{} in {}", counted(sets.len(), "set"), counted(cards.len(), "card")));
    Ok(())
}
// ANCHOR_END: solve

fn as_lines(sets: &[[Card; 3]]) -> String {
    sets.iter().map(|[a, b, c]| format!("{a} {b} {c}\n")).collect()
}

fn as_json(cards: &[Card], sets: &[[Card; 3]]) -> String {
    let codes = |cards: &[Card]| cards.iter().map(Card::to_string).collect::<Value>();
    let sets: Value = sets.iter().map(|set| codes(set)).collect();
    format!("{}\n", json!({"cards": codes(cards), "sets": sets}))
}
