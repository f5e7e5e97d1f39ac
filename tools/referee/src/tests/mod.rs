//! The referee, tried on programs that run in this process. `tests/class/milestones` has those that
//! need a compiler.

mod games;
mod lists;
mod other_game;
mod other_looks;
mod pictures;
mod selections;

use set_by_step::raster::{Canvas, Size};
use set_by_step::stage::Seed;
use set_by_step::stage::probe::Sight;

use super::subject::Subject;
use super::{Effort, judge};
use crate::milestone::Milestone;
use crate::stop::Stop;
use crate::verdict::Verdict;

/// A program that takes no input, and so is always the same sight.
impl Subject for Sight {
    fn sights(&self, _seed: Seed, _script: &str) -> Result<Vec<Sight>, Stop> {
        Ok(vec![self.clone()])
    }
}

fn still(size: Size, description: String, draw: impl FnOnce(&mut Canvas)) -> Sight {
    let calls = Canvas::new(size, 1.0).logged(0, draw).calls;
    Sight { description, size, calls, middles: Vec::new() }
}

fn verdict(step: usize, program: &dyn Subject) -> Verdict {
    judge(Milestone::ALL[step - 1], program, Effort::Decide).unwrap()
}

/// What is amiss, unless `verdict` is a failure that says `complaint`, wherever its lines break.
fn not_told(verdict: &Verdict, complaint: &str) -> Option<String> {
    let told = verdict.detail.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_told = !verdict.is_pass() && verdict.share() < 1.0 && told.contains(complaint);
    (!is_told).then(|| format!("It should say: {complaint}\nIt says: {}", verdict.detail))
}

/// Its parts in order: `+` for each that passes, and `-` for each that does not.
fn parts(verdict: &Verdict) -> String {
    verdict.checks.iter().map(|check| if check.passed { '+' } else { '-' }).collect()
}

/// Fails with all of the `faults` at once.
#[track_caller]
fn assert_none(faults: impl IntoIterator<Item = Option<String>>) {
    let faults: Vec<String> = faults.into_iter().flatten().collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

/// What is amiss, unless `verdict` says `complaint` and its [`parts`] are `earned`.
fn not_as_expected(verdict: &Verdict, earned: &str, complaint: &str) -> Option<String> {
    let found = parts(verdict);
    let wrong_parts = || format!("{complaint}: the parts should be {earned}, but are {found}");
    not_told(verdict, complaint).or((found != earned).then(wrong_parts))
}
