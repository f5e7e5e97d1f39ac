//! `set-by-step simulate`: plays many games, and counts what happens.

mod estimate;
mod published;
mod report;

use std::thread;

use clap::{ArgMatches, Command};
use set_by_step::stage::{Error, Seed, io};
use set_by_step_game::simulation::{Experiment, Rules};

use crate::command_line::{number_flag, required, switch, value};
use set_by_step_class::progress::Progress;

const MOST_GAMES: u64 = 1_000_000_000_000;
const MOST_THREADS: usize = 256;

pub fn command() -> Command {
    let threads = 1..=MOST_THREADS as u64;
    Command::new("simulate")
        .about("Play many games, and count what happens")
        .args([
            number_flag(
                "games",
                "N",
                1..=MOST_GAMES,
                "How many games to play, as in --games 100000",
            )
            .required(true),
            number_flag(
                "seed",
                "S",
                0..=u64::MAX,
                "Their seed; without it, one is drawn and shown",
            ),
            number_flag("threads", "T", threads, "From 1 to 256; without it, one for each core"),
            number_flag("features", "F", 2..=6, "Features of a card, from 2 to 6; without it, 4"),
            number_flag("table", "K", 3..=81, "Cards on the table, from 3 to 81; without it, 12"),
            switch("json", "Print the counts as JSON"),
        ])
        .after_help(
            "Each game is played to its end, taking a random set each time. N is from 1 to\n\
             1_000_000_000_000. A seed gives the same result on any number of threads.",
        )
}

pub fn run(arguments: &ArgMatches) -> Result<(), Error> {
    let number = |name: &str| value::<u64>(arguments, name);
    let games = required(arguments, "games");
    let seed = number("seed").map_or_else(io::fresh_seed, Seed);
    let cores = thread::available_parallelism().map_or(1, usize::from).min(MOST_THREADS);
    let threads = number("threads").map_or(cores, |threads| threads as usize);
    let mut rules = Rules::USUAL;
    rules.features = number("features").map_or(rules.features, |features| features as u32);
    rules.table = number("table").map_or(rules.table, |cards| cards as usize);
    // Two features make only nine cards, and then all nine are dealt.
    rules.table = rules.table.min(rules.deck_size().into());

    let experiment = Experiment { rules, games, seed };
    let mut progress = Progress::new(games, "games");
    let tally = experiment.run(threads, move |done| progress.show(done));
    let write = if arguments.get_flag("json") { report::json } else { report::text };
    io::print(&write(&experiment, &tally))
}
