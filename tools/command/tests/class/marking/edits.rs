//! Nothing that a person has edited is overwritten, unless they ask.

use std::fs;

use super::in_process::Teacher;
use super::sheet::Sheet;
use super::uploads::{file, unzip, write};
use super::{PERCENT, assert_has, earning};

fn teacher(grades: [&str; 2]) -> Teacher {
    let [a, b] = grades;
    let worksheet = format!(
        "Identifier,Full name,Grade,Maximum grade,Feedback comments\n\
         Participant 1,A,{a},100,\nParticipant 2,B,{b},100,Mine\n"
    );
    let work = [("A_1", 10), ("B_2", 20)];
    let work =
        work.map(|(who, share)| earning(&format!("class/{who}_assignsubmission_file/"), share));
    Teacher::with(&[&work[..], &[file("book.csv", worksheet)]].concat())
}

/// What is printed, and the grades and the comments to upload.
fn fill(teacher: &Teacher, flags: &str) -> (String, [Vec<String>; 2]) {
    let printed = teacher.grade(&format!("class {PERCENT} --gradebook book.csv{flags}"));
    let filled = Sheet::read(&teacher.read("book-filled.csv"));
    let start = |cell: &str| cell.chars().take(9).collect();
    (
        printed,
        ["Grade", "Feedback comments"].map(|it| filled.column(it).into_iter().map(start).collect()),
    )
}

#[test]
fn a_grade_or_a_comment_in_the_gradebook_is_kept() {
    let teacher = teacher(["55", "20"]);
    let (printed, cells) = fill(&teacher, "");
    assert_eq!(cells, [["55", "20.00"], ["", "Mine"]]);
    assert_has(&printed, &["A (1) is left as before", "only --replace would make that 10.00"]);

    let (printed, cells) = fill(&teacher, " --replace");
    assert_eq!(cells, [["10.00", "20.00"], ["Total: 10", "Total: 20"]]);
    assert_has(&printed, &["A (1) had 55 in the gradebook, and gets 10.00."]);
}

#[test]
fn a_grade_that_is_typed_into_the_copy_survives_every_run() {
    let teacher = teacher(["", ""]);
    fill(&teacher, "");
    let saved = teacher.read("book-filled.csv").replace("10.00", "55").replace("20.00", "20");
    teacher.write("book-filled.csv", saved);
    write(&teacher.path("class"), &[earning("B_2_assignsubmission_file/", 30)]);
    for _ in 0..2 {
        let (printed, [grades, _]) = fill(&teacher, "");
        assert_eq!(grades, ["55", "30.00"]);
        assert_has(&printed, &["A (1) keeps the grade \"55\""]);
        let marks = teacher.marks(&format!("class {PERCENT} --gradebook book.csv"));
        assert_eq!(marks.column("points"), ["55", "30"]);
    }
    assert_eq!(fill(&teacher, " --replace").1[0], ["10.00", "30.00"]);
}

#[test]
fn an_edited_page_is_kept_and_is_what_goes_back() {
    let teacher = teacher(["", ""]);
    let run = format!("class {PERCENT} --layout moodle --feedback pages --return back.zip");
    teacher.grade(&run);
    ["a-1-feedback.html", "index.html"]
        .iter()
        .for_each(|it| teacher.write(&format!("pages/{it}"), "Mine"));
    write(&teacher.path("class"), &[earning("B_2_assignsubmission_file/", 30)]);
    for _ in 0..2 {
        assert_has(
            &teacher.grade(&run),
            &["pages/a-1-feedback.html has been edited", "out of date"],
        );
    }
    assert_eq!(
        ["a-1-feedback", "index"].map(|it| teacher.read(&format!("pages/{it}.html"))),
        ["Mine"; 2]
    );
    assert_has(&teacher.read("pages/b-2-feedback.html"), &["30 of 100"]);
    assert_eq!(unzip(&fs::read(teacher.path("back.zip")).unwrap())[0].1, b"Mine");

    fs::remove_dir_all(teacher.path("class/A_1_assignsubmission_file")).unwrap();
    teacher.grade(&run);
    assert_eq!(teacher.read("pages/a-1-feedback.html"), "Mine");
    teacher.grade(&format!("{run} --replace"));
    assert!(!teacher.path("pages/a-1-feedback.html").exists());
    assert_eq!(teacher.read("pages/backup-1/a-1-feedback.html"), "Mine");
}

#[test]
fn an_earlier_releases_pages_may_have_been_edited_and_so_are_backed_up() {
    let teacher = teacher(["", ""]);
    teacher.write("pages/.set-by-step-feedback", "a-1-feedback.html");
    teacher.write("pages/a-1-feedback.html", "Old");
    teacher.grade(&format!("class {PERCENT} --feedback pages"));
    assert_eq!(teacher.read("pages/backup-1/a-1-feedback.html"), "Old");
    assert_has(&teacher.read("pages/a-1-feedback.html"), &["10 of 100"]);
}

#[test]
fn an_adjustment_takes_the_place_of_a_grade_that_was_uploaded_or_typed_before_it() {
    let teacher = teacher(["", ""]);
    fill(&teacher, "");
    teacher.write("book.csv", teacher.read("book-filled.csv"));
    teacher.write("book-filled.csv", teacher.read("book.csv").replace("20.00", "21"));
    teacher.write("adjust.csv", "student,task,points\nA,step4a,70\nB,,80\n");
    for _ in 0..2 {
        let (_, cells) = fill(&teacher, " --adjust adjust.csv");
        assert_eq!(cells, [["70.00", "80.00"], ["Total: 70", "Mine"]]);
    }
}

