//! What the checks made of an answer.

use std::collections::HashMap;

use crate::source_span::SourceSpan;

/// How an answer fared. Only `Pass` earns a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// Every check passes.
    Pass,
    /// It reached a `todo!`.
    Unfinished,
    /// It ran, and a check fails.
    Wrong,
    /// It does not compile.
    CompileError,
    /// It panicked.
    Panic,
    /// It died without a panic, as from an overflow of the stack.
    Crash,
    /// It ended before the checks did.
    EarlyExit,
    /// It ran past the limit of time.
    Timeout,
    /// It wrote past the limit of output.
    TooMuchOutput,
    /// It went past the limit of memory.
    TooMuchMemory,
    /// It uses something that the task forbids.
    NotAllowed,
    /// There is no answer.
    Missing,
    /// Its files cannot be read.
    Unreadable,
}

impl Status {
    const NAMED: [(Status, &str); 13] = [
        (Status::Pass, "pass"),
        (Status::Unfinished, "unfinished"),
        (Status::Wrong, "wrong answer"),
        (Status::CompileError, "compile error"),
        (Status::Panic, "panic"),
        (Status::Crash, "crash"),
        (Status::EarlyExit, "early exit"),
        (Status::Timeout, "timeout"),
        (Status::TooMuchOutput, "too much output"),
        (Status::TooMuchMemory, "too much memory"),
        (Status::NotAllowed, "not allowed"),
        (Status::Missing, "missing"),
        (Status::Unreadable, "unreadable"),
    ];

    /// The status that has this [`name`](Status::name).
    pub fn named(name: &str) -> Option<Status> {
        Status::NAMED.iter().find(|&&(_, known)| known == name).map(|&(status, _)| status)
    }

    /// The words that scripts and spreadsheets see.
    pub fn name(self) -> &'static str {
        Status::NAMED.iter().find(|&&(status, _)| status == self).map_or("", |&(_, name)| name)
    }
}

/// How one check went, or one part of a task that has parts.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Check {
    /// What it asks.
    pub name: String,
    /// Whether the answer does that.
    pub passed: bool,
}

/// All that judging says of one answer.
#[derive(Clone, Debug, PartialEq, Hash)]
pub struct Verdict {
    /// How it fared.
    pub status: Status,
    /// What went wrong, for the student to read. After a pass, it is empty or a remark.
    pub detail: String,
    /// Empty if the answer never ran.
    pub checks: Vec<Check>,
    /// The answer's picture, the expected one and their difference, as one PNG.
    pub picture: Option<Vec<u8>>,
    /// A script that shows a milestone's failure.
    pub script: Option<String>,
    /// The name of the part of a milestone that `detail` is about.
    pub part: Option<String>,
    /// The mistake, in words that are the same for everyone who makes it.
    pub mistake: Option<String>,
    /// The student's line that `detail` names, if it names one.
    pub place: Option<SourceSpan>,
}

/// Verdicts, by the fingerprints of their answers.
pub type Verdicts = HashMap<u64, Verdict>;

impl Verdict {
    /// One that has no checks, and nothing to show but `detail`.
    pub fn new(status: Status, detail: String) -> Verdict {
        let (picture, script, part, mistake, place) = Default::default();
        Verdict { status, detail, checks: Vec::new(), picture, script, part, mistake, place }
    }

    /// Whether it earns the whole mark.
    pub fn is_pass(&self) -> bool {
        self.status == Status::Pass
    }

    /// How much of the task is done, from 0 to 1: the share of its checks or parts that pass.
    pub fn share(&self) -> f64 {
        let passed = self.checks.iter().filter(|check| check.passed).count();
        if self.is_pass() { 1.0 } else { passed as f64 / self.checks.len().max(1) as f64 }
    }

    /// One line that equal mistakes have in common: the mistake in words, or else the failing check
    /// or the compiler's error.
    pub fn summary(&self) -> String {
        let first_line = self.detail.lines().next().unwrap_or(self.status.name());
        self.mistake.as_deref().unwrap_or(first_line).to_owned()
    }
}
