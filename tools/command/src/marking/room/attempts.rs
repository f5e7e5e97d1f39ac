//! The versions in a student's history that could earn one task, and the verdicts on them.

use set_by_step::stage::Error;

use set_by_step_class::history::{Archive, Candidate, History, Rule, Standing, Time};
use set_by_step_class::judging::{Answer, Status, Verdict, Verdicts};
use set_by_step_class::tasks::Task;

const FARED_OTHERWISE: &str = "That is the verdict in the project's history, and it stands. The \
    same code fared otherwise when it was run again.";

/// One student's attempts at one task.
pub struct Attempts {
    task: Task,
    rule: Rule,
    /// Those that were in time come first, and among those the best.
    candidates: Vec<(Candidate, Answer)>,
    /// The place among them of the last version that was in time.
    last_in_time: Option<usize>,
    /// Whether that answer is as an earlier week left it, as a growing program may be.
    pub is_left_over: bool,
}

impl Attempts {
    /// Those in `archive`, for a week that was `begun` at that time.
    pub fn read(archive: &Archive, task: Task, rule: Rule, begun: Time) -> Attempts {
        let with_answer = |candidate: Candidate| {
            let answer = archive.answer(candidate.version, task);
            (candidate, answer)
        };
        let mut candidates: Vec<(Candidate, Answer)> =
            archive.candidates(task, rule).into_iter().map(with_answer).collect();
        let last_in_time = (0..candidates.len()).max_by_key(|&at| candidates[at].0.version);
        // Late work is judged too, so that the teacher knows what there is to accept.
        let ever = archive.candidates(task, Rule::Room { deadline: None }).into_iter();
        for late in ever.filter(|candidate| !rule.is_in_time(candidate.time)).map(with_answer) {
            if candidates.iter().all(|(_, other)| other.files != late.1.files) {
                candidates.push(late);
            }
        }
        let before = archive.versions().iter().rfind(|version| version.time < begun);
        let is_left_over = before.zip(last_in_time).is_some_and(|(before, last)| {
            archive.answer(before.id, task).files == candidates[last].1.files
        });
        Attempts { task, rule, candidates, last_in_time, is_left_over }
    }

    /// Has what ran out of time judged again, for a teacher who allows more.
    pub fn forget_timeouts(&mut self) {
        for (candidate, _) in &mut self.candidates {
            candidate.status.take_if(|status| *status == Status::Timeout);
        }
    }

    /// The answer to judge next, if `verdicts` leave the result open. The last that was in time is
    /// wanted unless an earlier one passes, for the history does not keep what the checks said.
    pub fn next(&self, verdicts: &Verdicts) -> Option<&Answer> {
        for (place, (candidate, answer)) in self.candidates.iter().enumerate() {
            let judged = verdicts.get(&answer.fingerprint()).map(|verdict| verdict.status);
            let is_wanted = candidate.status.is_none() || Some(place) == self.last_in_time;
            if candidate.status.or(judged) == Some(Status::Pass) {
                break;
            } else if is_wanted && judged.is_none() && is_begun(answer) {
                return Some(answer);
            }
        }
        None
    }

    /// Adds to `history` those of `verdicts` that it lacks, and gives its answer after that.
    pub fn settle(&self, history: &History, verdicts: &Verdicts) -> Result<Standing, Error> {
        for (candidate, answer) in self.candidates.iter().filter(|(one, _)| one.status.is_none()) {
            if let Some(verdict) = verdicts.get(&answer.fingerprint()) {
                history.record_verdict(
                    &history.read()?,
                    candidate.version,
                    self.task,
                    verdict.status,
                )?;
            }
        }
        history.standing(self.task, self.rule)
    }

    /// The answer that the mark is for, with its verdict, if there was one in time.
    pub fn marked(
        mut self,
        standing: Standing,
        history: &History,
        verdicts: &Verdicts,
    ) -> Result<Option<(Answer, Verdict)>, Error> {
        if let Standing::Passed { version, .. } = standing {
            // A student who is at work may have passed since the candidates were read.
            let answer = match self.candidates.iter().position(|(one, _)| one.version == version) {
                Some(place) => self.candidates.swap_remove(place).1,
                None => history.read()?.answer(version, self.task),
            };
            return Ok(Some((answer, Verdict::new(Status::Pass, String::new()))));
        }
        let Some(last) = self.last_in_time else { return Ok(None) };
        let (Candidate { status, .. }, answer) = self.candidates.swap_remove(last);
        if let Err(verdict) = answer.files.clone() {
            return Ok(Some((answer, verdict)));
        }
        let is_as_recorded =
            |it: &&Verdict| !it.is_pass() && status.is_none_or(|old| old == it.status);
        let verdict = verdicts.get(&answer.fingerprint()).filter(is_as_recorded).cloned();
        let verdict = verdict.unwrap_or_else(|| match status.filter(|&it| it != Status::Pass) {
            Some(status) if is_begun(&answer) => Verdict::new(status, FARED_OTHERWISE.into()),
            _ => Verdict::new(Status::Unfinished, String::new()),
        });
        Ok(Some((answer, verdict)))
    }
}

fn is_begun(answer: &Answer) -> bool {
    answer.files.is_ok() && !answer.is_untouched()
}
