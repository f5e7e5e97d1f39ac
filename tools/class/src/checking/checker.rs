//! Has answers judged, and leaves in the project what the student will want of each verdict.

use std::fs;
use std::path::PathBuf;

use set_by_step::stage::Error;

use super::{Outcome, cache};
use crate::files::{self, file};
use crate::history::{Rule, Standing};
use crate::judging::{Answer, Judge, Status, TimeLimit, Verdict, Verdicts};
use crate::project::Project;
use crate::tasks::Task;

/// Checks one project's tasks, and remembers the verdicts on its exercises.
pub struct Checker<'a> {
    project: &'a Project,
    judge: Judge,
    /// The verdicts on exercises, from earlier runs too. Losing them costs only time.
    verdicts: Verdicts,
    /// Where they are kept between runs.
    cache: PathBuf,
    /// Whether it gives up on a call sooner than marking does.
    is_impatient: bool,
}

impl<'a> Checker<'a> {
    /// Builds the library first, if that has not been done.
    pub fn new(project: &'a Project, time_limit: TimeLimit) -> Result<Checker<'a>, Error> {
        let judge = Judge::for_student(&project.folder, time_limit)?;
        let cache =
            project.folder.join(format!("target/verdicts-{:016x}.json", judge.fingerprint()));
        let verdicts = cache::read(&fs::read_to_string(&cache).unwrap_or_default());
        let is_impatient = time_limit.in_silence < time_limit.in_all;
        Ok(Checker { project, judge, verdicts, cache, is_impatient })
    }

    /// Sees that these tasks are judged afresh.
    pub fn forget(&mut self, tasks: &[Task]) {
        for &task in tasks {
            if let Ok(answer) = self.answer(task) {
                self.verdicts.remove(&answer.fingerprint());
            }
        }
    }

    /// Judges those of `tasks` whose answers have changed.
    pub fn check(&mut self, tasks: &[Task]) -> Result<Vec<Outcome>, Error> {
        let answers: Vec<Answer> =
            tasks.iter().map(|&task| self.answer(task)).collect::<Result<_, _>>()?;
        let is_new = |answer: &&Answer| !self.verdicts.contains_key(&answer.fingerprint());
        let new: Vec<&Answer> = answers.iter().filter(is_new).collect();

        let mut fresh = Verdicts::new();
        self.judge.judge_all(&new, &mut fresh)?;
        for answer in new {
            let mut verdict =
                leave_evidence(self.project, answer, fresh[&answer.fingerprint()].clone())?;
            if verdict.status == Status::Timeout && self.is_impatient {
                verdict.detail +=
                    "\nIf it is only slow, raise the limit. Marking has `--time-limit 10`.";
            }
            self.verdicts.insert(answer.fingerprint(), verdict);
        }
        let outcome = |answer: Answer| Outcome {
            verdict: self.verdicts[&answer.fingerprint()].clone(),
            answer,
        };
        let outcomes: Vec<Outcome> = answers.into_iter().map(outcome).collect();
        for &task in tasks.iter().filter(|task| task.milestone().is_some()) {
            self.renew_passes(task)?;
        }
        self.remember(&outcomes)?;
        if tasks.iter().any(|task| task.exercise().is_some()) {
            self.save();
        } else {
            // A milestone is judged afresh each time, so there is nothing to write down.
            for outcome in &outcomes {
                self.verdicts.remove(&outcome.answer.fingerprint());
            }
        }
        Ok(outcomes)
    }

    /// The outcome for the furthest milestone that the game passes, if it has gone beyond the one
    /// that it has `failed`.
    pub fn look_ahead(&self, failed: &Outcome) -> Result<Option<Outcome>, Error> {
        look_ahead(self.project, &self.judge, failed)
    }

    /// Judges again what passed `task` when its checks were laxer. A later program cannot pass it.
    fn renew_passes(&self, task: Task) -> Result<(), Error> {
        let history = self.project.history();
        for id in history.standings()?.outdated_passes(task) {
            if history.standing(task, Rule::Alone)?.is_pass() {
                break;
            }
            let archive = history.read()?;
            // Damage may have taken that version.
            if archive.version(id).is_ok() {
                let status = self.judge.judge(&archive.answer(id, task))?.status;
                // Marking waits longer.
                if status != Status::Timeout {
                    history.record_verdict(&archive, id, task, status)?;
                }
            }
        }
        Ok(())
    }

    /// Records the verdicts in the history, but not that a task has yet to be begun.
    fn remember(&self, outcomes: &[Outcome]) -> Result<(), Error> {
        let standings = self.project.history().standings()?;
        let is_begun = |outcome: &&Outcome| {
            standings.of(outcome.task(), Rule::Alone) != Standing::Unchecked
                || outcome.is_pass()
                || !outcome.answer.is_untouched()
        };
        let checks = outcomes.iter().filter(is_begun).map(|it| (&it.answer, it.verdict.status));
        self.project.remember(&checks.collect::<Vec<_>>())
    }

    fn answer(&self, task: Task) -> Result<Answer, Error> {
        Answer::read(&self.project.folder, task)
    }

    /// Keeps only the present answers' verdicts. One that comes back needs its picture drawn again.
    fn save(&mut self) {
        let fingerprint = |task: Task| Some(self.answer(task).ok()?.fingerprint());
        let present: Vec<u64> = self.project.exercises().filter_map(fingerprint).collect();
        self.verdicts.retain(|fingerprint, _| present.contains(fingerprint));
        let _ = files::write_all("".as_ref(), &[file(&self.cache, cache::write(&self.verdicts))]);
    }
}

/// Records a check in the history. Saves a failure's picture and script in the project, and adds to
/// the verdict where they are.
pub fn record(project: &Project, answer: &Answer, verdict: Verdict) -> Result<Verdict, Error> {
    project.remember(&[(answer, verdict.status)])?;
    leave_evidence(project, answer, verdict)
}

fn leave_evidence(
    project: &Project,
    answer: &Answer,
    mut verdict: Verdict,
) -> Result<Verdict, Error> {
    if let (Task::Milestone(milestone), Ok(_)) = (answer.task, &answer.files) {
        project.note_failure(milestone, verdict.part.as_deref())?;
    }
    let (picture, script) = (picture_of(answer.task), script_of(answer.task));
    files::change(&project.folder, |change| {
        match answer.task.milestone() {
            Some(_) if verdict.is_pass() => change.remove(Project::JUST_FAILED),
            Some(milestone) => change.write(Project::JUST_FAILED, milestone.id()),
            None => {}
        }
        match verdict.picture.take() {
            Some(png) => {
                verdict.detail +=
                    &format!("\n{picture} shows yours, the expected and the difference.");
                change.write(picture, png);
            }
            None => change.remove(picture),
        }
        match &verdict.script {
            Some(lines) => {
                verdict.detail +=
                    &format!("\nTo see it in the window: cargo run -- --script {script}");
                change.write(script, lines.as_str());
            }
            None => change.remove(script),
        }
        Ok(verdict)
    })
}

/// A learner may go on past a milestone that fails. This tries the later ones on their program,
/// and remembers the furthest that passes, so that the next task follows from there.
pub fn look_ahead(
    project: &Project,
    judge: &Judge,
    failed: &Outcome,
) -> Result<Option<Outcome>, Error> {
    let Outcome { answer, verdict } = failed;
    let (Task::Milestone(milestone), Ok(program)) = (answer.task, &answer.files) else {
        return Ok(None);
    };
    if verdict.status != Status::Wrong || answer.is_untouched() {
        return Ok(None);
    }
    let mut later: Vec<_> = project.milestones(milestone.program()).collect();
    later.retain(|other| other.step() > milestone.step());
    if later.is_empty() {
        return Ok(None);
    }
    let Some((furthest, verdict)) = judge.furthest_passed(&later, program)? else {
        return Ok(None);
    };
    let answer = Answer { task: Task::Milestone(furthest), files: Ok(program.clone()) };
    let mut verdict = record(project, &answer, verdict)?;
    let id = milestone.id();
    let remark =
        format!("It has gone past {id} without passing it: `set-by-step class check {id}`.");
    verdict.detail = format!("{}\n{remark}", verdict.detail).trim_start().to_owned();
    Ok(Some(Outcome { answer, verdict }))
}

fn picture_of(task: Task) -> String {
    format!("differences/{}.png", task.id())
}

/// Where the script that shows a task's failure is left, inside the project.
pub fn script_of(task: Task) -> String {
    format!("differences/{}.txt", task.id())
}
