//! Which file is written, and which is left alone.

use std::fs;
use std::process::Command;

use super::printout::{Printout, print};
use test_support::executable;

#[test]
fn without_a_name_the_file_is_called_after_what_it_holds() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, name) in [("cards", "cards.pdf"), ("puzzles --seed 12", "puzzles-12.pdf")] {
        let mut command = Command::new(executable("set-by-step"));
        command.arg("print").args(arguments.split(' ')).current_dir(&folder);
        let report = String::from_utf8(command.output().unwrap().stdout).unwrap();
        assert!(report.starts_with(&format!("Wrote {name}: ")), "{report}");
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(b"%PDF-"));
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn a_file_is_replaced_only_by_force() {
    let old = Printout::of("puzzles");
    let (before, again) = (old.source(), print("cards --pdf").args([&old.path]));
    assert!(again.error(1).contains("add --force"));
    assert!(old.source() == before);

    again.args(["--force"]).stdout();
    assert!(old.source() == Printout::of("cards").source());
}

#[test]
fn not_even_force_replaces_another_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("marks.csv");
    fs::write(&path, "precious").unwrap();
    assert!(print("cards --force --pdf").args([&path]).error(2).contains("ends in .pdf"));
    assert_eq!(fs::read_to_string(path).unwrap(), "precious");
}

#[test]
fn a_missing_folder_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let error = print("cards --pdf").args([folder.path().join("gone").join("a.pdf")]).error(1);
    assert!(error.contains("gone") && error.contains("a folder that exists"), "{error}");
}

#[test]
fn wrong_usage_is_refused_with_the_cure() {
    for (arguments, cure) in [
        ("", "\"print puzzles\" or \"print quiz\""),
        ("posters", "\"print puzzles\" or \"print quiz\""),
        ("cards deck.pdf", "--pdf"),
        ("cards --seed 1", "with \"print puzzles\""),
        ("cards --paper a3", "a4 or letter"),
        ("cards --family round", "classic or blocks"),
        ("cards --colour", "--help"),
        ("puzzles --count 0", "from 1 to 500"),
        ("puzzles --count 501", "from 1 to 500"),
        ("puzzles --seed x", "a whole number"),
        ("puzzles --only 1", "for \"print quiz\""),
        ("cards --csv a.csv", "--csv is for"),
        ("quiz --only 1 --csv a.xlsx", "ends in .csv"),
        ("quiz", "as in --only 1,2,3"),
        ("quiz --only 1,10", "no questions for \"10\""),
        ("quiz --only ,", "or sittings: 1.1, 1.2, 2,"),
        ("quiz --only 1, 2", "no spaces"),
        ("quiz --only 1 --family classic", "Leave out --family"),
        ("quiz --only 1 --roster class.txt --count 3", "Leave out --count"),
    ] {
        assert!(print(arguments).error(2).contains(cure), "{arguments}");
    }
    assert!(print("--help").stdout().contains("--copier"));
}
