//! `class check --watch`: checks each save, and keeps the learner's window up with their code.

mod agenda;
mod keys;
mod saves;
mod screen;
mod terminal_layout;
mod window;

use std::path::{Path, PathBuf};
use std::thread;

use set_by_step::stage::{Error, io};

use super::checking::report::Report;
use super::checking::{self, Checker, Style};
use super::judging::{Status, TimeLimit, process};
use super::project::Project;
use super::tasks::Task;
use agenda::Agenda;
use keys::Action;
use saves::{PAUSE, Saves};
use window::Window;

/// Watches the tasks that `id` names, or them all. `features` are for the programs that it runs.
pub fn watch(
    project: &Project,
    id: Option<&str>,
    style: Style,
    time_limit: TimeLimit,
    features: Option<&str>,
) -> Result<(), Error> {
    if style == Style::Json {
        return report_each_save(project, id, time_limit);
    }
    let (mut saves, mut agenda) = (Saves::in_project(&project.folder), Agenda::new(project, id)?);
    let mut checker = Checker::new(project, time_limit)?;
    agenda.start(&mut checker)?;
    agenda.look_ahead(&checker)?;

    let mut watch = Watch { agenda, checker, features, window: None, aside: String::new() };
    watch.show()?;
    let actions = keys::listen();
    loop {
        let outcome = match actions.try_recv() {
            Ok(Action::Quit) => return Ok(()),
            Ok(action) => watch.perform(action),
            Err(_) => watch.keep_up(&saves.take()),
        };
        // Ending here would leave the terminal waiting for a key, and the fault may soon be mended.
        if let Err(error) = outcome
            && !process::is_quitting()
        {
            watch.aside = error.to_string();
            watch.show()?;
        }
    }
}

/// For an editor or a script: a line of JSON now, and another after each save.
fn report_each_save(
    project: &Project,
    id: Option<&str>,
    time_limit: TimeLimit,
) -> Result<(), Error> {
    let mut saves = Saves::in_project(&project.folder);
    let mut tasks = checking::chosen(project, id)?;
    let mut checker = Checker::new(project, time_limit)?;
    loop {
        io::print(&Report::new(project, id, &checker.check(&tasks)?).json())?;
        while saves.take().is_empty() {
            thread::sleep(PAUSE);
        }
        tasks = checking::chosen(project, id)?;
    }
}

struct Watch<'a> {
    agenda: Agenda<'a>,
    checker: Checker<'a>,
    features: Option<&'a str>,
    /// The program that the learner has asked to run, and the task that it belongs to.
    window: Option<(Task, Window)>,
    /// A hint, the list or an error, shown until something else happens.
    aside: String,
}

impl Watch<'_> {
    fn show(&self) -> Result<(), Error> {
        screen::show(&self.agenda, &self.aside, self.window.as_ref().map(|(_, window)| window))
    }

    fn perform(&mut self, action: Action) -> Result<(), Error> {
        let (project, task) = (self.agenda.project, self.agenda.current);
        self.aside.clear();
        match action {
            Action::Hint => self.aside = project.hint(task.id())?,
            Action::List => self.aside = screen::list(&self.agenda),
            Action::Next => {
                self.agenda.go_to(self.agenda.next().unwrap_or(task), &mut self.checker)?
            }
            Action::Check => {
                self.checker.forget(&[task]);
                self.agenda.go_to(task, &mut self.checker)?;
            }
            Action::Run => self.run(None)?,
            Action::Replay => {
                let script = project.folder.join(checking::script_of(task));
                if script.exists() {
                    self.run(Some(&script))?;
                }
            }
            Action::Quit => {}
        }
        self.close_window_of_another_task();
        self.show()
    }

    /// Runs the current task's program from its start, or from the end of `script`.
    fn run(&mut self, script: Option<&Path>) -> Result<(), Error> {
        let task = self.agenda.current;
        let window = Window::new(&self.agenda.project.folder, task, self.features, script)?;
        screen::show(&self.agenda, "Building it.", None)?;
        self.window.insert((task, window)).1.open()
    }

    /// Deals with whatever was `saved`, and with what the running program has done.
    fn keep_up(&mut self, saved: &[PathBuf]) -> Result<(), Error> {
        if self.agenda.follow(saved, &mut self.checker)? {
            self.aside.clear();
            self.close_window_of_another_task();
            self.window.take_if(|(_, window)| window.was_closed());
            // The verdict need not wait for the window.
            self.show()?;
            let outcome = self.agenda.outcome(self.agenda.current);
            let compiles = outcome.is_some_and(|one| one.verdict.status != Status::CompileError);
            if let Some((_, window)) = self.window.as_mut().filter(|_| compiles) {
                window.open()?;
                self.show()?;
            }
            if self.agenda.look_ahead(&self.checker)? {
                self.show()?;
            }
        } else if self.window.as_mut().is_some_and(|(_, window)| window.has_printed()) {
            self.show()?;
        }
        thread::sleep(PAUSE);
        Ok(())
    }

    /// A program's window stays from one of its milestones to the next.
    fn close_window_of_another_task(&mut self) {
        self.window.take_if(|(task, _)| task.file() != self.agenda.current.file());
    }
}
