//! Has a class's answers judged.

use std::collections::HashMap;
use std::mem;
use std::time::Duration;

use set_by_step::stage::Error;

use super::marks::{Mark, Row};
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

/// All that an examiner has said so far.
pub struct Examination<'a> {
    make_examiner: MakeExaminer<'a>,
    /// It is `None` until something has to be run.
    examiner: Option<Box<dyn Examiner>>,
    pub time_limit: Duration,
    pub verdicts: Verdicts,
}

impl Examination<'_> {
    pub fn new(make_examiner: MakeExaminer, time_limit: Duration) -> Examination {
        Examination { make_examiner, examiner: None, time_limit, verdicts: Verdicts::new() }
    }

    /// How the computer was protected, if anything was run.
    pub fn protection(&self) -> Option<String> {
        self.examiner.as_ref().map(|examiner| examiner.protection())
    }

    /// Adds a verdict on each of `answers`.
    pub fn judge(&mut self, answers: &[&Answer]) -> Result<(), Error> {
        if answers.is_empty() {
            return Ok(());
        }
        let mut verdicts = mem::take(&mut self.verdicts);
        self.examiner()?.judge_all(answers, &mut verdicts)?;
        self.verdicts = verdicts;
        Ok(())
    }

    /// Judges what a `class` has handed in.
    pub fn judge_hand_ins(&mut self, class: &[Work]) -> Result<(), Error> {
        let found: Vec<&Vec<SentAnswer>> =
            class.iter().flat_map(|work| work.found.iter().flatten()).collect();
        let first = found.iter().filter_map(|all| Some(&all.first()?.answer));
        self.judge(&first.collect::<Vec<_>>())?;

        // Once one program has passed a milestone, the student's others need not be tried.
        let is_reached = |version: &SentAnswer| version.earns_a_milestone(&self.verdicts);
        let open = found.iter().filter(|all| !all.first().is_some_and(is_reached));
        let others = open.flat_map(|all| all.iter().skip(1)).map(|one| &one.answer);
        self.judge(&others.collect::<Vec<_>>())
    }

    /// Gives each mark in `rows` clippy's remarks on its answer.
    pub fn add_remarks(&mut self, rows: &mut [Row]) -> Result<(), Error> {
        let results = rows.iter_mut().flat_map(|row| &mut row.results);
        let marks = results.filter_map(|it| Some((it.item.task, it.mark.as_mut().ok()?)));
        let compiles = |mark: &Mark| mark.is_begun && mark.verdict.status != Status::CompileError;
        let marks: Vec<_> = marks.filter(|(_, mark)| compiles(mark)).collect();
        let mut progress = Progress::new(marks.len() as u64, "answers read by clippy");
        let mut known: HashMap<u64, Vec<String>> = HashMap::new();
        for (done, (task, mark)) in (1..).zip(marks) {
            let answer = Answer { task, files: Ok(mark.files.clone()) };
            mark.remarks = match known.get(&answer.fingerprint()) {
                Some(remarks) => remarks.clone(),
                None => self.examiner()?.remarks(&answer)?,
            };
            known.insert(answer.fingerprint(), mark.remarks.clone());
            progress.show(done);
        }
        Ok(())
    }

    fn examiner(&mut self) -> Result<&dyn Examiner, Error> {
        let made =
            self.examiner.take().map_or_else(|| (self.make_examiner)(self.time_limit), Ok)?;
        Ok(&**self.examiner.insert(made))
    }
}
