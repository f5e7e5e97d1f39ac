//! What the checks made of an answer.

use std::collections::HashMap;

use tinyjson::JsonValue;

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
    /// The words that scripts and spreadsheets see.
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

    /// Its words, as in `wrong answer`.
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

    fn to_json(&self) -> JsonValue {
        let check = |check: &Check| vec![check.name.clone().into(), check.passed.into()].into();
        let optional = |text: &Option<String>| text.clone().map_or(JsonValue::Null, Into::into);
        JsonValue::Array(vec![
            self.status.name().to_owned().into(),
            self.detail.clone().into(),
            JsonValue::Array(self.checks.iter().map(check).collect()),
            optional(&self.script),
            optional(&self.part),
            optional(&self.mistake),
        ])
    }

    fn from_json(json: &JsonValue) -> Option<Verdict> {
        use JsonValue::{Array, Boolean, String};
        let [String(name), String(detail), Array(checks), script, part, mistake] =
            &json.get::<Vec<_>>()?[..]
        else {
            return None;
        };
        let check = |json: &JsonValue| match &json.get::<Vec<_>>()?[..] {
            [String(name), Boolean(passed)] => Some(Check { name: name.clone(), passed: *passed }),
            _ => None,
        };
        let &(status, _) = Status::NAMED.iter().find(|(_, known)| known == name)?;
        let checks = checks.iter().map(check).collect::<Option<Vec<Check>>>()?;
        Some(Verdict {
            checks,
            script: script.get().cloned(),
            part: part.get().cloned(),
            mistake: mistake.get().cloned(),
            ..Verdict::new(status, detail.clone())
        })
    }
}

/// Verdicts as JSON, without their pictures and places, to keep until the next run.
pub fn to_json(verdicts: &Verdicts) -> String {
    let entries = verdicts.iter().map(|(key, verdict)| (key.to_string(), verdict.to_json()));
    JsonValue::Object(entries.collect()).stringify().unwrap_or_default()
}

/// Reads back what [`to_json`] wrote. Anything damaged is left out, and so is judged again.
pub fn from_json(json: &str) -> Verdicts {
    let Ok(JsonValue::Object(entries)) = json.parse() else { return Verdicts::new() };
    let entry =
        |(key, json): (String, JsonValue)| Some((key.parse().ok()?, Verdict::from_json(&json)?));
    entries.into_iter().filter_map(entry).collect()
}
