//! The teacher's list: what is marked, and what each task is worth.

use std::fmt;
use std::iter::Sum;

use set_by_step::stage::Error;

use set_by_step_class::judging::Verdict;
use set_by_step_class::tasks::{Catalogue, Task};

/// Points, in hundredths, so that a total is exactly the sum of what is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    /// The nearest to `number`.
    pub fn near(number: f64) -> Points {
        Points((number * 100.0).round() as u32)
    }

    /// Reads `2`, `2.5` or `2,5`, and nothing with a sign or a unit.
    pub fn read(text: &str) -> Option<Points> {
        let is_plain = text.starts_with(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
        text.replace(',', ".").parse().ok().filter(|&it| is_plain && it <= 1e6).map(Points::near)
    }

    /// How many they are.
    pub fn number(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        Points(all.map(|points| points.0).sum())
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// What an answer earns that passes only some of its checks.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Credit {
    #[default]
    AllOrNothing,
    Partial,
}

/// A task on the list.
#[derive(Clone, Copy)]
pub struct Item {
    pub task: Task,
    pub worth: Points,
}

/// How a week's work is marked.
pub struct Scheme {
    /// In the order of the marks' columns.
    pub items: Vec<Item>,
    pub credit: Credit,
    /// The number of the week, in a room.
    pub week: Option<usize>,
}

impl Scheme {
    /// The tasks in the list `only`, or else every exercise, each worth one point.
    pub fn new(catalogue: &Catalogue, only: Option<&str>, credit: Credit) -> Result<Scheme, Error> {
        let mut tasks: Vec<Task> = match only {
            Some(list) => catalogue.choose(list)?,
            None => catalogue.exercises().into_iter().map(Task::Exercise).collect(),
        };
        // Teachers' own sheets count on the places of the columns, so a release adds its at the end.
        tasks.sort_by_key(|task| (task.milestone().is_some(), task.since()));
        let items = tasks.into_iter().map(|task| Item { task, worth: Points::near(1.0) });
        Ok(Scheme { items: items.collect(), credit, week: None })
    }

    /// Applies a list such as `step4=2,step4c=3`, from left to right.
    pub fn weigh(&mut self, list: &str) -> Result<(), Error> {
        let listed = Catalogue::from(self.items.iter().map(|item| item.task).collect::<Vec<_>>());
        for entry in list.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let refuse =
                |why: &str| Error::usage(format!("--points cannot have {entry:?}: {why}."));
            let (id, number) = entry.split_once('=').unwrap_or((entry, ""));
            let number = number.trim().parse().ok().filter(|n| (0.0..=1000.0).contains(n));
            let number = number.ok_or_else(|| {
                refuse("expected an ID and a number from 0 to 1000, as in step4c=2.5")
            })?;
            let tasks = listed.choose(id).map_err(|_| refuse("that is not on the list to mark"))?;
            for item in self.items.iter_mut().filter(|item| tasks.contains(&item.task)) {
                item.worth = Points::near(number);
            }
        }
        if self.possible() == Points::default() {
            return Err(Error::usage("--points leaves nothing to earn. Give some task a point."));
        }
        Ok(())
    }

    /// The IDs of the tasks.
    pub fn ids(&self) -> Vec<&'static str> {
        self.items.iter().map(|item| item.task.id()).collect()
    }

    /// What a title ends with in a room, as in `, week 3`.
    pub fn in_week(&self) -> String {
        self.week.map(|number| format!(", week {number}")).unwrap_or_default()
    }

    /// The points for a perfect week.
    pub fn possible(&self) -> Points {
        self.items.iter().map(|item| item.worth).sum()
    }

    /// What an answer with this verdict earns.
    pub fn earned(&self, item: Item, verdict: &Verdict) -> Points {
        match self.credit {
            _ if verdict.is_pass() => item.worth,
            Credit::AllOrNothing => Points::default(),
            Credit::Partial => Points::near(item.worth.number() * verdict.share()),
        }
    }
}

/// Whether `points` are under half of those `possible`.
pub fn is_behind(points: Points, possible: Points) -> bool {
    2.0 * points.number() < possible.number()
}
