//! Times two pieces of work against each other.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// How long our work took beside another's.
pub struct Ratio {
    name: &'static str,
    ours: Duration,
    theirs: Duration,
}

/// Prints the times, and then the ratios.
pub fn print(ratios: &[Ratio]) {
    for Ratio { name, ours, theirs } in ratios {
        println!("{name:<32} {ours:>10.2?} beside {theirs:>10.2?}");
    }
    println!();
    for Ratio { name, ours, theirs } in ratios {
        println!("{name}: {:.4}", ours.div_duration_f64(*theirs));
    }
}

/// Runs the two in turn, so that a busy moment slows both, and compares their median times.
pub fn race<A, B>(
    name: &'static str,
    rounds: usize,
    mut ours: impl FnMut() -> A,
    mut theirs: impl FnMut() -> B,
) -> Ratio {
    let (ours, theirs) = (0..rounds).map(|_| (time(&mut ours), time(&mut theirs))).unzip();
    Ratio { name, ours: median(ours), theirs: median(theirs) }
}

/// The same, but each is timed on its second run in a row. Otherwise work of a millisecond would
/// mostly measure how much of the processor's cache the other has just taken from it.
pub fn warm_race<A, B>(
    name: &'static str,
    rounds: usize,
    mut ours: impl FnMut() -> A,
    mut theirs: impl FnMut() -> B,
) -> Ratio {
    let (ours, theirs) =
        (0..rounds).map(|_| (time_again(&mut ours), time_again(&mut theirs))).unzip();
    Ratio { name, ours: median(ours), theirs: median(theirs) }
}

fn time_again<T>(work: &mut impl FnMut() -> T) -> Duration {
    black_box(work());
    time(work)
}

/// How long `work` takes, once.
pub fn time<T>(work: &mut impl FnMut() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
