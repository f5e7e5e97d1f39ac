//! Saves, checks, resets, restores, deadlines and kills in any order, against a plain model.

use std::collections::BTreeMap;

use set_by_step::stage::{Dice, Error, Seed};

use super::{ANSWER, MAIN, Student, task};
use crate::files::{self, faults::with_failing};
use crate::history::{Event, Rule, Time, VersionId};
use crate::judging::{Answer, Status};

const PATHS: [&str; 3] = [ANSWER, MAIN, "src/deck.rs"];
const TASKS: [&str; 2] = ["step4a_digits", "game1"];

/// What each of the paths holds.
type Work = [Option<String>; 3];

/// In the place of the compiler and the checks.
fn judge(answer: &Answer) -> Status {
    let is_right = answer.files.as_ref().is_ok_and(|files| files[0].1.ends_with(b"right\n"));
    if is_right { Status::Pass } else { Status::Wrong }
}

struct Term {
    student: Student,
    dice: Dice,
    now: Time,
    /// Each version that was acknowledged.
    acknowledged: BTreeMap<VersionId, Work>,
    /// Those that thinning has promised to keep.
    promised: Vec<VersionId>,
    /// Whether a check or a deadline has passed each task.
    is_earned: [bool; 2],
    /// Each deadline, and what was earned by it.
    deadlines: Vec<(Time, [bool; 2])>,
}

impl Term {
    fn work(&self) -> Work {
        PATHS.map(|path| self.student.read(path))
    }

    fn answer(&self, id: &str) -> Answer {
        Answer::read(self.student.folder.path(), task(id)).unwrap()
    }

    fn step(&mut self) {
        self.now += 1 + self.dice.roll(3).pow(8) as Time;
        let (path, now, before) = (PATHS[self.dice.roll(3)], self.now, self.work());
        let end = if self.dice.roll(12) == 0 { "right" } else { "wrong" };
        let text = format!("{}{now} {end}\n", "a line\n".repeat(self.dice.roll(40)));
        let history = self.student.history.clone();
        match self.dice.roll(40) {
            0 => self.student.write(path, &text),
            1 => self.replace(before, Event::Reset("it".into()), path, Some(&text)),
            2 => self.replace(before, Event::Deleted, path, None),
            3 => {
                let archive = history.read().unwrap();
                let kept: Vec<_> = self
                    .acknowledged
                    .iter()
                    .filter(|(id, _)| archive.version(**id).is_ok())
                    .collect();
                let (&id, work) = kept[self.dice.roll(kept.len())];
                let undo = history.restore(id, None, now).unwrap().undo;
                assert_eq!(self.work(), *work, "restoring {id}");
                self.promised.extend((self.work() != before).then_some(undo));
                self.acknowledged.insert(undo, before);
            }
            4 => self.meet_a_deadline(),
            5..=8 => {
                let which = self.dice.roll(2);
                let answer = self.answer(TASKS[which]);
                history.checked(&answer, judge(&answer), now).unwrap();
                self.is_earned[which] |= judge(&answer) == Status::Pass;
            }
            9..=12 => {
                let plan = |change: &mut files::Change| -> Result<(), Error> {
                    PATHS.iter().for_each(|path| change.write(path, &*text));
                    Ok(())
                };
                let kill = self.dice.roll(30)..usize::MAX;
                let (outcome, _) =
                    with_failing(kill, || history.change(Event::CaughtUp("3".into()), now, plan));
                files::settle(self.student.folder.path()).unwrap();
                assert_eq!(
                    self.work(),
                    if outcome.is_ok() { PATHS.map(|_| Some(text.clone())) } else { before }
                );
            }
            _ => {
                let id = self.student.save(path, &text, now);
                assert_eq!(self.student.text_at(id, path), Some(text));
            }
        }
        self.acknowledged.insert(history.look(now).unwrap().unwrap(), self.work());
    }

    fn replace(&mut self, before: Work, event: Event, path: &str, text: Option<&str>) {
        let id = self.student.latest();
        self.student.try_to(event, path, text, self.now).unwrap();
        self.promised.extend((self.work() != before).then_some(id));
    }

    /// Does what a room does, and what marking does.
    fn meet_a_deadline(&mut self) {
        let (history, rule) = (&self.student.history, Rule::Room { deadline: Some(self.now) });
        history.pin_deadline(self.now).unwrap();
        let archive = history.read().unwrap();
        for (which, id) in TASKS.into_iter().enumerate() {
            for it in archive.candidates(task(id), rule).iter().filter(|it| it.status.is_none()) {
                let status = judge(&archive.answer(it.version, task(id)));
                history.record_verdict(&archive, it.version, task(id), status).unwrap();
            }
            self.is_earned[which] |= judge(&self.answer(id)) == Status::Pass;
        }
        self.promised.push(self.student.latest());
        self.deadlines.push((self.now, self.is_earned));
    }

    fn assert_all_is_as_promised(&self) {
        let archive = self.student.history.read().unwrap();
        for (&id, work) in &self.acknowledged {
            if self.promised.contains(&id) || archive.version(id).is_ok() {
                let text = |path: &str| {
                    archive.file(id, path).unwrap().map(|it| String::from_utf8(it).unwrap())
                };
                assert_eq!(PATHS.map(text), *work, "version {id}");
            }
        }
        let standings = self.student.history.standings().unwrap();
        for &(deadline, is_earned) in &self.deadlines {
            let rule = Rule::Room { deadline: Some(deadline) };
            let on_the_page = TASKS.map(|id| standings.of(task(id), rule).is_pass());
            let in_the_marks = TASKS.map(|id| {
                let mut candidates = archive.candidates(task(id), rule).into_iter();
                candidates.any(|it| judge(&archive.answer(it.version, task(id))) == Status::Pass)
            });
            assert_eq!((on_the_page, in_the_marks), (is_earned, is_earned), "by {deadline}");
        }
    }
}

#[test]
fn every_version_that_is_kept_comes_back_and_the_pages_and_the_marks_agree() {
    for seed in 0..6 {
        let (student, dice) = (Student::new(), Dice::new(Seed(seed)));
        let (acknowledged, promised, deadlines) = Default::default();
        let mut term = Term {
            student,
            dice,
            now: 0,
            acknowledged,
            promised,
            is_earned: [false; 2],
            deadlines,
        };
        term.acknowledged.insert(term.student.history.look(0).unwrap().unwrap(), term.work());
        for _ in 0..4 {
            (0..60).for_each(|_| term.step());
            term.assert_all_is_as_promised();
        }
        let kept = term.student.history.read().unwrap().versions().len();
        assert!(
            kept < term.acknowledged.len() && !term.deadlines.is_empty(),
            "seed {seed} tries too little"
        );
    }
}