#[test]
fn a_run_that_forgets_the_adjustments_is_refused() {
    for output in ["--csv m.csv", "--feedback pages", "--gradebook book.csv", "--return back.zip"] {
        let teacher = teacher(["", ""]);
        teacher.write("adjust.csv", "student,points\nA,70\n");
        teacher.write("more.csv", "student,points\nB,80\n");
        let run = format!("class {PERCENT} --layout moodle {output}");
        teacher.grade(&format!("{run} --adjust adjust.csv"));
        for flags in ["", " --adjust more.csv"] {
            assert_has(&teacher.refusal(1, &format!("{run}{flags}")), &["adjust.csv", "--replace"]);
        }
        teacher.grade(&format!("{run} --replace"));
        teacher.grade(&run);

        teacher.grade(&format!("{run} --adjust adjust.csv"));
        teacher.grade(&format!("class --only step5a --layout moodle {output}"));
    }
}

/// Marks, and then types `new` in place of `old` in the marks' sheet.
fn with_typed(old: &str, new: &str) -> Teacher {
    let teacher = teacher(["", ""]);
    teacher.marks(&format!("class {PERCENT}"));
    assert_has(&teacher.read("marks.csv"), &[old]);
    teacher.write("marks.csv", teacher.read("marks.csv").replace(old, new));
    teacher
}

#[test]
fn a_mark_that_is_typed_into_the_marks_reaches_the_gradebook_and_the_term() {
    for typed in [",55,100,10,", ",10,100,55,", ",55,100,55.0,"] {
        let teacher = with_typed(",10,100,10,", typed);
        write(&teacher.path("class"), &[earning("B_2_assignsubmission_file/", 30)]);
        for _ in 0..2 {
            assert_eq!(fill(&teacher, " --csv marks.csv").1[0], ["55.00", "30.00"]);
        }
        teacher.term("marks.csv --csv term.csv").unwrap();
        assert_eq!(Sheet::read(&teacher.read("term.csv")).cell("A", "points"), "55");
        let marks = teacher.marks(&format!("class {PERCENT} --replace"));
        assert_eq!(marks.column("points"), ["10", "30"]);
    }
}

#[test]
fn a_typed_mark_that_cannot_be_kept_stops_the_run() {
    let run = format!("class {PERCENT} --csv marks.csv");
    let teacher = with_typed(",10,100,10,", ",ten,100,10,");
    assert_has(&teacher.refusal(1, &run), &["marks.csv", "line 2", "\"ten\""]);

    let teacher = with_typed(",10,100,10,", ",55,100,10,");
    teacher.write("adjust.csv", "student,points\nA,70\n");
    assert_has(&teacher.refusal(1, &format!("{run} --adjust adjust.csv")), &["55", "70"]);
    assert_has(&teacher.refusal(1, "class --only step5a --csv marks.csv"), &["another list"]);

    // An earlier release kept no record of what it wrote.
    fs::remove_file(teacher.path(".marks.csv.ours")).unwrap();
    assert_has(&teacher.refusal(1, &run), &["line 2", "--adjust"]);
}

#[test]
fn an_excuse_that_is_typed_into_the_marks_is_kept_and_handed_on() {
    let teacher = with_typed(",10,100,10,", ",ex,100,10,");
    for _ in 0..2 {
        let (printed, [grades, _]) = fill(&teacher, " --csv marks.csv");
        assert_eq!(grades, ["", "20.00"]);
        assert_has(&printed, &["A (1) is left as before", "Exclude that grade in Moodle"]);
        assert_eq!(Sheet::read(&teacher.read("marks.csv")).column("points"), ["EX", "20"]);
    }
    let run = format!("class {PERCENT} --csv marks.csv");
    teacher.write("adjust.csv", "student,points\nA,70\n");
    let refusal = teacher.run(&format!("{run} --adjust adjust.csv")).unwrap_err().to_string();
    assert_has(&refusal, &["EX was typed on line 2", "says 70"]);
    teacher.write("marks.csv", teacher.read("marks.csv").replace(",EX,", ",,"));
    assert_eq!(teacher.marks(&format!("class {PERCENT}")).column("points"), ["10", "20"]);

    let of_a_task = with_typed(",10,100,10,", ",10,100,EX,");
    assert_has(&of_a_task.refusal(1, &run), &["line 2", "EX in the column `points`"]);
}

#[test]
fn canvas_is_told_who_is_excused() {
    let teacher = Teacher::with(&[
        earning("class/A/", 10),
        file("book.csv", "Student,ID,Week (9)\nPoints Possible,,10\nA,1,3\nB,2,\n"),
    ]);
    let run = format!("class {PERCENT} --gradebook book.csv");
    teacher.marks(&run);
    let typed =
        teacher.read("marks.csv").replace(",10,100,", ",EX,100,").replace(",,100,", ",EX,100,");
    teacher.write("marks.csv", typed);
    teacher.marks(&run);
    assert_eq!(
        Sheet::read(&teacher.read("book-filled.csv")).column("Week (9)"),
        ["10", "EX", "EX"]
    );
}

#[test]
fn the_marks_follow_an_excuse_that_is_typed_into_the_copy_or_typed_over() {
    let teacher = Teacher::with(&[
        earning("class/A/", 10),
        earning("class/B/", 20),
        file("book.csv", "Student,ID,Week (9)\nPoints Possible,,10\nA,1,\nB,2,\n"),
        file("adjust.csv", "student,points\nB,EX\n"),
    ]);
    let run = format!("class {PERCENT} --gradebook book.csv --adjust adjust.csv");
    teacher.marks(&run);
    let typed = teacher.read("book-filled.csv").replace("EX", "7").replace("1.00", "ex");
    teacher.write("book-filled.csv", typed);
    for _ in 0..2 {
        assert_eq!(teacher.marks(&run).column("points"), ["EX", "70"]);
    }
}
