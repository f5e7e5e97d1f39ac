//! Has a class's answers judged.

use std::collections::HashMap;
use std::time::Duration;

use set_by_step::stage::{Error, io};

use super::arguments::Options;
use super::work::{SentAnswer, Work};
use set_by_step_class::judging::{Answer, Judge, Status, Verdicts};
use set_by_step_class::progress::Progress;

/// What marking needs of a judge. The tests have one that compiles nothing.
pub trait Examiner {
    /// One line on what stands between the answers and the computer.
    fn protection(&self) -> String;
    /// Adds a verdict for each of `answers` that has none yet.
    fn judge_all(&self, answers: &[&Answer], verdicts: &mut Verdicts) -> Result<(), Error>;
    /// Clippy's remarks on an answer that compiles.
    fn remarks(&self, answer: &Answer) -> Result<Vec<String>, Error>;
}

/// Makes an examiner with this time limit. That takes a while, so it is not done unless there is an
/// answer to judge.
pub type MakeExaminer<'a> = &'a dyn Fn(Duration) -> Result<Box<dyn Examiner>, Error>;

impl Examiner for Judge {
    fn protection(&self) -> String {
        Judge::protection(self).to_string()
    }

    fn judge_all(&self, answers: &[&Answer], verdicts: &mut Verdicts) -> Result<(), Error> {
        Judge::judge_all(self, answers, verdicts)
    }

    fn remarks(&self, answer: &Answer) -> Result<Vec<String>, Error> {
        self.clippy(answer)
    }
}

/// All that an examiner has said.
#[derive(Default)]
pub struct Findings {
    pub verdicts: Verdicts,
    /// By the fingerprints of the answers, as the verdicts are.
    pub remarks: HashMap<u64, Vec<String>>,
    /// It is `None` if nothing had to be run.
    pub protection: Option<String>,
}

pub fn examine(
    class: &[Work],
    make_examiner: MakeExaminer,
    options: &Options,
) -> Result<Findings, Error> {
    let found: Vec<&Vec<SentAnswer>> =
        class.iter().flat_map(|work| work.found.iter().flatten()).collect();
    let first: Vec<&Answer> = found.iter().filter_map(|all| Some(&all.first()?.answer)).collect();
    if first.is_empty() {
        return Ok(Findings::default());
    }
    let (examiner, mut verdicts) = (make_examiner(options.time_limit)?, Verdicts::new());
    let protection = examiner.protection();
    io::remark(&protection);
    examiner.judge_all(&first, &mut verdicts)?;

    // Once one program has passed a milestone, the student's others need not be tried.
    let is_reached = |version: &SentAnswer| version.earns_a_milestone(&verdicts);
    let open = found.iter().filter(|all| !all.first().is_some_and(is_reached));
    let others: Vec<&Answer> =
        open.flat_map(|all| all.iter().skip(1)).map(|one| &one.answer).collect();
    examiner.judge_all(&others, &mut verdicts)?;

    let mut remarks = HashMap::new();
    if options.clippy {
        let compiles =
            |key: &u64| verdicts.get(key).is_some_and(|v| v.status != Status::CompileError);
        let answers = first.into_iter().chain(others).filter(|answer| !answer.is_untouched());
        let answers: HashMap<u64, &Answer> =
            answers.map(|one| (one.fingerprint(), one)).filter(|(key, _)| compiles(key)).collect();
        let mut progress = Progress::new(answers.len() as u64, "answers read by clippy");
        for (fingerprint, answer) in answers {
            remarks.insert(fingerprint, examiner.remarks(answer)?);
            progress.show(remarks.len() as u64);
        }
    }
    Ok(Findings { verdicts, remarks, protection: Some(protection) })
}
