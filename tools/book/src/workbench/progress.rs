//! How a learner is getting on: for the marks in their chapters, and for their teacher's page.

use std::collections::BTreeMap;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};
use set_by_step_referee::verdict::Verdict;

use super::toolchain::problems::Problem;

/// A moment, in seconds since 1970.
pub type Time = u64;

/// It is stored with the project, so its fields may only be added to. Marks never depend on it.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The status of each task's last check.
    pub statuses: BTreeMap<String, String>,
    /// Their last check, if it failed.
    pub failing: Option<Failing>,
    /// The first choice at each of the book's questions.
    pub answers: BTreeMap<String, usize>,
    /// The file that they last saved or compiled.
    pub file: Option<String>,
    /// When they last did anything.
    pub active: Option<Time>,
    /// What they were last told is wrong.
    #[serde(skip)]
    pub mistake: Option<Mistake>,
}

/// A check that has failed, perhaps again and again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Failing {
    pub task: String,
    /// The first of the task's checks that fails. It is empty while none has run.
    pub check: String,
    pub summary: String,
    pub since: Time,
    pub tries: u32,
}

/// An error of the compiler's, or a failed check.
#[derive(Clone)]
pub struct Mistake {
    /// What is equal between students who have made the same one.
    pub kind: String,
    pub words: String,
    is_the_compilers: bool,
}

pub fn now() -> Time {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

impl Progress {
    pub fn worked_on(&mut self, file: &str, now: Time) {
        (self.file, self.active) = (Some(file.to_owned()), Some(now));
    }

    /// Code that compiles may still fail its check, so only the compiler's own error is cleared.
    pub fn compiled(&mut self, problems: &[Problem]) {
        let Some(error) = problems.iter().find(|problem| problem.is_error()) else {
            self.mistake.take_if(|mistake| mistake.is_the_compilers);
            return;
        };
        // The message names the student's own variables, and the code does not.
        let kind = if error.code.is_empty() { &error.message } else { &error.code }.clone();
        let words = match error.place.as_ref().filter(|place| !place.label.is_empty()) {
            Some(place) => format!("{}: {}", error.message, place.label),
            None => error.message.clone(),
        };
        self.mistake = Some(Mistake { kind, words, is_the_compilers: true });
    }

    /// Their work has been put aside, and with it whatever was wrong.
    pub fn started_afresh(&mut self) {
        (self.failing, self.mistake) = (None, None);
    }

    pub fn checked(&mut self, task: &str, verdict: &Verdict, now: Time) {
        self.statuses.insert(task.to_owned(), verdict.status.name().to_owned());
        self.active = Some(now);
        if verdict.is_pass() {
            (self.failing, self.mistake) = (None, None);
            return;
        }
        let (summary, failed) = (verdict.summary(), verdict.checks.iter().find(|one| !one.passed));
        let check = failed.map(|check| check.name.clone()).unwrap_or_default();
        // A try that does not even compile is one more try at the same thing.
        let before = self
            .failing
            .take()
            .filter(|before| before.task == task && (before.check == check || check.is_empty()));
        let (check, since, tries) =
            before.map_or((check, now, 0), |it| (it.check, it.since, it.tries));
        let (kind, words) = (summary.clone(), summary.clone());
        self.mistake = Some(Mistake { kind, words, is_the_compilers: verdict.checks.is_empty() });
        self.failing =
            Some(Failing { task: task.to_owned(), check, summary, since, tries: tries + 1 });
    }
}

#[cfg(test)]
mod tests {
    use set_by_step_class::judging::{Check, Status};

    use super::*;

    #[test]
    fn the_clock_runs_while_the_same_check_fails() {
        let mut progress = Progress::default();
        let mut check = |task: &str, status: Status, failing: &[&str], now: Time| {
            let mut verdict = Verdict::new(status, String::new());
            verdict
                .checks
                .extend(failing.iter().map(|&name| Check { name: name.into(), passed: false }));
            progress.checked(task, &verdict, now);
            progress.failing.as_ref().map(|failing| (failing.since, failing.tries))
        };
        assert_eq!(check("game1", Status::Wrong, &["rows"], 10), Some((10, 1)));
        assert_eq!(check("game1", Status::CompileError, &[], 20), Some((10, 2)));
        assert_eq!(check("game1", Status::Wrong, &["rows"], 30), Some((10, 3)));
        assert_eq!(check("game1", Status::Wrong, &["corners"], 40), Some((40, 1)));
        assert_eq!(check("game2", Status::Wrong, &["corners"], 50), Some((50, 1)));
        assert_eq!(check("game2", Status::Pass, &[], 60), None);
    }
}
