//! What the room does by itself at each deadline, so that its pages show what the marks will.

use std::collections::HashSet;
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

use set_by_step::stage::Error;
use set_by_step_class::history::{self, Rule, Time};

use super::state::Room;
use crate::workbench::learner::Learner;
use crate::workbench::system;

/// Twice in any second, so that a deadline's own is not missed.
const PAUSE: Duration = Duration::from_millis(500);

/// The end of one week for one student. If the teacher changes any of it, it is another.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Due {
    student: String,
    time: Time,
    tasks: Vec<String>,
}

/// The deadlines that have been seen to since the room opened.
#[derive(Default)]
struct Settled {
    pinned: HashSet<Due>,
    judged: HashSet<Due>,
}

/// Watches the clock for as long as there is a `room`. It first sees to the deadlines that have
/// passed already.
pub fn watch(room: &Arc<Room>) {
    // Judging takes a while, so it has a thread of its own, and no deadline waits for it.
    let (looking, judging) = (Arc::downgrade(room), Arc::downgrade(room));
    thread::spawn(move || repeat(&looking, &mut look_where_time_is_up));
    thread::spawn(move || {
        system::lower_priority();
        let mut settled = Settled::default();
        repeat(&judging, &mut |room| settled.bring_up_to_date(room));
    });
}

fn repeat(room: &Weak<Room>, work: &mut dyn FnMut(&Room)) {
    while room.upgrade().map(|room| work(&room)).is_some() {
        thread::sleep(PAUSE);
    }
}

/// An edit on the disk counts from when it is seen, so this looks in the last seconds that count.
fn look_where_time_is_up(room: &Room) {
    let (register, now) = (room.register(), history::now());
    let ending = all(room).into_iter().filter(|due| (now..=now + 1).contains(&due.time));
    ending.filter_map(|due| register.student(&due.student)).for_each(|it| room.folder.look_at(it));
}

impl Settled {
    /// Keeps the last version by each deadline that has passed, and judges all that could earn a
    /// task. A student whose project is damaged has their turn once it is mended.
    fn bring_up_to_date(&mut self, room: &Room) {
        loop {
            let is_pending = |due: &Due| due.time < history::now() && !self.judged.contains(due);
            let with_its_learner = |due: Due| Some((room.learner(&due.student).ok()?, due));
            let pending: Vec<_> =
                all(room).into_iter().filter(is_pending).filter_map(with_its_learner).collect();
            // These cannot wait for the judge, or the versions might be thinned meanwhile.
            for (learner, due) in pending.iter().filter(|(_, due)| self.pinned.insert(due.clone()))
            {
                report(learner, learner.project.history().pin_deadline(due.time));
            }
            let Some((learner, due)) = pending.into_iter().next() else { return };
            let rule = Rule::Room { deadline: Some(due.time) };
            let judge =
                |id| room.workbench.judge_candidates(&learner, learner.project.task(id)?, rule);
            due.tasks.iter().for_each(|id| report(&learner, judge(id)));
            self.judged.insert(due);
        }
    }
}

/// The latest week comes first, since that is the one that people are waiting for.
fn all(room: &Room) -> Vec<Due> {
    let (register, mut all) = (room.register(), Vec::new());
    for week in register.weeks.iter().rev() {
        all.extend(register.present_students().filter_map(|student| {
            let time = week.counts_until(student)?;
            Some(Due { student: student.id.clone(), time, tasks: week.tasks.clone() })
        }));
    }
    all
}

/// Marking tries again whatever fails here.
fn report(learner: &Learner, outcome: Result<(), Error>) {
    if let Err(error) = outcome {
        eprintln!("At the deadline of {}: {error}", learner.name());
    }
}
