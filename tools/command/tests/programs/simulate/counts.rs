//! Runs the command, and reads what it prints.

use serde_json::Value;

use test_support::Run;

pub fn simulate(flags: &str) -> Run {
    Run::new("set-by-step").args(["simulate"]).args(flags.split_whitespace())
}

/// What `--json` prints.
pub struct Counts(Value);

impl Counts {
    pub fn of(flags: &str) -> Counts {
        Counts(simulate(flags).args(["--json"]).stdout().parse().unwrap())
    }

    /// The number at a path such as `tables/12/with_set`, or 0 if it is left out.
    pub fn get(&self, path: &str) -> f64 {
        self.0.pointer(&format!("/{path}")).map_or(0.0, |value| value.as_f64().unwrap())
    }

    /// The tables of so many cards that had a set, and those that had none.
    pub fn tables(&self, cards: usize) -> [f64; 2] {
        ["with_set", "without_set"].map(|kind| self.get(&format!("tables/{cards}/{kind}")))
    }

    pub fn endings(&self, cards: usize) -> f64 {
        self.get(&format!("cards_left/{cards}"))
    }
}

/// The share, the margin and any published figure, from each row of the table for people.
pub fn percentages(text: &str) -> Vec<Vec<f64>> {
    let row = |line: &str| {
        line.split(' ').filter_map(|word| word.strip_suffix('%')?.parse().ok()).collect()
    };
    text.lines().filter(|line| line.starts_with("  ")).map(row).collect()
}
