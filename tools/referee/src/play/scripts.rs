//! Plays one script on the learner's program, and words what went wrong.

use set_by_step::stage::Seed;

use super::expected::Action;
use super::requirements::{Requirement, Trial};
use super::state::State;
use crate::part::Part;
use crate::stop::Stop;
use crate::subject::Subject;
use crate::verdict::{Status, Verdict};

/// A longer script is only saved, and not shown in the verdict too.
const MOST_LINES_SHOWN: usize = 12;

/// A script that a program gets wrong, and how.
pub struct Failure {
    pub part: Part,
    pub trial: Trial,
    pub verdict: Verdict,
}

impl Failure {
    /// The failure of `trial`, unless it was this computer that stopped it.
    pub fn of(part: Part, trial: &Trial, stop: impl Into<Stop>) -> Result<Failure, Stop> {
        Ok(Failure { part, trial: trial.clone(), verdict: stop.into().into_verdict()? })
    }

    /// Whether every other script might take as long.
    pub fn is_slow(&self) -> bool {
        [Status::Timeout, Status::TooMuchOutput, Status::TooMuchMemory]
            .contains(&self.verdict.status)
    }

    /// Whether the table is right, but not the list of its sets.
    pub fn is_a_wrong_list(&self) -> bool {
        self.verdict.mistake.as_ref().is_some_and(|gist| gist.contains("`sets:`"))
    }

    /// The verdict, with the script that leads to it.
    pub fn explained(self) -> Verdict {
        let Failure { trial, verdict, .. } = self;
        let (seed, lines) = (trial.start.seed, script(&trial.actions));
        let when = match trial.actions.len() {
            0 => format!("With seed {seed}, at the start:\n"),
            1..=MOST_LINES_SHOWN => {
                let indented: String = lines.lines().map(|line| format!("    {line}\n")).collect();
                format!("With seed {seed}, after this script:\n{indented}")
            }
            length => format!("With seed {seed}, after a script of {length} lines:\n"),
        };
        Verdict {
            mistake: Some(verdict.summary()),
            detail: when + &verdict.detail,
            // The stage takes the seed from a recording's first line.
            script: Some(format!("# A recording of seed {seed} on day 0\n{lines}")),
            ..verdict
        }
    }
}

/// Plays a trial of `part`, and compares the state that it leads to. One that the rules do not
/// decide passes.
pub fn compare(part: Part, trial: &Trial, program: &dyn Subject) -> Result<Vec<Failure>, Stop> {
    let Some(expected) = trial.start.after(&trial.actions) else { return Ok(Vec::new()) };
    match describe(program, trial.start.seed, &trial.actions) {
        Ok(state) => {
            let mistakes = state.compare(&expected, part).into_iter();
            mistakes.map(|(part, mistake)| Failure::of(part, trial, mistake)).collect()
        }
        Err(stop) => Ok(vec![Failure::of(part, trial, stop)?]),
    }
}

/// Plays a requirement's trials in turn, until its own part fails.
pub fn try_requirement(
    requirement: &Requirement,
    program: &dyn Subject,
) -> Result<Vec<Failure>, Stop> {
    let mut failures = Vec::new();
    for trial in &requirement.trials {
        failures.extend(compare(requirement.part, trial, program)?);
        if failures.iter().any(|failure| failure.part == requirement.part) {
            break;
        }
    }
    Ok(failures)
}

pub fn describe(program: &dyn Subject, seed: Seed, actions: &[Action]) -> Result<State, Stop> {
    Ok(State(program.sight(seed, &(script(actions) + "# describe"))?.description))
}

/// The state after each of several runs of actions, which follow one another in one script.
pub fn describe_each(
    program: &dyn Subject,
    seed: Seed,
    runs: impl IntoIterator<Item = Vec<Action>>,
) -> Result<Vec<State>, Stop> {
    let lines: String = runs.into_iter().map(|actions| script(&actions) + "# describe\n").collect();
    Ok(program.sights(seed, &lines)?.into_iter().map(|sight| State(sight.description)).collect())
}

pub fn script(actions: &[Action]) -> String {
    actions.iter().map(|action| format!("{action}\n")).collect()
}
