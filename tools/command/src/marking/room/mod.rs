//! Marks one week of a room, from its register and its projects' histories.
//!
//! `people` finds the class in a gradebook. Each student's `attempts` are judged, and their history
//! then gives the `results`. `decisions` reads what the teacher has said on their page, and
//! `other_weeks` keeps this week's marks out of another's files. A room that is not `writable`
//! is marked from a copy.

mod attempts;
pub mod decisions;
mod other_weeks;
mod people;
mod results;
mod writable;

use std::path::PathBuf;

use set_by_step::stage::Error;

use super::arguments::Options;
use super::scheme::{Credit, Item, Points, Scheme};
use crate::room::{self, Register, Week};
use decisions::Decisions;
pub(super) use other_weeks::signs;
use set_by_step_class::tasks::{Catalogue, Task};
use set_by_step_game::words::counted;

/// The week that is to be marked.
pub(super) struct RoomWeek {
    folder: PathBuf,
    register: Register,
    week: Week,
    decisions: Decisions,
}

/// The room's copy of the teacher's own exercises, if `options` name a room that has one.
pub(super) fn own_exercises(options: &Options) -> Option<PathBuf> {
    Some(options.download.join(room::EXERCISES)).filter(|path| is_named(options) && path.exists())
}

fn is_named(options: &Options) -> bool {
    !options.is_one_student && Register::is_in(&options.download)
}

impl RoomWeek {
    /// The week that `options` ask for, if they name a room.
    pub fn open(options: &Options, catalogue: &Catalogue) -> Result<Option<RoomWeek>, Error> {
        let (folder, shown) = (options.download.clone(), options.download.display());
        if !is_named(options) {
            let fault = Error::usage(format!("--week is for a room, and {shown} is not one."));
            return options.week.map_or(Ok(None), |_| Err(fault));
        } else if options.layout.is_some() {
            return Err(Error::usage(format!("{shown} is a room. Leave out --layout.")));
        }
        let register = Register::read(&folder)?;
        let asked = options.only.as_deref().map(|list| catalogue.choose(list)).transpose()?;
        let week = match options.week {
            Some(number) => register.week(number)?.clone(),
            None => latest_week(&register, asked.as_deref()),
        };
        let decisions = Decisions::read(&folder, week.number)?;
        Ok(Some(RoomWeek { folder, register, week, decisions }))
    }

    /// The week's own tasks, unless `options` list others, with the worth that its page gives them.
    pub fn scheme(&self, options: &Options, catalogue: &Catalogue) -> Result<Scheme, Error> {
        let own = Some(self.week.tasks.join(",")).filter(|list| !list.is_empty());
        let credit = if self.decisions.is_partial { Credit::Partial } else { options.credit };
        let mut scheme = Scheme::new(catalogue, options.only.clone().or(own).as_deref(), credit)?;
        let worth = |item: &Item| self.decisions.worth(item.task).unwrap_or(item.worth);
        // The list may have lost the only tasks that were worth anything.
        if scheme.items.iter().any(|item| worth(item) > Points::default()) {
            scheme.items.iter_mut().for_each(|item| item.worth = worth(item));
        }
        Ok(Scheme { week: Some(self.week.number), ..scheme })
    }

    /// The sentences that name the week and its tasks.
    pub fn summary(&self, scheme: &Scheme) -> String {
        let due = match (&self.week.due, &self.week.ended) {
            (Some(due), _) => format!("Its deadline is {}.", due.words),
            (None, Some(end)) => format!("It ended when the next began, at {}.", end.words),
            (None, None) => "It has no deadline yet.".to_owned(),
        };
        let mut summary = format!(
            "The room's week {} has {}, and is marked on {}. {due}",
            self.week.number,
            counted(self.register.students_in(&self.week).count(), "student"),
            scheme.ids().join(", "),
        );
        for id in scheme.ids().into_iter().filter(|id| !self.has(id)) {
            if let Some(other) = self.register.week_of(id) {
                summary += &format!(" {id} keeps the deadline of week {}.", other.number);
            }
        }
        summary
    }

    fn has(&self, id: &str) -> bool {
        self.week.tasks.iter().any(|task| task == id)
    }

    /// The week whose deadline holds for `task`, so that `--only` accepts nobody's late work.
    fn week_for(&self, task: Task) -> &Week {
        self.register.week_of(task.id()).filter(|_| !self.has(task.id())).unwrap_or(&self.week)
    }
}

/// The latest week that sets any of the tasks `asked` for, or else the present one.
fn latest_week(register: &Register, asked: Option<&[Task]>) -> Week {
    let weeks = asked.into_iter().flatten().filter_map(|task| register.week_of(task.id()));
    let latest = weeks.max_by_key(|week| week.number).or(register.present_week());
    latest.cloned().unwrap_or(Week { number: 1, ..Week::default() })
}
