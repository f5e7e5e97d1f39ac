//! Whatever students do, in whatever order, no version is lost and the pages agree with the marks.

use std::collections::{BTreeMap, BTreeSet};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use set_by_step_class::history::{self, Event, History};

use crate::client::Client;
use crate::server::{Home, Server};
use crate::weeks_and_marks::{let_the_deadline_pass, marks, solution};

const TASKS: [&str; 2] = ["step1a_grid", "step4a_digits"];
const ROOM: &str = "--room room --roster roster.txt --only step1a,step4a";
const NAMES: [&str; 5] = ["ann", "bob", "cy", "di", "ed"];
const SEED: u64 = 6174;
const STEPS: usize = 150;

/// A text that the server said was in a file.
#[derive(Clone, Debug)]
struct Acknowledged {
    version: Value,
    task: &'static str,
    text: String,
    /// Whether a reset or a restore took its place, so that thinning has to keep it.
    is_lasting: bool,
}

/// What one student's marks have to be, by the book's rule.
#[derive(Default)]
struct Expected {
    versions: Vec<Acknowledged>,
    tasks: BTreeMap<&'static str, Progress>,
}

#[derive(Default)]
struct Progress {
    is_right: bool,
    has_been_right: bool,
    has_passed_a_check: bool,
    /// By the latest deadline: it had passed a check, or was right then.
    must_be_earned: bool,
    /// It had been right by then, and the room or the marks may have judged that version.
    may_be_earned: bool,
}

struct Term {
    home: Home,
    server: Option<Server>,
    students: [Client; NAMES.len()],
    expected: [Expected; NAMES.len()],
    random: u64,
    /// Each way in which a task has stood when it was marked.
    standings: BTreeSet<String>,
}

#[test]
fn no_version_is_lost_and_the_pages_agree_with_the_marks() {
    let Some(home) = Home::with_a_class(&NAMES) else { return };
    let server = home.serve(ROOM);
    let students = server.students();
    let mut term = Term {
        home,
        server: Some(server),
        students,
        expected: Default::default(),
        random: SEED,
        standings: BTreeSet::new(),
    };
    term.pass_a_deadline();
    for step in 0..STEPS {
        let (who, task) = (term.pick(NAMES.len()), TASKS[term.pick(TASKS.len())]);
        let text = match term.pick(3) {
            0 => format!("{}// Step {step}.\n", solution(task)),
            _ => format!("x{step}"),
        };
        match term.pick(40) {
            0..13 => term.students[who].write(&file_of(task), &text),
            13..17 => term.home.write(&format!("room/{}/{}", NAMES[who], file_of(task)), &text),
            17..22 => term.check(who, task),
            22..25 => term.replace(who, task, "reset", json!({ "task": task })),
            25..33 => term.restore_any(who),
            33..36 => term.pass_a_deadline(),
            36..39 => term.assert_that_all_agree(),
            _ => term.kill_in_a_save(who, task, &text),
        }
        term.note(who, task);
    }

    for standing in ["pass", "late", "compile error"] {
        assert!(term.standings.contains(standing), "with this seed, nothing is ever {standing}");
    }

    // What follows a deadline changes no mark: not even so many saves that the history is thinned.
    term.pass_a_deadline();
    term.assert_that_all_agree();
    for who in 0..NAMES.len() {
        term.expected[who].versions.clone().iter().for_each(|it| term.restore(who, it));
    }
    let lasting = term.expected[0].versions.clone().into_iter().filter(|it| it.is_lasting);
    term.save_until_it_is_thinned(0);
    term.assert_that_all_agree();
    lasting.for_each(|it| term.restore(0, &it));
}

fn file_of(task: &str) -> String {
    format!("exercises/{task}.rs")
}

impl Term {
    fn pick(&mut self, among: usize) -> usize {
        self.random = self.random * 48_271 % 2_147_483_647;
        self.random as usize % among
    }

    fn teacher(&self) -> Client {
        self.server.as_ref().unwrap().teacher()
    }

    fn text(&self, who: usize, task: &str) -> String {
        self.students[who].read(&file_of(task))["text"].as_str().unwrap().to_owned()
    }

    /// Looks, as a page does every few seconds.
    fn note(&mut self, who: usize, task: &'static str) -> &mut Acknowledged {
        let version = self.students[who].get("state").ok()["newest"].clone();
        let (text, Expected { versions, tasks }) = (self.text(who, task), &mut self.expected[who]);
        let progress = tasks.entry(task).or_default();
        progress.is_right = text.starts_with(&solution(task));
        progress.has_been_right |= progress.is_right;
        if versions.last().is_none_or(|last| (&last.version, last.task) != (&version, task)) {
            versions.push(Acknowledged { version, task, text, is_lasting: false });
        }
        versions.last_mut().unwrap()
    }

