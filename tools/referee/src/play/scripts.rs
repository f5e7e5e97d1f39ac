//! Plays one script on the learner's program, and words what went wrong.

use set_by_step::stage::Seed;

use super::causes;
use super::expected::Action;
use super::requirements::{self, Requirement, Trial};
use super::state::State;
use crate::part::Part;
use crate::stop::Stop;
use crate::subject::{Subject, not_on_the_stage};
use crate::verdict::{Status, Verdict};
use crate::wrapping::wrapped;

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
        let verdict = stop.into().into_verdict()?;
        let mut failure = Failure { part, trial: trial.clone(), verdict };
        if let Some(cause) = causes::of_a_panic(&failure.verdict.detail) {
            failure.add(cause);
        }
        Ok(failure)
    }

    fn add(&mut self, cause: &str) {
        self.verdict.detail = format!("{}\n{}", self.verdict.detail.trim_end(), wrapped(cause));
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

/// Plays a trial of `part`, and compares the states that it leads to. One that the rules do not
/// decide passes.
pub fn compare(part: Part, trial: &Trial, program: &dyn Subject) -> Result<Vec<Failure>, Stop> {
    let pace = if is_watched_throughout(part) { Pace::EachTurn } else { Pace::AtTheEnd };
    let (failures, has_strayed) = watch(part, trial, pace, program)?;
    // Wrong cards may come of a pick that went astray earlier, which is then the thing to tell.
    if has_strayed && trial.actions.len() > 1 && ![Part::NewGame, Part::HitTest].contains(&part) {
        return Ok(watch(part, trial, Pace::EachAction, program)?.0);
    }
    Ok(failures)
}

/// How often a program is asked for its state.
#[derive(Clone, Copy, PartialEq)]
enum Pace {
    AtTheEnd,
    EachTurn,
    EachAction,
}

/// Whether a part's scripts are games, in which every turn has to be right.
fn is_watched_throughout(part: Part) -> bool {
    use Part::*;
    [Holes, OnlySets, Refill, MoreOnRequest, MoreByItself, Ending, GameOver].contains(&part)
}

/// The first failure of each part, and whether the table or the selection has gone wrong. Nothing
/// is compared after that.
fn watch(
    part: Part,
    trial: &Trial,
    pace: Pace,
    program: &dyn Subject,
) -> Result<(Vec<Failure>, bool), Stop> {
    let (mut game, mut moments) = (trial.start.clone(), Vec::new());
    let (mut runs, mut run) = (Vec::new(), Vec::new());
    for (done, &action) in trial.actions.iter().enumerate() {
        let ends_a_turn = pace == Pace::EachTurn && game.selected.is_empty();
        if done > 0 && (ends_a_turn || pace == Pace::EachAction) {
            moments.push((done, game.clone()));
            runs.push(std::mem::take(&mut run));
        }
        if game.follow(action).is_none() {
            return Ok((Vec::new(), false));
        }
        run.push(action);
    }
    moments.push((trial.actions.len(), game));
    runs.push(run);

    let states = match describe_each(program, trial.start.seed, runs) {
        Ok(states) => states,
        Err(stop) => {
            let mut failure = Failure::of(part, trial, stop)?;
            if failure.is_slow()
                && is_watched_throughout(part)
                && let Some(cause) = moments.iter().find_map(|(_, game)| causes::of_no_end(game))
            {
                failure.part = Part::MoreByItself;
                failure.add(cause);
            }
            return Ok((vec![failure], false));
        }
    };
    let mut failures: Vec<Failure> = Vec::new();
    for ((done, expected), state) in moments.iter().zip(states) {
        let mistakes = state.compare(expected, part);
        let has_strayed = !mistakes.is_empty() && !state.has_the_cards_of(expected);
        for (part, mistake) in mistakes {
            if failures.iter().all(|failure| failure.part != part) {
                let so_far = requirements::trial(&trial.start, &trial.actions[..*done]);
                failures.push(Failure::of(part, &so_far, mistake)?);
            }
        }
        if has_strayed {
            return Ok((failures, true));
        }
    }
    Ok((failures, false))
}

/// Plays a requirement's trials in turn, until its own part fails.
pub fn try_requirement(
    requirement: &Requirement,
    program: &dyn Subject,
) -> Result<Vec<Failure>, Stop> {
    let mut failures = Vec::new();
    for (nth, trial) in requirement.trials.iter().enumerate() {
        let is_seen_in = |next: &Trial| {
            next.start.seed == trial.start.seed && next.actions.starts_with(&trial.actions)
        };
        if is_watched_throughout(requirement.part)
            && !trial.actions.is_empty()
            && requirement.trials.get(nth + 1).is_some_and(is_seen_in)
        {
            continue;
        }
        failures.extend(compare(requirement.part, trial, program)?);
        if failures.iter().any(|failure| failure.part == requirement.part || failure.is_slow()) {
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
    let runs: Vec<String> = runs.into_iter().map(|run| script(&run) + "# describe\n").collect();
    let sights = program.sights(seed, &runs.concat())?;
    if sights.len() != runs.len() {
        return Err(not_on_the_stage());
    }
    Ok(sights.into_iter().map(|sight| State(sight.description)).collect())
}

pub fn script(actions: &[Action]) -> String {
    actions.iter().map(|action| format!("{action}\n")).collect()
}
