//! How a learner stands with each task. The history says, by the rule that holds for them.

use set_by_step::stage::Error;
use set_by_step_class::history::{Rule, Standing, now};
use set_by_step_class::judging::Status;
use set_by_step_class::tasks::Task;

use super::learner::Learner;
use super::state::Workbench;

impl Workbench {
    /// What it takes for `learner` to have passed `task`.
    pub fn rule(&self, learner: &Learner, task: Task) -> Rule {
        let in_the_room = self.register.as_ref().and_then(|register| {
            let register = register.read();
            Some(register.rule(register.student(&learner.id)?, task.id()))
        });
        in_the_room.unwrap_or(Rule::Alone)
    }

    /// Judges the versions that could earn `task` by `rule` and have no verdict, until one passes.
    pub fn judge_candidates(&self, learner: &Learner, task: Task, rule: Rule) -> Result<(), Error> {
        let history = learner.project.history();
        let archive = history.read()?;
        for candidate in archive.candidates(task, rule) {
            if candidate.status.is_none() && !history.standing(task, rule)?.is_pass() {
                let answer = archive.answer(candidate.version, task);
                let status = self.toolchain.judge()?.judge(&answer)?.status;
                // The machine may only be busy, and marking waits longer.
                if status != Status::Timeout {
                    history.record_verdict(&archive, candidate.version, task, status)?;
                }
            }
        }
        Ok(())
    }

    /// Goes back after a check, as marking would. What has passed late may have been saved in time,
    /// and what has passed other checks may pass these too.
    pub fn look_for_an_earlier_pass(&self, learner: &Learner, task: Task) -> Result<(), Error> {
        let (rule, standings) = (self.rule(learner, task), learner.project.history().standings()?);
        let has_a_chance = match standings.of(task, rule) {
            Standing::Passed { .. } => false,
            Standing::Late { .. } => true,
            _ => !standings.outdated_passes(task).is_empty(),
        };
        if has_a_chance { self.judge_candidates(learner, task, rule) } else { Ok(()) }
    }

    /// Release 0.3 noted each task's last verdict, but not what had been judged. So each of those
    /// tasks is judged again, once.
    pub fn judge_what_was_checked_before(&self, learner: &Learner) -> Result<(), Error> {
        let ids: Vec<String> = learner.progress().checked_before.keys().cloned().collect();
        if ids.is_empty() {
            return Ok(());
        }
        learner.project.history().look(now())?;
        for task in ids.iter().filter_map(|id| learner.project.task(id).ok()) {
            self.judge_candidates(learner, task, self.rule(learner, task))?;
        }
        learner.keep(|progress| progress.checked_before.clear())
    }
}
