//! The pages of `print quiz`. The book's tests prove their keys.

use std::fs;

use super::printout::{Printout, print};
use test_support::has_tool;

fn for_roster(roster: &str, arguments: &str) -> Printout {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class.txt");
    fs::write(&path, roster).unwrap();
    Printout::from(print(arguments).args(["--roster"]).args([&path]))
}

#[test]
fn each_student_has_pages_under_their_own_name_and_only_the_keys_have_the_seed() {
    if !has_tool("pdftotext") {
        return;
    }
    let roster = "Zoe\u{308} Łęcka\nNguyễn (Ánh) \\ `x`\n李明\nΣοφία Иванова\n";
    let pages = for_roster(roster, "quiz --only 2 --seed 424242").text();
    let names = ["Zoë Łęcka", "Nguyễn (Ánh) \\ `x`", "Test 3", "Σοφία Иванова"];
    assert_eq!(pages.len(), names.len() + 1);
    for (page, name) in pages.iter().zip(names) {
        assert!(page.trim_start().starts_with(name) && !page.contains("424242"), "{page}");
        assert!(pages[4].contains(name), "{}", pages[4]);
    }
    assert!(pages[2].contains("Name") && pages[4].contains("seed 424242"));
}

#[test]
fn a_list_may_name_chapters_sittings_and_questions_in_any_order() {
    let source = |list: &str| Printout::of(&format!("quiz --seed 3 --only {list}")).source();
    let expected = source("1,moved-card");
    assert!(expected.contains("1 test of 9 questions"));
    assert!(expected == source("moved-card,1.2 --only Step1.1,1.2"));
}

#[test]
fn no_question_or_long_name_comes_within_9_mm_of_the_edge() {
    if !has_tool("pdftoppm") {
        return;
    }
    let printout = for_roster(
        &"Wolfeschlegel ".repeat(8),
        "quiz --only 1,2,3,4,5,6,7,8,9 --paper letter --seed 1",
    );
    for page in 1..=printout.text().len() {
        let margin = printout.photocopy(page).margin();
        assert!(margin > 9.0 / 25.4 * 72.0, "page {page}: {margin} points");
    }
}

#[test]
fn the_sheet_for_the_marks_is_never_written_over_what_was_typed() {
    let folder = tempfile::tempdir().unwrap();
    let [roster, sheet, pdf] = ["class.csv", "test1.csv", "a.pdf"].map(|it| folder.path().join(it));
    fs::write(&roster, "Identifier,Full name,Email address\nParticipant 7,=Al,al@x\n").unwrap();
    let run = print("quiz --only 1,moved-card --force --roster").args([&roster]);
    let run = run.args(["--csv"]).args([&sheet]).args(["--pdf"]).args([&pdf]);
    let blank =
        "\u{FEFF}test,name,id,points,points possible,account,room id\r\n1,'=Al,7,,9,al@x,\r\n";
    for _ in 0..2 {
        run.stdout();
        assert_eq!(fs::read_to_string(&sheet).unwrap(), blank);
    }

    let (typed, printed) = (blank.replace(",,9", ",8,9"), fs::read(&pdf).unwrap());
    fs::write(&sheet, &typed).unwrap();
    assert!(run.error(1).contains("may have marks in it"));
    assert!(fs::read_to_string(&sheet).unwrap() == typed && fs::read(&pdf).unwrap() == printed);
}
