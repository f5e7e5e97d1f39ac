//! Hints from the solver.

use super::deal::Deal;
use super::rules::{Move, Position};
use super::solver::{Budget, Verdict, solve};

/// How long the solver may think about a hint: a blink, even in an unoptimised build.
const HINT_BUDGET: Budget = Budget(150_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The game can still be won after this move.
    Play(Move),
    Unwinnable,
    Unknown,
}

/// Gives the hints for one deal. It keeps the last win that it found, so that a player who
/// follows it is never told, half way, that the solver does not know.
#[derive(Clone, Debug, Default)]
pub struct Adviser {
    plan: Vec<(Position, Move)>,
}

impl Adviser {
    /// The hint for a position that is not yet won.
    pub fn hint(&mut self, deal: &Deal, position: Position) -> Hint {
        if self.planned(position).is_none() {
            match solve(deal, position, HINT_BUDGET) {
                Verdict::Winnable(line) => self.adopt(position, &line),
                Verdict::Unwinnable => return Hint::Unwinnable,
                Verdict::Unknown => {}
            }
        }
        self.planned(position).map_or(Hint::Unknown, Hint::Play)
    }

    fn planned(&self, position: Position) -> Option<Move> {
        self.plan.iter().find(|&&(from, _)| from == position).map(|&(_, step)| step)
    }

    fn adopt(&mut self, mut position: Position, line: &[Move]) {
        self.plan.clear();
        for &step in line {
            self.plan.push((position, step));
            position = position.after(step);
        }
    }
}
