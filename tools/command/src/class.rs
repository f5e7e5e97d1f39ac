//! `set-by-step class`: hands out the course's tasks, checks them and marks them.
//!
//! `check` and `grade` judge an answer in the same way, against the checks and the library that
//! this command carries. So what a student is told is what the teacher will see.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgMatches, Command};
use set_by_step::stage::{Error, io};

use crate::command_line::{
    flag, list, list_flag, operand, path, path_flag, required, switch, time_limit_flag, value,
};
#[cfg(feature = "teacher")]
use crate::marking;
use set_by_step_class::checking::Style;
use set_by_step_class::course::GrowingProgram;
use set_by_step_class::handout::Choice;
use set_by_step_class::history::{self, VersionId};
use set_by_step_class::judging::TimeLimit;
use set_by_step_class::project::{CHECKPOINTS, Project};
use set_by_step_class::tasks::ExerciseForm;
use set_by_step_class::{authoring, checking, handout, watching};

/// Each sitting that is a part of a step, and the checkpoint that it ends at.
const SITTINGS: [(&str, &str); 19] = [
    ("1.1", "1a"),
    ("1.2", "1"),
    ("6.1", "6c"),
    ("6.2", "6f"),
    ("6.3", "6"),
    ("7.1", "7c"),
    ("7.2", "7"),
    ("8.1", "8d"),
    ("8.2", "8"),
    ("pixel1.1", "pixel1b"),
    ("pixel1.2", "pixel1"),
    ("pixel3.1", "pixel3b"),
    ("pixel3.2", "pixel3"),
    ("pixel5.1", "pixel5b"),
    ("pixel5.2", "pixel5"),
    ("pixel6.1", "pixel6b"),
    ("pixel6.2", "pixel6"),
    ("pixel7.1", "pixel7b"),
    ("pixel7.2", "pixel7"),
];

pub fn command() -> Command {
    let dir = || path_flag("dir", "DIR", "The project, if it is not the one that you are in");
    let id = || operand("ID", "An exercise, such as step1a_grid");
    let file = || Arg::new("FILE").help("Only this file, folder or exercise");
    let exercises =
        || path_flag("exercises", "DIR", "The folder of a teacher's own, as in --exercises mine");
    let time_limit =
        || time_limit_flag("How long one task may run: 1 to 600. Usually 10, and 3 a call");
    let action = |name: &'static str, about: &'static str| Command::new(name).about(about);

    let actions = [
        action("new", "Write a cargo project with your game and the exercises").args([
            operand("DIR", "A name for the new folder").value_parser(path()),
            list_flag("only", "Only these, as in step4,game4"),
            switch("solutions", "With every exercise solved"),
            exercises(),
        ]),
        action("check", "Check the exercises or your game, and say what to do next").args([
            Arg::new("ID").help(
                "An exercise, a milestone such as game3 or pixel3, or game or pixel for the next",
            ),
            switch("watch", "Check again on each save, with keys to hint, list and run"),
            flag("features", "LIST", "Cargo's features, for what --watch runs"),
            switch("json", "Print a list of {id, file, status, detail, checks}"),
            time_limit(),
            dir(),
        ]),
        action("hint", "Give the next hint").args([id(), dir()]),
        action("reset", "Start an exercise again. The history keeps your work").args([id(), dir()]),
        action("catch-up", "Take the book's program at step N, 6.1 or 6c. The history keeps yours")
            .args([operand("N", CHECKPOINTS).value_parser(checkpoint), dir()]),
        action("history", "List the versions of your work, newest first").args([
            file(),
            flag("show", "VERSION", "Say what this one changed, line by line")
                .value_parser(version),
            switch("json", "Print a list of {version, time, event, summary, files}"),
            dir(),
        ]),
        action("restore", "Bring back a version. The history keeps what it replaces").args([
            operand("VERSION", "A number that `class history` lists").value_parser(version),
            file(),
            dir(),
        ]),
        action("update", "Bring the project to this release, and add tasks").args([
            list_flag("only", "Add only these"),
            path_flag("from", "DIR", "Add those of a project that your teacher handed out"),
            exercises(),
            dir(),
        ]),
        #[cfg(feature = "teacher")]
        marking::command(),
        #[cfg(feature = "teacher")]
        marking::term::command(),
        action("draft", "Start an exercise of your own, or copy one of ours to change")
            .args([id(), exercises().required(true)]),
        action("prove", "Check that yours fail as handed out, and pass when solved").args([
            Arg::new("LIST").help("Only these, with commas between"),
            exercises().required(true),
            time_limit(),
        ]),
    ];
    Command::new("class")
        .about("Hand out, check and mark the exercises")
        .subcommand_required(true)
        .subcommands(actions)
        .after_help(
            "Each has a --help of its own. Those after update are for a teacher.\n\
             An ID may be cut short: step1a is enough, and `class check step1` checks a whole step.",
        )
}

