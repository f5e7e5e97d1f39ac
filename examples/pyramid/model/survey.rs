//! Judges the counting test by the solver, over many random deals.

use std::fmt;

use set_by_step::stage::{Dice, Seed};

use super::counting::{Threshold, looks_winnable};
use super::deal::Deal;
use super::rules::{Passes, Position};
use super::solver::winning_line;

/// A number of deals, split by what the solver says of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub winnable: u32,
    pub unwinnable: u32,
}

impl Tally {
    fn add(&mut self, is_winnable: bool) {
        self.winnable += u32::from(is_winnable);
        self.unwinnable += u32::from(!is_winnable);
    }

    fn total(self) -> u32 {
        self.winnable + self.unwinnable
    }
}

/// What the counting test did with a sample of deals.
#[derive(Clone, Debug)]
pub struct Survey {
    seed: Seed,
    passes: Passes,
    /// Every deal of the sample.
    pub all: Tally,
    /// For each threshold, the deals that the test refused.
    pub refused: Vec<(Threshold, Tally)>,
}

impl Survey {
    // ANCHOR: survey
    /// Shuffles so many `deals`, and puts each to the solver and to the counting test.
    pub fn take(deals: u32, seed: Seed, passes: Passes) -> Survey {
        let mut dice = Dice::new(seed);
        let mut all = Tally::default();
        let mut refused: Vec<_> = Threshold::RANGE.map(|most| (Threshold(most), all)).collect();
        for _ in 0..deals {
            let deal = Deal::shuffled(&mut dice);
            let is_winnable = winning_line(&deal, Position::start(passes)).is_some();
            all.add(is_winnable);
            for (threshold, tally) in &mut refused {
                if !looks_winnable(&deal, *threshold) {
                    tally.add(is_winnable);
                }
            }
        }
        Survey { seed, passes, all, refused }
    }
    // ANCHOR_END: survey
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Survey { seed, passes: Passes(passes), all, .. } = *self;
        writeln!(f, "seed: {seed}\npasses: {passes}\ndeals: {}", all.total())?;
        writeln!(f, "winnable: {}\nunwinnable: {}\n", all.winnable, all.unwinnable)?;
        writeln!(
            f,
            "threshold  unwinnable stopped  winnable thrown away  accepted  of those, winnable"
        )?;
        for &(Threshold(threshold), refused) in &self.refused {
            let stopped = share(refused.unwinnable, all.unwinnable);
            let wasted = share(refused.winnable, all.winnable);
            let accepted = all.total() - refused.total();
            let good = share(all.winnable - refused.winnable, accepted);
            writeln!(f, "{threshold:>9}{stopped:>20}{wasted:>22}{accepted:>10}{good:>20}")?;
        }
        Ok(())
    }
}

/// A count, and what part of `whole` it is.
fn share(part: u32, whole: u32) -> String {
    match whole {
        0 => format!("{part} {:>6}", "-"),
        _ => format!("{part} {:>5.1}%", 100.0 * f64::from(part) / f64::from(whole)),
    }
}
