//! Real verdicts, all the way to the marks and the pages.

use super::solved;
use super::teacher::Teacher;
use super::uploads::{DIGITS, edited, file, half_right, under};
use test_support::has_tool;

#[test]
fn what_the_compiler_and_the_checks_say_reaches_the_pages() {
    let with_helper = edited(DIGITS, "27 * number", "helper::WORTH * number") + "mod helper;\n";
    let utf16 = format!("\u{FEFF}{with_helper}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect::<Vec<u8>>();
    let helper = file("A/helper-1.rs", "pub const WORTH: usize = 27;");
    let teacher = Teacher::with(&under(
        "class/",
        vec![
            file("A/step4a_digits.rs", utf16),
            helper,
            file("B/step4a_digits.rs", half_right()),
            file("B/step1a_grid.rs", edited("step1a_grid", "rounded(10.0)", "rounded(30.0)")),
            file("C/step4a_digits.rs", edited(DIGITS, "27 * number", "27 * numbr")),
        ],
    ));
    let output = teacher.run(
        &"class grade class --only step1a,step4a --partial --csv marks.csv --feedback pages"
            .split(' ')
            .collect::<Vec<_>>(),
    );
    let [printed, remarks] =
        [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(printed.lines().next().unwrap().ends_with("with work from 3 students."), "{remarks}");
    assert!(remarks.contains("sandbox"), "{remarks}");
    let marks = super::sheet::Sheet::read(&teacher.read("marks.csv"));
    assert_eq!(marks.column(DIGITS), ["pass", "wrong answer", "compile error"]);
    assert_eq!(marks.column("step4a_digits points"), ["1", "0.5", "0"]);

    let page = |name: &str| teacher.read(&format!("pages/{name}.html"));
    let is_marked = |name: &str, code: &str| {
        page(name).lines().any(|line| line.contains("<mark ") && line.contains(code))
    };
    // Every PNG starts with the same bytes.
    assert!(page("b-feedback").contains("src=\"data:image/png;base64,iVBORw0KGgo"));
    assert!(is_marked("b-feedback", "pub fn index(") && is_marked("c-feedback", "27 * numbr"));
    for mistake in
        ["index([1, 0, 0, 0]) should be 27, but is 28.", "It does not compile: cannot find"]
    {
        assert!(page("index").contains(&format!("<summary>{mistake}")), "{}", page("index"));
    }
}

#[test]
fn clippys_remarks_are_on_the_page_if_they_are_asked_for() {
    if !has_tool("cargo-clippy") {
        return;
    }
    let wordy = solved(DIGITS) + "pub fn one() -> u8 {\n    return 1;\n}\n";
    let teacher = Teacher::with(&[file("A/step4a_digits.rs", wordy)]);
    teacher.marks("A --one --only step4a --clippy --feedback pages").assert_row("A", "1", &[]);
    assert!(teacher.read("pages/a-feedback.html").contains("unneeded `return`"));
}

#[test]
fn a_game_with_one_slip_earns_the_share_of_its_other_parts() {
    let teacher = Teacher::with(&[]);
    teacher.class("new class/A --only game1");
    teacher.class("catch-up 1 --dir class/A");
    teacher.edit("class/A/src/main.rs", "f32 = 10.0", "f32 = 12.0");
    let marks = teacher.marks("class --only game1 --points game1=6 --partial");
    let points: f64 = marks.cell("A", "points").parse().unwrap();
    assert!((3.0..6.0).contains(&points), "{points}");
    marks.assert_row("A", "0", &["the book's program but for trifles, and came by catch-up 1"]);
}

#[test]
fn a_teachers_own_exercise_is_marked_like_ours() {
    let teacher = Teacher::with(&[]);
    teacher.class("draft week4_own --exercises own");
    teacher.class("new class/A --solutions --only week4 --exercises own");
    teacher.class("new class/B --only week4 --exercises own");
    let marks = teacher.marks("class --only week4 --exercises own");
    assert_eq!(
        [marks.column("week4_own"), marks.column("note")],
        [["pass", "not started"], [""; 2]]
    );
    let marks = teacher.marks("class --only step4a");
    marks.assert_row("A", "", &["week4_own.rs' (no exercise has that name"]);
}
