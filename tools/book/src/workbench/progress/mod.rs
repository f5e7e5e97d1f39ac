//! What a learner is at, and what is in their way: for their teacher's page.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use set_by_step_class::history::Time;
use set_by_step_class::judging::Status;
use set_by_step_referee::verdict::Verdict;

use super::toolchain::problems::Problem;
use super::wall::Wall;

pub const MINUTE: Time = 60;
/// Whoever has worked at one trouble for this long needs a visit.
const STUCK: Time = 10 * MINUTE;
/// Whoever has done nothing for this long has gone, and begins anew when they come back.
const AWAY: Time = 20 * MINUTE;
const MOST_TROUBLES: usize = 24;

/// It is stored with the project. A field may come or go, but never change its meaning. No mark
/// depends on it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The statuses that release 0.3 noted, by task, until the history has verdicts in their place.
    #[serde(rename = "statuses", skip_serializing_if = "BTreeMap::is_empty")]
    pub checked_before: BTreeMap<String, String>,
    /// The first choice at each of the book's questions.
    pub answers: BTreeMap<String, usize>,
    /// The file that they last worked on.
    pub file: Option<String>,
    /// When they last did anything.
    pub active: Option<Time>,
    pub wall: Wall,
    /// Those since they sat down that are not known to be mended, the newest last.
    troubles: Vec<Trouble>,
}

/// A check that fails, or an error of the compiler's.
#[derive(Clone, Serialize, Deserialize)]
pub struct Trouble {
    /// As [`program_of`] names it.
    program: String,
    cause: Cause,
    /// What they were last told of it.
    pub words: String,
    /// The time at work on its program since it first came, up to their last activity.
    seconds: Time,
    /// How many checks it has failed.
    pub tries: u32,
}

/// What makes a trouble the same as an earlier one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
enum Cause {
    /// `name` is the first of the task's checks that fails. It is empty if none ran.
    Check { task: String, name: String },
    /// The compiler's code for it, or else its message, which may name the student's own variables.
    Error(String),
}

/// What all the files of one program have in common: their folder, or the only file's own path.
pub fn program_of(file: &str) -> &str {
    match file.split('/').collect::<Vec<_>>()[..] {
        // A text at the top is for the game's flags.
        [_] => "src",
        [folder @ ("src" | "pixels"), ..] => folder,
        [scratch @ "scratch", copy, ..] => &file[..scratch.len() + 1 + copy.len()],
        _ => file,
    }
}

impl Trouble {
    /// What is equal between students who have made the same mistake.
    pub fn kind(&self) -> &str {
        match &self.cause {
            Cause::Check { .. } => &self.words,
            Cause::Error(kind) => kind,
        }
    }

    fn is_an_error(&self) -> bool {
        matches!(self.cause, Cause::Error(_))
    }
}

impl Progress {
    /// The time since their last activity counts for the troubles of the program that they were at.
    pub fn worked_on(&mut self, file: &str, now: Time) {
        if !self.is_here(now) {
            self.troubles.clear();
        }
        let (idle, before) = (self.idle(now), self.file.replace(file.to_owned()));
        let program = before.as_deref().map(program_of);
        for trouble in self.troubles.iter_mut().filter(|it| Some(&*it.program) == program) {
            trouble.seconds += idle;
        }
        self.active = Some(now);
    }

    /// An error's clock runs until the program compiles, for a half-typed line often hides it.
    pub fn compiled(&mut self, root: &str, problems: &[Problem], now: Time) {
        let program = self.turned_to(root, now);
        let Some(error) = problems.iter().find(|problem| problem.is_error()) else {
            return self.troubles.retain(|it| it.program != program || !it.is_an_error());
        };
        let kind = if error.code.is_empty() { &error.message } else { &error.code }.clone();
        let words = match error.place.as_ref().filter(|place| !place.label.is_empty()) {
            Some(place) => format!("{}: {}", error.message, place.label),
            None => error.message.clone(),
        };
        self.met(program, Cause::Error(kind), words, 0);
    }

