//! A teacher's folder, in which marking runs in this process.

use std::cell::Cell;
use std::fs;
use std::path::{MAIN_SEPARATOR, PathBuf};

use clap::{ArgMatches, Command};
use set_by_step::stage::Error;
use tempfile::TempDir;

use super::sheet::Sheet;
use super::uploads::{self, Upload};
use set_by_step_class::files;
use set_by_step_class::judging::{Answer, Check, Status, Verdict, Verdicts};
use set_by_step_class::tasks::Milestone;
use set_by_step_command::command_line;
use set_by_step_command::marking::{self, Examiner, term};

/// The flags whose value is not a path.
const NOT_PATHS: [&str; 7] =
    ["--layout", "--only", "--points", "--time-limit", "--column", "--comments", "--week"];

pub struct Teacher {
    folder: TempDir,
    /// Whether the last run came as far as judging.
    has_judged: Cell<bool>,
}

impl Teacher {
    pub fn with(files: &[Upload]) -> Teacher {
        let teacher = Teacher { folder: tempfile::tempdir().unwrap(), has_judged: Cell::default() };
        uploads::write(teacher.folder.path(), files);
        teacher
    }

    pub fn path(&self, inside: &str) -> PathBuf {
        self.folder.path().join(inside)
    }

    #[track_caller]
    pub fn read(&self, inside: &str) -> String {
        fs::read_to_string(self.path(inside)).unwrap()
    }

    pub fn write(&self, inside: &str, contents: impl Into<Vec<u8>>) {
        uploads::write(self.folder.path(), &[uploads::file(inside, contents)]);
    }

    /// What `class grade` prints. No argument has a space in it.
    pub fn run(&self, arguments: &str) -> Result<String, Error> {
        self.has_judged.set(false);
        let make_examiner = |_| -> Result<Box<dyn Examiner>, Error> {
            self.has_judged.set(true);
            Ok(Box::new(ByReading))
        };
        let mut printed = String::new();
        marking::grade(&self.parse(marking::command(), arguments)?, &make_examiner, &mut |text| {
            printed += text;
            Ok(())
        })?;
        Ok(if arguments.contains("--json") { printed } else { self.shortened(&printed) })
    }

    #[track_caller]
    pub fn grade(&self, arguments: &str) -> String {
        self.run(arguments).unwrap_or_else(|error| panic!("{error}"))
    }

    /// The error of a run that has to end with this status, before it judges anything.
    #[track_caller]
    pub fn refusal(&self, status: u8, arguments: &str) -> String {
        let error = self.run(arguments).expect_err(arguments);
        assert_eq!((error.exit_status(), self.has_judged.get()), (status, false), "{error}");
        self.shortened(&error.to_string())
    }

    /// Grades, and gives the marks.
    #[track_caller]
    pub fn marks(&self, arguments: &str) -> Sheet {
        self.grade(&format!("{arguments} --csv marks.csv"));
        Sheet::read(&self.read("marks.csv"))
    }

    /// What `class term` prints, or its error.
    pub fn term(&self, arguments: &str) -> Result<String, String> {
        let report = self.parse(term::command(), arguments).and_then(|read| term::report(&read));
        report.map(|text| self.shortened(&text)).map_err(|error| self.shortened(&error.to_string()))
    }

    /// The arguments with each path put in the folder, since tests share a working directory.
    fn parse(&self, command: Command, arguments: &str) -> Result<ArgMatches, Error> {
        let words = arguments.split(' ');
        let in_folder = |(word, before): (&str, &str)| {
            let is_path = !word.starts_with("--") && !NOT_PATHS.contains(&before);
            if is_path { self.path(word) } else { word.into() }
        };
        command_line::read(command, words.clone().zip([""].into_iter().chain(words)).map(in_folder))
            .map(Option::unwrap)
    }

    fn shortened(&self, text: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        text.replace(&folder, "").replace(MAIN_SEPARATOR, "/")
    }
}

/// Knows the few slips that these tests plant, and gives the real judge's verdicts on them.
struct ByReading;

impl Examiner for ByReading {
    fn protection(&self) -> String {
        "Nothing is run.".to_owned()
    }

    fn judge_all(&self, answers: &[&Answer], verdicts: &mut Verdicts) -> Result<(), Error> {
        verdicts.extend(answers.iter().map(|answer| (answer.fingerprint(), verdict(answer))));
        Ok(())
    }

    fn remarks(&self, _: &Answer) -> Result<Vec<String>, Error> {
        Ok(vec!["warning: unneeded `return` statement".to_owned()])
    }
}

fn verdict(answer: &Answer) -> Verdict {
    let files = answer.files.as_ref().unwrap();
    let text = String::from_utf8_lossy(&files[0].1);
    let kind = if answer.task.id().starts_with("capstone") { "part" } else { "check" };
    let wrong = |detail: &str, passed: usize, of: usize| {
        let check = |number| Check { name: format!("{kind} {number}"), passed: number <= passed };
        let verdict = Verdict::new(Status::Wrong, format!("Checking that it works.\n{detail}"));
        Verdict { checks: (1..=of).map(check).collect(), ..verdict }
    };
    let is_at_its_step = |milestone: Milestone| {
        let program = milestone.program();
        let mut books =
            files::within(program.package().as_ref(), &program.at_step(milestone.step()));
        books.retain(|(path, _)| path.starts_with(program.src()));
        let names = |files: &[(PathBuf, Vec<u8>)]| {
            files.iter().map(|(path, _)| path.clone()).collect::<std::collections::BTreeSet<_>>()
        };
        names(files) == names(&books)
    };
    if answer.is_untouched() {
        Verdict::new(Status::Unfinished, String::new())
    } else if let Some((_, percent)) = text.trim_end().split_once("// EARNS ") {
        wrong("It is partly right.", percent.parse().unwrap(), 100)
    } else if answer.task.milestone().is_some_and(|milestone| !is_at_its_step(milestone)) {
        wrong("It is another step.", 0, 1)
    } else if let Some(worth) =
        ["28", "29"].iter().find(|it| text.contains(&format!("{it} * number")))
    {
        wrong(&format!("index([1, 0, 0, 0]) should be 27,\nbut is {worth}."), 1, 2)
    } else if let Some((before, after)) = text.split_once("panic!(\"") {
        let (line, message) = (before.lines().count(), after.split('"').next().unwrap());
        let detail = format!("It panicked at {}:{line}: {message}", answer.task.file());
        Verdict { status: Status::Panic, ..wrong(&detail, 0, 2) }
    } else if text.contains("pub fn take")
        && !text.contains("self.length +")
        && !text.contains("length + 1")
    {
        wrong("The chain does not grow.", 2, 3)
    } else if !text.contains("fn main") && !files[0].0.ends_with("lib.rs")
        || text.contains("mod helper;") && files.len() == 1
    {
        Verdict::new(Status::CompileError, "error: it is not a program".to_owned())
    } else {
        Verdict::new(Status::Pass, String::new())
    }
}
