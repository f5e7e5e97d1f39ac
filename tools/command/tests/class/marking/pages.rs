//! The pages, the JSON and Gradescope's results. In all of them a student's words stay text.

use serde_json::Value;

use super::in_process::Teacher;
use super::sheet::Sheet;
use super::uploads::{DIGITS, edited, file, half_right, project, under, zip};
use super::{assert_has, solved, untouched};

const GRID: &str = "step1a_grid";
const MARKUP: &str = "<img src=x onerror=alert(1)>";

/// A class with every kind of student in it, marked with these flags.
fn marked(flags: &str) -> (Teacher, String) {
    let shouting = edited(DIGITS, "let [number,", &format!("panic!(\"{MARKUP}\"); let [number,"));
    let answers = [
        ("A", solved(GRID), half_right()),
        ("B", solved(GRID), edited(DIGITS, "27 * number", "29 * number")),
        ("C", untouched(GRID), shouting),
        ("D", solved(GRID), solved(DIGITS)),
        ("F", untouched(GRID), untouched(DIGITS)),
    ];
    let files = answers.map(|(name, grid, digits)| {
        let files = vec![file("step1a_grid.rs", grid), file("step4a_digits.rs", digits)];
        under(&format!("class/{name}/"), files)
    });
    let others = vec![file("class/E/essay.pdf", ""), file("roster.txt", "A\nB\nC\nD\nE\nF\nG\n")];
    let teacher = Teacher::with(&[files.concat(), others].concat());
    let list = "class --only step1a,step4a --roster roster.txt --feedback pages";
    let printed = teacher.grade(&format!("{list}{flags}"));
    (teacher, printed)
}

#[test]
fn a_students_page_shows_their_code_with_the_failing_line() {
    let (teacher, _) = marked("");
    let page = |name: &str| teacher.read(&format!("pages/{name}-feedback.html"));
    let marked_line = |name: &str| {
        let page = page(name);
        page.lines().find(|line| line.contains("<mark ")).map(str::to_owned).unwrap_or_default()
    };
    assert_has(&page("a"), &["<b>1 of 2</b>", "index([1, 0, 0, 0])", "28 * number"]);
    assert_has(&marked_line("a"), &["pub fn index("]);
    assert_has(&marked_line("c"), &["panic!(&quot;&lt;img src=x"]);
    assert!(!page("c").contains(MARKUP) && !page("a").contains("unneeded"));
    assert!(page("d").contains("27 * number") && marked_line("d").is_empty());
    assert_has(&page("e"), &["No mark yet", "essay.pdf"]);

    for name in ["f", "g"] {
        assert_has(
            &page(name),
            &["What to do first", "exercises/step1a_grid.rs", "class hint step1a"],
        );
    }
    assert!(["a", "c", "e"].iter().all(|name| !page(name).contains("What to do first")));
}

#[test]
fn clippy_is_asked_only_about_what_a_student_has_written() {
    let (teacher, _) = marked(" --clippy");
    let remarks = |name: &str| {
        teacher.read(&format!("pages/{name}-feedback.html")).matches("unneeded").count()
    };
    assert_eq!(["a", "c", "f"].map(remarks), [2, 1, 0]);
}

#[test]
fn the_teachers_page_starts_with_who_is_behind_and_gives_mistakes_in_words() {
    let index = marked("").0.read("pages/index.html");
    let place = |text: &str| index.find(text).unwrap_or_else(|| panic!("no {text} in {index}"));
    let in_order = [
        "<b>6 students</b> handed in work, and <b>1</b> did not.",
        "G</a> handed in nothing",
        "C</a> has 0 of 2",
        "F</a> has not started",
        "aria-label=\"1 passed, 3 tried, 1 not started\"",
        "aria-label=\"3 passed, 2 not started\"",
        "To base 3 and back <code>step4a_digits</code></td><td>2 students",
        "<summary>index([1, 0, 0, 0]) should be 27, but is 28.",
        "<summary>It panics: &lt;img src=x",
        "href=\"e-feedback.html\"",
    ];
    assert!(in_order.map(place).is_sorted(), "{index}");
    assert!(!index.contains(MARKUP) && !index.contains("A</a> has"));
}

#[test]
fn the_json_has_what_the_checks_said() {
    let json: Value = marked(" --json").1.parse().unwrap();
    let (first, unmarked) = (&json["students"][0], &json["students"][4]);
    assert_eq!(first["name"], "A");
    assert_eq!(first["points"].to_string(), "1");
    assert_eq!(first["tasks"][1]["status"], "wrong answer");
    assert_eq!(
        [0, 1].map(|check| first["tasks"][1]["checks"][check]["passed"].clone()),
        [true, false]
    );
    assert!(unmarked["points"].is_null() && unmarked["tasks"][0]["status"].is_null());
    assert_eq!(json["protection"], "Nothing is run.");
    assert_has(json["layout"].as_str().unwrap(), &["with work from 6 students"]);
}

#[test]
fn names_stay_text_in_every_sheet_page_and_file_name() {
    let names = [
        "=SUM(A1)",
        "@home",
        "Åé, \"ç\";",
        MARKUP,
        "index",
        "aux",
        "AUX",
        "???",
        "\u{1B}[2Jx\u{202E}",
    ];
    let files = names.map(|name| file(format!("{name}/=1+1 <b>.pdf"), ""));
    let teacher = Teacher::with(&[file("class.zip", zip(&files))]);
    let printed = teacher.grade("class.zip --csv marks.csv --feedback pages");
    assert!(!printed.contains(['\u{1B}', '\u{202E}']));

    let marks = Sheet::read(&teacher.read("marks.csv"));
    for name in ["'=SUM(A1)", "'@home", "Åé, \"ç\";"] {
        marks.assert_row(name, "", &["'=1+1 <b>.pdf'"]);
    }
    let entries = teacher.path("pages").read_dir().unwrap();
    let mut pages: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    pages.retain(|page| page.ends_with(".html"));
    assert_eq!(pages.len(), names.len() + 1);
    for page in pages {
        assert!(page.chars().all(|c| c.is_alphanumeric() || "-.".contains(c)), "{page}");
        let html = teacher.read(&format!("pages/{page}"));
        assert!(!html.contains("<img") && html.contains("=1+1 &lt;b&gt;.pdf"), "{html}");
    }
}

#[test]
fn gradescope_gets_a_score_and_the_message_for_each_task() {
    let teacher = Teacher::with(&under("submission/", project(half_right())));
    teacher.grade(
        "submission --only step4a,step4c --points step4c=3 --partial --gradescope results.json",
    );
    let results: Value = teacher.read("results.json").parse().unwrap();
    let scores = [0, 1].map(|test| {
        ["score", "max_score"].map(|key| results["tests"][test][key].as_f64().unwrap())
    });
    assert_eq!(scores, [[0.5, 1.0], [3.0, 3.0]]);
    let text = |key: &str| results["tests"][0][key].as_str().unwrap();
    assert_eq!(text("name"), "step4a_digits: To base 3 and back");
    assert!(text("output").contains("index([1, 0, 0, 0])"));
}