    /// `root` is the file that the task's answer starts from.
    pub fn checked(&mut self, task: &str, root: &str, verdict: &Verdict, now: Time) {
        let program = self.turned_to(root, now);
        if verdict.is_pass() {
            return self.troubles.retain(|it| it.program != program);
        }
        if verdict.status == Status::CompileError {
            let mut newest_first = self.troubles.iter_mut().rev();
            if let Some(error) = newest_first.find(|it| it.program == program && it.is_an_error()) {
                error.tries += 1;
                return;
            }
        }
        let failed = verdict.checks.iter().find(|check| !check.passed);
        let cause = match (failed, self.failing_check().map(|it| &it.cause)) {
            // A try in which no check ran is one more try at the same thing.
            (None, Some(before)) if self.failing_task() == Some(task) => before.clone(),
            _ => {
                let name = failed.map(|check| check.name.clone()).unwrap_or_default();
                Cause::Check { task: task.to_owned(), name }
            }
        };
        self.troubles.retain(|it| it.program != program || it.cause == cause);
        self.met(program, cause, verdict.summary(), 1);
    }

    /// Their work has been replaced, and with it whatever was wrong.
    pub fn started_afresh(&mut self) {
        self.troubles.clear();
    }

    /// Whether they are at work.
    pub fn is_here(&self, now: Time) -> bool {
        self.active.is_some() && self.idle(now) < AWAY
    }

    /// What is wrong with the program that they are at.
    pub fn mistake(&self, now: Time) -> Option<&Trouble> {
        self.error().or(self.failing_check()).filter(|_| self.is_here(now))
    }

    /// The trouble that has held them up for too long, and for how many seconds.
    pub fn stuck(&self, now: Time) -> Option<(&Trouble, Time)> {
        let troubles = [self.failing_check(), self.error()].into_iter().flatten();
        let timed = troubles.map(|trouble| (trouble, trouble.seconds + self.idle(now)));
        let longest = timed.max_by_key(|&(_, seconds)| seconds);
        longest.filter(|&(_, seconds)| seconds >= STUCK && self.is_here(now))
    }

    /// The task whose check the program that they are at has last failed.
    pub fn failing_task(&self) -> Option<&str> {
        match &self.failing_check()?.cause {
            Cause::Check { task, .. } => Some(task),
            Cause::Error(_) => None,
        }
    }

    /// Roughly where they are. It changes about once a minute, and is worth storing when it does.
    pub fn outline(&self) -> impl PartialEq + use<> {
        let minute = self.active.map(|active| active / MINUTE);
        (self.program().map(str::to_owned), minute, self.wall.author())
    }

    /// Gives the program that starts in `root`. The file of it that they have edited stays theirs.
    fn turned_to(&mut self, root: &str, now: Time) -> String {
        let program = program_of(root);
        let edited = self.file.clone().filter(|file| program_of(file) == program);
        self.worked_on(edited.as_deref().unwrap_or(root), now);
        program.to_owned()
    }

    /// Makes this the newest trouble. If it has come before, its counts go on.
    fn met(&mut self, program: String, cause: Cause, words: String, tries: u32) {
        let place = self.troubles.iter().position(|it| it.program == program && it.cause == cause);
        let before = place.map(|place| self.troubles.remove(place));
        let (seconds, tries) = before.map_or((0, tries), |it| (it.seconds, it.tries + tries));
        if self.troubles.len() >= MOST_TROUBLES {
            self.troubles.remove(0);
        }
        self.troubles.push(Trouble { program, cause, words, seconds, tries });
    }

    fn error(&self) -> Option<&Trouble> {
        self.troubles_at_hand().rfind(|trouble| trouble.is_an_error())
    }

    fn failing_check(&self) -> Option<&Trouble> {
        self.troubles_at_hand().rfind(|trouble| !trouble.is_an_error())
    }

    fn troubles_at_hand(&self) -> impl DoubleEndedIterator<Item = &Trouble> {
        self.troubles.iter().filter(|trouble| Some(&*trouble.program) == self.program())
    }

    fn program(&self) -> Option<&str> {
        self.file.as_deref().map(program_of)
    }

    fn idle(&self, now: Time) -> Time {
        self.active.map_or(0, |active| now.saturating_sub(active))
    }
}

#[cfg(test)]
mod tests;
