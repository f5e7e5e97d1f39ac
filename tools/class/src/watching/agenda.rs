//! The tasks that are being watched, how each stands, and which one the learner is on.

use std::path::{Path, PathBuf};

use set_by_step::stage::Error;

use crate::checking::{Checker, Outcome, report};
use crate::course::GrowingProgram;
use crate::project::Project;
use crate::tasks::Task;

pub struct Agenda<'a> {
    pub project: &'a Project,
    /// In the order of the book.
    pub tasks: Vec<Task>,
    pub current: Task,
    /// The latest for each task. A milestone has one only while it is the current task.
    outcomes: Vec<Outcome>,
}

impl<'a> Agenda<'a> {
    /// The tasks that `id` names, or them all. Here `game` or `pixel` is each of its milestones in turn.
    pub fn new(project: &'a Project, id: Option<&str>) -> Result<Agenda<'a>, Error> {
        let named = id.map(|id| project.matching(id)).transpose()?;
        let mut tasks: Vec<Task> = match (id.and_then(GrowingProgram::with_id), named) {
            (Some(program), _) => project.milestones(program).map(Task::Milestone).collect(),
            (None, Some(named)) => named,
            (None, None) => project.tasks_in_view().collect(),
        };
        tasks.sort_by_key(|&task| place_in_the_book(task));
        let nothing =
            || Error::failed("there is nothing to watch. `set-by-step class check` says why.");
        let current = *tasks.first().ok_or_else(nothing)?;
        Ok(Agenda { project, tasks, current, outcomes: Vec::new() })
    }

    /// Checks every exercise. Starts at the one left unfinished, or else where the game has got to.
    pub fn start(&mut self, checker: &mut Checker) -> Result<(), Error> {
        self.outcomes = checker.check(&self.exercises())?;
        let failure = report::most_recent_failure(self.project, &self.outcomes);
        let unfinished = failure.filter(|one| !one.answer.is_untouched()).map(Outcome::task);
        let to_do = self.tasks.iter().copied().filter(|&task| self.is_to_do(task));
        let program = self.project.current_program();
        let reached = (program as usize, self.project.step_reached(program));
        let first = to_do.min_by_key(|&task| place_in_the_book(task).0 < reached);
        let task = unfinished.or(first).or(self.milestone_of(program));
        self.go_to(task.unwrap_or(self.current), checker)
    }

    /// Makes `task` the current one, and checks it.
    pub fn go_to(&mut self, task: Task, checker: &mut Checker) -> Result<(), Error> {
        self.current = task;
        self.outcomes.retain(|old| old.task() != task && old.task().exercise().is_some());
        self.outcomes.extend(checker.check(&[task])?);
        Ok(())
    }

    /// Moves on to a later milestone, if the game passes that and fails the current one. Says
    /// whether it did.
    pub fn look_ahead(&mut self, checker: &Checker) -> Result<bool, Error> {
        let is_not_the_last = self.tasks.iter().rfind(|task| task.file() == self.current.file())
            != Some(&self.current);
        let Some(failed) = self.outcome(self.current).filter(|_| is_not_the_last) else {
            return Ok(false);
        };
        let further = checker.look_ahead(failed)?;
        let Some(further) = further.filter(|one| self.tasks.contains(&one.task())) else {
            return Ok(false);
        };
        self.current = further.task();
        self.outcomes.retain(|old| old.task().exercise().is_some());
        self.outcomes.push(further);
        Ok(true)
    }

    /// Checks what was saved, and follows the learner there. Says whether any of it is watched.
    pub fn follow(&mut self, saved: &[PathBuf], checker: &mut Checker) -> Result<bool, Error> {
        let mut touched: Vec<Task> = saved.iter().filter_map(|path| self.task_in(path)).collect();
        if touched.contains(&self.current) {
            touched.push(self.current);
        }
        let Some(&last) = touched.last() else { return Ok(false) };
        if touched.iter().any(|task| task.exercise().is_some()) {
            self.outcomes = checker.check(&self.exercises())?;
        }
        self.go_to(last, checker).map(|()| true)
    }

    fn task_in(&self, path: &Path) -> Option<Task> {
        if let Some(program) = GrowingProgram::ALL.into_iter().find(|it| path.starts_with(it.src()))
        {
            let current = self.current.milestone().filter(|it| it.program() == program);
            return current.map(Task::Milestone).or(self.milestone_of(program));
        }
        match self.project.exercises().find(|task| path == Path::new(&task.file())) {
            Some(task) => self.tasks.contains(&task).then_some(task),
            // It may be a module that the current exercise uses.
            None => self.current.exercise().map(Task::Exercise),
        }
    }

    fn exercises(&self) -> Vec<Task> {
        self.tasks.iter().copied().filter(|task| task.exercise().is_some()).collect()
    }

    /// The milestone that `program` is heading for or, when none is left, the last.
    fn milestone_of(&self, program: GrowingProgram) -> Option<Task> {
        let mut milestones =
            self.tasks.iter().copied().filter(|task| task.file() == program.root());
        milestones.clone().find(|&task| !self.is_done(task)).or(milestones.next_back())
    }

    /// The task that follows the current one, among those that can be done now.
    pub fn next(&self) -> Option<Task> {
        let place = self.tasks.iter().position(|&task| task == self.current)?;
        let mut others = self.tasks[place + 1..].iter().chain(&self.tasks[..place]).copied();
        others.find(|&task| self.is_to_do(task))
    }

    fn is_to_do(&self, task: Task) -> bool {
        !self.is_done(task)
            && task.milestone().is_none_or(|it| self.milestone_of(it.program()) == Some(task))
    }

    pub fn is_done(&self, task: Task) -> bool {
        match task {
            Task::Exercise(_) => self.outcome(task).is_some_and(Outcome::is_pass),
            Task::Milestone(milestone) => {
                milestone.step() <= self.project.step_reached(milestone.program())
            }
        }
    }

    pub fn outcome(&self, task: Task) -> Option<&Outcome> {
        self.outcomes.iter().find(|outcome| outcome.task() == task)
    }

    /// Each task, with a word for how it stands.
    pub fn standings(&self) -> impl Iterator<Item = (&'static str, Task)> {
        let standing = |task: Task| match (self.outcome(task), task.milestone()) {
            (Some(outcome), _) => outcome.answer.standing(&outcome.verdict),
            (None, Some(milestone)) if self.project.has_passed(milestone) => "pass",
            (None, _) if self.is_done(task) => "skipped",
            (None, _) => "not checked",
        };
        self.tasks.iter().map(move |&task| (standing(task), task))
    }
}

/// A step's milestone comes before its exercises, and whatever belongs to no step comes last.
fn place_in_the_book(task: Task) -> ((usize, usize), bool) {
    let chapter = task.chapter().map(|milestone| (milestone.program() as usize, milestone.step()));
    (chapter.unwrap_or((usize::MAX, 0)), task.exercise().is_some())
}
