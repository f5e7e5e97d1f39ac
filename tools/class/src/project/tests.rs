//! The commands that write to a project, with each of their writes failing in turn.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Barrier, OnceLock};
use std::thread;

use set_by_step::stage::Error;
use tempfile::{TempDir, tempdir};

use super::Project;
use super::marker::{MARKER, Marker};
use crate::checking::checker::record;
use crate::course::{GrowingProgram, steps};
use crate::files::faults::with_failing;
use crate::files::{self, File, file};
use crate::handout::{self, Choice};
use crate::history::{Event, History, Version, VersionId};
use crate::judging::{Answer, Status, Verdict};
use crate::tasks::{ExerciseForm, Milestone, Task};

type Command = fn(&Path) -> Result<(), Error>;

const ANSWER: &str = "exercises/step4a_digits.rs";

fn open(folder: &Path) -> Result<Project, Error> {
    Project::open(folder.to_owned())
}

fn only(list: &str) -> Choice {
    Choice { only: Some(list.to_owned()), ..Choice::default() }
}

/// Every file in `folder`, hidden or not, but for its history, which tells of failed changes too.
fn contents(folder: &Path) -> Vec<File> {
    let read = |path: PathBuf| file(&path, fs::read(folder.join(&path)).unwrap());
    files::walk(folder, |path| path != Path::new("history"))
        .unwrap()
        .into_iter()
        .map(read)
        .collect()
}

fn holding(files: &[File]) -> TempDir {
    let folder = tempdir().unwrap();
    files::write_all(folder.path(), files).unwrap();
    folder
}

/// As little as makes a project, with work in it that could be lost.
fn some_work() -> Vec<File> {
    let (exercises, milestones) = (vec!["step4a_digits".into()], vec!["game1".into()]);
    let mut files = vec![
        file(MARKER, Marker { exercises, milestones, ..Marker::empty() }.text()),
        file(ANSWER, "// My answer."),
        file("differences/game1.txt", "click 1 1"),
        file("milestones/game1/main.rs", "mod old;"),
        file("milestones/game1/old.rs", "// What passed."),
        file("milestones/reached.txt", "1\n"),
        file("src/main.rs", "mod mine;"),
        file("src/mine/mod.rs", "// My game."),
    ];
    files.sort();
    files
}

/// A write that fails leaves the project as it was. So does a kill, which is when every later
/// write fails too, once the project has been opened again. After either, the command still works.
fn assert_whole_or_not_at_all(before: &[File], command: Command) {
    let whole = holding(before);
    command(whole.path()).unwrap();
    let after = contents(whole.path());
    assert!(after != before, "the command changes nothing");

    for (first, is_killed) in (0..).flat_map(|write| [(write, false), (write, true)]) {
        let folder = holding(before);
        open(folder.path()).unwrap();
        let failing = first..if is_killed { usize::MAX } else { first + 1 };
        let (outcome, has_failed) = with_failing(failing, || command(folder.path()));
        if !has_failed {
            return assert!(first >= 4, "it has hardly written");
        }
        if is_killed {
            open(folder.path()).unwrap();
        }
        let mut now = contents(folder.path());
        now.retain(|(path, _)| {
            !(path.starts_with(".unfinished") && (is_killed || outcome.is_ok()))
        });
        assert!(now == if outcome.is_ok() { &after[..] } else { before }, "at write {first}");
        if let Err(error) = outcome {
            assert!(error.to_string().contains("the disk has room"), "{error}");
            command(folder.path()).unwrap();
            assert!(contents(folder.path()) == after, "after write {first}");
        }
    }
}

#[test]
fn catching_up_is_whole_or_not_at_all() {
    assert_whole_or_not_at_all(&some_work(), |folder| open(folder)?.catch_up(1).map(drop));
}

#[test]
fn a_reset_is_whole_or_not_at_all() {
    assert_whole_or_not_at_all(&some_work(), |folder| open(folder)?.reset("step4a").map(drop));
}