pub fn run(arguments: &ArgMatches) -> Result<(), Error> {
    let (action, arguments) = arguments.subcommand().expect("clap has checked that there is one");
    let project = || Project::find(value(arguments, "dir"));
    let id = || required::<String>(arguments, "ID");
    let exercises = || required::<PathBuf>(arguments, "exercises");
    let choice = |handout: Option<PathBuf>| Choice {
        only: list(arguments, "only"),
        own_exercises: value(arguments, "exercises"),
        handout,
    };

    io::print(&match action {
        "new" => {
            let is_solved = arguments.get_flag("solutions");
            let form = if is_solved { ExerciseForm::Solved } else { ExerciseForm::Unsolved };
            handout::new(&required::<PathBuf>(arguments, "DIR"), &choice(None), form)?
        }
        "check" => return check(arguments),
        "hint" => project()?.ready_for(&id())?.hint(&id())?,
        "reset" => project()?.reset(&id())?,
        "catch-up" => {
            let checkpoint: String = required(arguments, "N");
            project()?.ready_for(&checkpoint)?.catch_up(checkpoint)?
        }
        "history" => look_back(arguments)?,
        "restore" => {
            let (id, file) = (required(arguments, "VERSION"), value::<String>(arguments, "FILE"));
            project()?.restore(id, file.as_deref(), history::now())?
        }
        "update" => handout::update(&project()?, &choice(value(arguments, "from")))?,
        #[cfg(feature = "teacher")]
        "grade" => return marking::run(arguments),
        #[cfg(feature = "teacher")]
        "term" => return marking::term::run(arguments),
        "draft" => authoring::draft(&exercises(), &id())?,
        "prove" => {
            let list: Option<String> = value(arguments, "LIST");
            return authoring::prove(&exercises(), list.as_deref(), time_limit(arguments));
        }
        _ => unreachable!("clap takes only the actions that are described"),
    })
}

fn check(arguments: &ArgMatches) -> Result<(), Error> {
    let [id, features] = ["ID", "features"].map(|name| value::<String>(arguments, name));
    let style = if arguments.get_flag("json") { Style::Json } else { Style::Text };
    let (id, time_limit) = (id.as_deref(), time_limit(arguments));
    let project = || Project::find(value(arguments, "dir"))?.ready_for(id.unwrap_or_default());
    match (arguments.get_flag("watch"), features.as_deref()) {
        (true, features) => watching::watch(&project()?, id, style, time_limit, features),
        (false, None) => checking::check(&project()?, id, style, time_limit),
        (false, Some(_)) => Err(Error::usage("--features needs --watch: a check opens no window.")),
    }
}

fn look_back(arguments: &ArgMatches) -> Result<String, Error> {
    let (project, file) =
        (Project::find(value(arguments, "dir"))?, value::<String>(arguments, "FILE"));
    let (file, now) = (file.as_deref(), history::now());
    match (value(arguments, "show"), arguments.get_flag("json")) {
        (None, false) => project.list_versions(file, Style::Text, now),
        (None, true) => project.list_versions(file, Style::Json, now),
        (Some(id), false) => project.show_version(id, file, now),
        (Some(_), true) => Err(Error::usage("--show prints lines to read. Leave out --json.")),
    }
}

fn version(number: &str) -> Result<VersionId, &'static str> {
    number.parse().map(VersionId).or(Err("expected a number that `class history` lists"))
}

fn time_limit(arguments: &ArgMatches) -> TimeLimit {
    value::<Duration>(arguments, "time-limit").map_or(TimeLimit::AT_THE_KEYBOARD, TimeLimit::from)
}

/// The checkpoint that is named, by itself or by the sitting that ends there.
fn checkpoint(name: &str) -> Result<String, String> {
    let sitting = SITTINGS.into_iter().find(|&(sitting, _)| sitting == name);
    let name = sitting.map_or(name.to_lowercase(), |(_, checkpoint)| checkpoint.to_owned());
    GrowingProgram::of(&name)
        .at(&name)
        .map(|_| name.clone())
        .ok_or(format!("expected {CHECKPOINTS}"))
}

#[test]
fn catch_up_takes_the_name_of_a_sitting() {
    assert!(SITTINGS.into_iter().all(|(sitting, _)| checkpoint(sitting).is_ok()));
    assert_eq!(["6.1", "6.3", "6C"].map(|name| checkpoint(name).unwrap()), ["6c", "6", "6c"]);
    assert!(checkpoint("6.4").is_err());
}
