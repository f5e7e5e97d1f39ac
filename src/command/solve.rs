//! `set-by-step solve`: lists the sets in a table.

use std::path::PathBuf;

use lexopt::{Arg, Parser};
use set_by_step::set::{Card, all_sets, read_cards};
use set_by_step::stage::{Error, io};

pub fn run(mut arguments: Parser) -> Result<(), Error> {
    let mut path: Option<PathBuf> = None;
    while let Some(argument) = arguments.next()? {
        match argument {
            Arg::Value(value) if path.is_none() => path = Some(value.into()),
            _ => return Err(argument.unexpected().into()),
        }
    }
    let file = io::read_file(&path.unwrap_or("-".into()))?;
    let cards = read_cards(&file.text()).map_err(|error| error.at(&file.name))?;
    let table: Vec<Option<Card>> = cards.iter().copied().map(Some).collect();
    for [i, j, k] in all_sets(&table) {
        io::print(&format!("{} {} {}\n", cards[i], cards[j], cards[k]))?;
    }
    Ok(())
}