#[test]
fn a_restore_is_whole_or_not_at_all() {
    assert_whole_or_not_at_all(&some_work(), |folder| {
        open(folder)?.restore(VersionId(1), None, 0).map(drop)
    });
}

#[test]
fn leaving_a_failures_picture_is_whole_or_not_at_all() {
    assert_whole_or_not_at_all(&some_work(), |folder| {
        let answer = Answer::read(folder, Task::Milestone(game(1))).unwrap();
        let verdict = Verdict { picture: Some(vec![1]), ..Verdict::new(Status::Wrong, "".into()) };
        record(&open(folder)?, &answer, verdict).map(drop)
    });
}

#[test]
#[ignore = "writes the library some hundred times"]
fn an_update_is_whole_or_not_at_all() {
    let project = tempdir().unwrap();
    handout::new(project.path(), &only("step4a"), ExerciseForm::Unsolved).unwrap();
    let notes = [file("library/src/lib.rs", "// Mine."), file("library/src/old.rs", "// Old.")];
    files::write_all(project.path(), &notes).unwrap();
    assert_whole_or_not_at_all(&contents(project.path()), |folder| {
        handout::update(&open(folder)?, &only("step4b")).map(drop)
    });
}

/// Kills `catch-up 1` just after it has replaced `main.rs`.
fn half_caught_up() -> TempDir {
    static WRITE: OnceLock<usize> = OnceLock::new();
    let attempt = |write: usize| {
        let folder = holding(&some_work());
        open(folder.path()).unwrap();
        let _ = with_failing(write..usize::MAX, || open(folder.path())?.catch_up(1));
        let main = fs::read_to_string(folder.path().join("src/main.rs")).unwrap_or_default();
        main.contains("fn main").then_some(folder)
    };
    attempt(*WRITE.get_or_init(|| (0..99).find(|&write| attempt(write).is_some()).unwrap()))
        .unwrap()
}

#[test]
fn the_undoing_of_a_change_may_be_cut_short_too() {
    for write in 0.. {
        let folder = half_caught_up();
        let (_, has_failed) = with_failing(write..usize::MAX, || open(folder.path()));
        open(folder.path()).unwrap();
        let mut now = contents(folder.path());
        now.retain(|(path, _)| !path.starts_with(".unfinished"));
        assert!(now == some_work(), "at write {write}");
        if !has_failed {
            break;
        }
    }
}

#[test]
fn what_is_saved_after_a_kill_is_kept_and_so_is_what_it_replaced() {
    let folder = half_caught_up();
    fs::write(folder.path().join("src/main.rs"), "// Saved since.").unwrap();
    open(folder.path()).unwrap();
    let read = |path: &str| fs::read_to_string(folder.path().join(path)).unwrap();
    assert_eq!(read("src/main.rs"), "// Saved since.");
    let archive = History::of(folder.path()).read().unwrap();
    let last = archive.versions().last().unwrap();
    assert_eq!(last.event, Event::SetAside);
    assert_eq!(archive.file(last.id, "src/main.rs").unwrap().unwrap(), b"mod mine;");
    assert_eq!(read("src/mine/mod.rs"), "// My game.");
}

#[test]
fn commands_that_run_at_once_take_turns() {
    let (folder, start) = (holding(&some_work()), Barrier::new(8));
    let project = open(folder.path()).unwrap();
    thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| {
                start.wait();
                project.reset("step4a").unwrap();
                let count = || fs::read(folder.path().join("count")).unwrap_or_default();
                let add_one = |change: &mut files::Change| {
                    change.write("count", [count(), vec![1]].concat());
                    Ok(())
                };
                files::change(folder.path(), add_one).unwrap();
            });
        }
    });
    let archive = project.history().read().unwrap();
    let is_a_reset = |version: &&Version| matches!(version.event, Event::Reset(_));
    let resets: Vec<_> = archive.versions().iter().filter(is_a_reset).collect();
    assert_eq!(resets.len(), 1);
    assert_eq!(
        archive.differences(resets[0].id).unwrap()[0].before.as_deref().unwrap(),
        b"// My answer."
    );
    assert_eq!(fs::read(folder.path().join("count")).unwrap().len(), 8);
}