    fn check(&mut self, who: usize, task: &'static str) {
        let is_pass = self.students[who].check(task)["isPass"] == true;
        let progress = self.expected[who].tasks.entry(task).or_default();
        assert_eq!(is_pass, progress.is_right);
        progress.has_passed_a_check |= is_pass;
    }

    fn replace(&mut self, who: usize, task: &'static str, route: &str, request: Value) {
        let before = self.note(who, task).text.clone();
        self.students[who].post(route, request).ok();
        let is_replaced = self.text(who, task) != before;
        self.expected[who].versions.last_mut().unwrap().is_lasting |= is_replaced;
        self.note(who, task);
    }

    fn restore(&mut self, who: usize, old: &Acknowledged) {
        let request = json!({ "version": old.version, "path": file_of(old.task) });
        self.replace(who, old.task, "restore", request);
        assert_eq!(self.text(who, old.task), old.text, "version {}", old.version);
    }

    fn restore_any(&mut self, who: usize) {
        let place = self.pick(self.expected[who].versions.len() + 1);
        if let Some(old) = self.expected[who].versions.get(place).cloned() {
            self.restore(who, &old);
        }
    }

    /// Each deadline is later than the last, so what was late becomes work in time.
    fn pass_a_deadline(&mut self) {
        let_the_deadline_pass(&self.teacher());
        for progress in self.expected.iter_mut().flat_map(|it| it.tasks.values_mut()) {
            progress.must_be_earned = progress.has_passed_a_check || progress.is_right;
            progress.may_be_earned = progress.has_been_right;
        }
    }

    fn kill_in_a_save(&mut self, who: usize, task: &str, text: &str) {
        let (student, before) = (&self.students[who], self.text(who, task));
        let save = json!({ "path": file_of(task), "text": text, "base": student.read(&file_of(task))["version"] });
        let (server, pause) = (self.server.take(), self.random % 8);
        let answer = thread::scope(|scope| {
            let saving =
                scope.spawn(|| student.try_to("PUT", "api/file", save.to_string().as_bytes()));
            thread::sleep(Duration::from_millis(pause));
            drop(server);
            saving.join().unwrap()
        });
        self.students = self.server.insert(self.home.serve(ROOM)).students();
        let after = self.text(who, task);
        assert!(after == text || answer.is_none() && after == before, "{after}");
    }

    fn assert_that_all_agree(&mut self) {
        let ticks = |student: &Client| -> Vec<String> {
            let ticked = TASKS.into_iter().filter(|task| student.task(task)["isPassed"] == true);
            ticked.map(str::to_owned).collect()
        };
        let ticks_before = self.students.each_ref().map(ticks);
        let (marks, overview) = (marks(&self.home), self.teacher().get("overview").ok());
        for (who, marks) in marks.iter().enumerate() {
            assert!(
                ticks_before[who].iter().all(|task| marks.contains(task)),
                "a tick earned nothing"
            );
            assert_eq!(&ticks(&self.students[who]), marks, "{}'s page", NAMES[who]);
            assert_eq!(overview["students"][who]["passed"], marks.len(), "the teacher's page");
            for (task, progress) in &mut self.expected[who].tasks {
                let is_earned = marks.iter().any(|it| it == task);
                let by_the_rule = progress.must_be_earned..=progress.may_be_earned;
                assert!(by_the_rule.contains(&is_earned), "{}: {task}", NAMES[who]);
                // Until the deadline moves, the marks have to be the same each time.
                (progress.must_be_earned, progress.may_be_earned) = (is_earned, is_earned);
                progress.has_passed_a_check |= is_earned;
                self.standings
                    .extend(self.students[who].task(task)["standing"].as_str().map(Into::into));
            }
        }
    }

    /// A page may not save this fast, so this does what the server does for it.
    fn save_until_it_is_thinned(&self, who: usize) {
        let history = History::of(&self.home.path(&format!("room/{}", NAMES[who])));
        let mut size = 0;
        for key in 0.. {
            let save = history.change(Event::Saved, history::now(), |change| {
                change.write("src/main.rs", format!("// {key}"));
                Ok(())
            });
            match save.and_then(|()| history.size()).unwrap() {
                smaller if smaller < size => return,
                larger => size = larger,
            }
        }
    }
}
