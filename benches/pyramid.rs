//! Deciding random deals of Pyramid: the game's solver beside the plain search.
//! Run it with `cargo bench --bench pyramid`.

#[expect(dead_code, unused_imports, reason = "only the solvers and the shuffle are timed")]
#[path = "../examples/pyramid/model/mod.rs"]
mod model;

use std::time::Duration;

use set_by_step::stage::{Dice, Seed};

use model::deal::Deal;
use model::rules::{Passes, Position};
use model::shuffle::Options;
use model::{plain, solver};
use test_support::race::{self, race, time};

fn main() {
    let mut dice = Dice::new(Seed(1));
    let deals: Vec<Deal> = (0..20).map(|_| Deal::shuffled(&mut dice)).collect();
    let start = Position::start(Passes::USUAL);
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    // The plain search takes half a minute, so there is only one round.
    let ratio = race(
        "pyramid/plain",
        1,
        || ours.extend(deals.iter().map(|deal| solver::winning_line(deal, start).is_some())),
        || theirs.extend(deals.iter().map(|deal| plain::can_win(deal, start))),
    );
    assert_eq!(ours, theirs, "the two do not give the same answers");

    let dealing = |seed: u64| time(&mut || Options::USUAL.deal(Seed(seed)));
    let mut times: Vec<Duration> = (0..1_000).map(dealing).collect();
    times.sort();
    println!("safe deals: median {:.2?}, 99th percentile {:.2?}\n", times[500], times[990]);

    race::print(&[ratio]);
}
