//! Shares, and how far they can be trusted.

use set_by_step_game::simulation::tally::Tables;

/// A margin is this many standard errors. It covers the truth about 997 times in 1,000.
const ERRORS: f64 = 3.0;

/// How often something happened.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub count: u64,
    pub out_of: u64,
    /// How far the true share may lie from this one.
    pub margin: f64,
}

impl Estimate {
    /// For trials that have nothing to do with each other, as games have not.
    pub fn independent(count: u64, out_of: u64) -> Estimate {
        // A few imagined trials, half each way, give a margin to what never happened
        // (Agresti and Coull's method).
        let imagined = ERRORS * ERRORS;
        let trials = out_of as f64 + imagined;
        let share = (count as f64 + imagined / 2.0) / trials;
        Estimate { count, out_of, margin: ERRORS * (share * (1.0 - share) / trials).sqrt() }
    }

    /// The share of `tables` that had no set. One table of a game is much like the next, so they
    /// tell less than their number suggests. The spread between whole batches shows how much less.
    pub fn without_set(tables: Tables) -> Estimate {
        let out_of = tables.with_set + tables.without_set;
        let estimate = Estimate::independent(tables.without_set, out_of);

        // A batch strays by `q × without − p × with`. This is the sum of the squares of that.
        let (p, q) = (estimate.share(), 1.0 - estimate.share());
        let [with, mixed, without] = tables.products.map(|product| product as f64);
        let squares = p * p * with - 2.0 * p * q * mixed + q * q * without;
        let margin = ERRORS * squares.max(0.0).sqrt() / out_of as f64;
        Estimate { margin: margin.max(estimate.margin), ..estimate }
    }

    pub fn share(self) -> f64 {
        self.count as f64 / self.out_of as f64
    }
}
