//! `set-by-step simulate`: plays many games, and counts what happens.

mod estimate;
mod published;
mod report;

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::thread;

use lexopt::{Arg, Parser};
use set_by_step::stage::{Error, Seed, io};

use super::progress::Progress;
use set_by_step_game::simulation::{Experiment, Rules};

const MOST_GAMES: u64 = 1_000_000_000_000;
const MOST_THREADS: usize = 256;

const HELP: &str = "\
Plays whole games of Set, taking a random set each time, and counts what happens.

Usage: set-by-step simulate --games N [flags]

Flags:
  --games N               Play N games, from 1 to 1_000_000_000_000
  --seed S                Play the games of this seed; without it, one is drawn and shown
  --threads T             Use T threads, from 1 to 256; without it, one for each core
  --features F            Give the cards F features, from 2 to 6; without it, 4
  --table K               Keep K cards on the table, from 3 to 81; without it, 12
  --json                  Print the counts as JSON
  --help                  Print this text

A seed gives the same result on any number of threads.
";

pub fn run(mut arguments: Parser) -> Result<(), Error> {
    let (mut games, mut seed, mut rules) = (None, io::fresh_seed(), Rules::USUAL);
    let mut threads = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let mut json = false;
    while let Some(argument) = arguments.next()? {
        match argument {
            Arg::Long("games") => games = Some(number(&mut arguments, "games", 1..=MOST_GAMES)?),
            Arg::Long("seed") => seed = Seed(number(&mut arguments, "seed", 0..=u64::MAX)?),
            Arg::Long("threads") => threads = number(&mut arguments, "threads", 1..=MOST_THREADS)?,
            Arg::Long("features") => rules.features = number(&mut arguments, "features", 2..=6)?,
            Arg::Long("table") => rules.table = number(&mut arguments, "table", 3..=81)?,
            Arg::Long("json") => json = true,
            Arg::Long("help") | Arg::Short('h') => return io::print(HELP),
            _ => return Err(argument.unexpected().into()),
        }
    }
    let games = games.ok_or(Error::usage("say how many games to play, as in --games 100000."))?;
    // Two features make only nine cards, and then all nine are dealt.
    rules.table = rules.table.min(rules.deck_size().into());

    let experiment = Experiment { rules, games, seed };
    let mut progress = Progress::new(games, "games");
    let tally = experiment.run(threads, move |done| progress.show(done));
    let write = if json { report::json } else { report::text };
    io::print(&write(&experiment, &tally))
}

/// Reads the value of `flag`. Its digits may be grouped with `_`, as in Rust.
fn number<T>(arguments: &mut Parser, flag: &str, range: RangeInclusive<T>) -> Result<T, Error>
where
    T: FromStr + PartialOrd + Display,
{
    let value = arguments.value()?;
    let number = value.to_string_lossy().replace('_', "").parse().ok();
    number.filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        Error::usage(format!(
            "--{flag} cannot be {value:?}: expected a whole number from {least} to {most}."
        ))
    })
}
