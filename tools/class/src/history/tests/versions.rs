//! What is recorded, what thinning keeps, and what comes back.

use std::fs;

use set_by_step::stage::{Dice, Seed};

use super::{ANSWER, MAIN, Student};
use crate::files::file;
use crate::history::record::Digest;
use crate::history::{Archive, Event, VERSIONS, VersionId};

#[test]
fn a_digest_is_the_same_in_every_release() {
    assert_eq!(Digest::of(b"Set by Step"), Digest(9_402_392_974_123_888_874));
}

#[test]
fn work_is_followed_and_what_is_built_or_handed_out_is_not() {
    let student = Student::new();
    let work =
        ["Cargo.toml", "pixels/src/font.txt", "src/target/mod.rs", "tests/snapshots/a.snap.png"];
    let others = [
        "target/a.rs",
        "pixels/target/a",
        "library/src/lib.rs",
        "tests/snapshots/a.snap.new",
        ".git/a",
    ];
    work.iter().chain(&others).for_each(|path| student.write(path, "x"));
    let id = student.history.look(1).unwrap().unwrap();
    let archive = student.history.read().unwrap();
    let has = |path: &&str| archive.file(id, path).unwrap().is_some();
    assert!(work.iter().all(has) && !others.iter().any(has));
    assert_eq!(student.history.look(2).unwrap(), Some(id));
}

#[test]
fn a_file_that_is_not_followed_is_kept_when_a_command_replaces_it() {
    let (student, film) = (Student::new(), "frame ".repeat(50_000));
    student.write("src/film.bin", &film);
    student.try_to(Event::CaughtUp("3".into()), "src/film.bin", None, 1).unwrap();
    student.history.restore(student.latest(), Some("src"), 2).unwrap();
    assert!(student.read("src/film.bin") == Some(film));
}

#[test]
fn a_key_costs_little_however_long_the_file() {
    let (student, mut dice) = (Student::new(), Dice::new(Seed(1)));
    let text: String = (0..2_000).map(|_| format!("{}\n", dice.roll(1_000_000))).collect();
    student.save(MAIN, &text, 1);
    let before = student.history.size().unwrap();
    let typed = format!("{}é{}", &text[..5_000], &text[5_000..]);
    let id = student.save(MAIN, &typed, 2);
    assert!(student.history.size().unwrap() - before < 200);
    assert!(student.text_at(id, MAIN) == Some(typed));
}

#[test]
fn thinning_keeps_a_paste_a_pause_a_pin_and_what_a_reset_replaced() {
    let student = Student::new();
    student.type_for_a_while(MAIN, 0);
    let pasted = student.save(MAIN, &"pasted\n".repeat(80), 200);
    student.save(MAIN, &"pasted\n".repeat(81), 201);
    student.type_for_a_while(MAIN, 202);
    let (evening, commented) = (student.latest(), student.save(ANSWER, "commented", 90_000));
    student.history.pin(commented).unwrap();
    let replaced = student.save(ANSWER, "mine", 90_000);
    student.try_to(Event::Reset("step4a".into()), ANSWER, Some("todo"), 90_000).unwrap();
    student.type_for_a_while(ANSWER, 90_000);

    let archive = student.history.read().unwrap();
    assert!(archive.versions().len() <= 60);
    assert_eq!(archive.version(pasted).unwrap().changes[0].most_added, 80);
    assert_eq!(student.text_at(evening, MAIN).unwrap().len(), 151);
    assert_eq!(student.text_at(commented, ANSWER).unwrap(), "commented");
    assert_eq!(student.text_at(replaced, ANSWER).unwrap(), "mine");
    let gone = archive.version(VersionId(20)).unwrap_err().to_string();
    assert!(gone.contains("no longer kept. The next after it is"), "{gone}");
}

#[test]
fn saves_that_share_nothing_stay_within_the_bound_on_bytes() {
    let (student, mut dice) = (Student::new(), Dice::new(Seed(2)));
    for now in 0..60 {
        student.save(
            MAIN,
            &(0..2_000).map(|_| format!("{:x}", dice.roll(1 << 30))).collect::<String>(),
            now,
        );
        assert!(fs::metadata(student.path(VERSIONS)).unwrap().len() <= 150_000);
    }
}

#[test]
fn a_restore_is_undone_by_another_and_leaves_next_weeks_exercises() {
    let student = Student::new();
    let first = student.save(MAIN, "first", 1);
    student.try_to(Event::Updated, "exercises/step5a.rs", Some("given"), 2).unwrap();
    student.try_to(Event::Deleted, ANSWER, None, 3).unwrap();
    student.write(MAIN, "never seen");
    student.write("src/new.rs", "nor this");
    let paths = [MAIN, "src/new.rs", ANSWER, "exercises/step5a.rs"];
    let work = || paths.map(|path| student.read(path).unwrap_or_default());

    let restored = student.history.restore(first, None, 4).unwrap();
    assert_eq!(work(), ["first", "", "todo\n", "given"]);
    student.history.restore(restored.undo, None, 5).unwrap();
    assert_eq!(work(), ["never seen", "nor this", "", "given"]);

    let restored = student.history.restore(first, Some(ANSWER), 6).unwrap();
    assert_eq!(work(), ["never seen", "nor this", "todo\n", "given"]);
    student.history.restore(restored.undo, Some(ANSWER), 7).unwrap();
    assert_eq!(student.read(ANSWER), None);
}

#[test]
fn a_draft_is_set_aside_and_comes_back_alone() {
    let student = Student::new();
    let draft = student.history.set_aside(&[file(MAIN, "draft")], 1).unwrap();
    let later = student.save(ANSWER, "later", 2);
    assert_eq!(student.text_at(later, MAIN).unwrap(), "blank\n");
    assert_eq!(student.history.restore(draft, None, 3).unwrap().paths, [MAIN]);
    assert_eq!([MAIN, ANSWER].map(|path| student.read(path).unwrap()), ["draft", "later"]);
}

#[test]
fn a_handed_in_history_names_nothing_outside_its_project() {
    use crate::history::{FileChange, Version, log};

    let mut log = log::heading();
    for (id, path) in
        (1..).zip(["../up.rs", "/top.rs", ".git/config", "src/../../up.rs", "src/fine.rs"])
    {
        let change =
            FileChange { path: path.into(), added: 0, removed: 0, most_added: 0, content: None };
        let (id, changes) = (VersionId(id), vec![change]);
        Version { id, time: 0, event: Event::Saved, changes, aside: Vec::new() }
            .record()
            .add_to(&mut log);
    }
    let archive = Archive::from_bytes(log, b"\xFF\t\n").unwrap();
    assert_eq!(archive.versions().iter().map(|it| it.id.0).collect::<Vec<_>>(), [5]);
}