#[test]
fn each_catch_up_is_on_record_once() {
    let folder = holding(&some_work());
    let project = open(folder.path()).unwrap();
    for (checkpoint, reached) in [("3", 3), ("0", 0), ("6c", 5), ("3", 3)] {
        project.catch_up(checkpoint).unwrap();
        assert_eq!(project.step_reached(GrowingProgram::Game), reached);
    }
    let record = fs::read_to_string(folder.path().join(super::caught_up::PATH)).unwrap();
    assert_eq!(record, "6c\n3\ngame1 was passed first\n");
    assert!(project.catch_up("6z").is_err());
}

#[test]
fn a_pass_is_on_record_if_it_came_before_the_catch_up_that_gives_it() {
    let folder = holding(&some_work());
    let project = open(folder.path()).unwrap();
    for (milestone, checkpoint) in [(0, 2), (1, 3), (3, 4)] {
        pass(&project, milestone + 1, &[file("src/main.rs", "// Mine.")]);
        project.catch_up(checkpoint).unwrap();
    }
    let record = fs::read_to_string(folder.path().join(super::caught_up::PATH)).unwrap();
    assert_eq!(record, "2\n3\n4\ngame1 was passed first\ngame4 was passed first\n");
}

#[test]
fn a_pass_by_laxer_checks_is_no_tick_but_did_come_before_a_catch_up() {
    let folder =
        holding(&[some_work(), vec![file("milestones/game6/main.rs", "// Old.")]].concat());
    let project = open(folder.path()).unwrap();
    assert_eq!([1, 6].map(|step| project.has_passed(game(step))), [true, false]);
    project.catch_up(7).unwrap();
    let record = fs::read_to_string(folder.path().join(super::caught_up::PATH)).unwrap();
    assert_eq!(record, "7\ngame1 was passed first\ngame6 was passed first\n");
}

#[test]
fn what_a_version_shows_cannot_give_orders_to_a_terminal() {
    let folder = holding(&[some_work(), vec![file("notes.txt", "\ta\u{1B}[2Jb\n")]].concat());
    let project = open(folder.path()).unwrap();
    let id = project.history().look(1).unwrap().unwrap();
    assert!(project.show_version(id, Some("notes.txt"), 1).unwrap().contains("\ta\u{FFFD}[2Jb"));
}

#[test]
fn the_books_program_never_takes_the_place_of_ones_own_pass() {
    let folder = holding(&some_work());
    let kept_after = |program: &[File]| {
        let (project, task) = (open(folder.path()).unwrap(), Task::Milestone(game(1)));
        pass(&project, 1, program);
        let id = project.version_that_passed(game(1)).unwrap();
        project.history().read().unwrap().answer(id, task).files.unwrap()
    };
    let own = kept_after(&[file("src/main.rs", "// Better.")]);
    assert_eq!(own, [file("src/main.rs", "// Better.")]);
    assert_eq!(kept_after(&steps::program(1)), own);
}

#[test]
fn each_step_comes_with_exactly_the_modules_that_it_names() {
    let folder = holding(&some_work());
    for step in 1..=9 {
        open(folder.path()).unwrap().catch_up(step).unwrap();
        let main = fs::read_to_string(folder.path().join("src/main.rs")).unwrap();
        let named = main.lines().filter_map(|line| line.strip_prefix("mod ")?.strip_suffix(';'));
        let expected = named.chain(["main"]).map(|name| PathBuf::from(format!("{name}.rs")));
        let mut expected: Vec<_> = expected.collect();
        expected.sort();
        assert_eq!(
            files::walk(&folder.path().join("src"), |_| true).unwrap(),
            expected,
            "step {step}"
        );
    }
}

fn pass(project: &Project, step: usize, program: &[File]) {
    let answer = Answer { task: Task::Milestone(game(step)), files: Ok(program.to_vec()) };
    project.remember(&[(&answer, Status::Pass)]).unwrap();
}

fn game(step: usize) -> Milestone {
    GrowingProgram::Game.milestones().nth(step - 1).unwrap()
}
