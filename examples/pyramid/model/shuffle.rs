//! The safe shuffle: deal again until a deal is accepted.

use set_by_step::stage::{Dice, Seed};

use super::counting::{Threshold, looks_winnable};
use super::deal::Deal;
use super::rules::{Passes, Position};
use super::solver::{Budget, Verdict, solve};

/// How long the solver may think about one deal before the shuffle tries another.
///
/// A seed's deal is promised for ever, and under [`Safe::Solve`] it depends on this number, on the
/// order in which the solver tries moves, and on which positions it counts. None of the three may
/// change; a better solver would need a setting of its own. The tests pin the deals.
pub const DEALING_BUDGET: Budget = Budget(10_000);

/// Which deals the shuffle accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Safe {
    /// Any deal.
    Off,
    /// One that passes the counting test.
    Count,
    /// One that the solver has won.
    Solve,
}

impl Safe {
    pub const ALL: [Safe; 3] = [Safe::Off, Safe::Count, Safe::Solve];

    /// The word that `--safe` takes.
    pub fn name(self) -> &'static str {
        ["off", "count", "solve"][self as usize]
    }
}

/// All that a deal depends on, beside its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub safe: Safe,
    pub threshold: Threshold,
    pub passes: Passes,
}

impl Options {
    pub const USUAL: Options =
        Options { safe: Safe::Solve, threshold: Threshold::USUAL, passes: Passes::USUAL };

    // ANCHOR: deal
    /// The first deal from this seed's dice that is accepted.
    pub fn deal(self, seed: Seed) -> Deal {
        let mut dice = Dice::new(seed);
        loop {
            let deal = Deal::shuffled(&mut dice);
            if self.accepts(&deal) {
                return deal;
            }
        }
    }

    fn accepts(self, deal: &Deal) -> bool {
        match self.safe {
            Safe::Off => true,
            Safe::Count => looks_winnable(deal, self.threshold),
            Safe::Solve => {
                let verdict = solve(deal, Position::start(self.passes), DEALING_BUDGET);
                matches!(verdict, Verdict::Winnable(_))
            }
        }
    }
    // ANCHOR_END: deal
}
