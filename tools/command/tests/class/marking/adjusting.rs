//! `--adjust`: the teacher's last word, in every output.

use std::fs;

use serde_json::Value;

use super::in_process::Teacher;
use super::sheet::Sheet;
use super::uploads::{DIGITS, file, half_right, project, under, unzip};
use super::{assert_has, solved};

const LIST: &str =
    "class --only step4a,step4c --points step4a=3 --adjust adjust.csv --gradebook book.csv";

fn teacher(adjustments: &str) -> Teacher {
    let mut files = under("class/Ann Lee_1_assignsubmission_file/", project(half_right()));
    files.extend(under("class/Bo Ray_2_assignsubmission_file/", project(solved(DIGITS))));
    let rows = ["1,Ann Lee", "2,Bo Ray", "3,Cy Orr", "4,Cy Orr"]
        .map(|who| format!("Participant {who},,8,\n"));
    let worksheet =
        format!("Identifier,Full name,Grade,Maximum grade,Feedback comments\n{}", rows.concat());
    files.extend([file("book.csv", worksheet), file("adjust.csv", adjustments)]);
    Teacher::with(&files)
}

#[test]
fn an_adjustment_shows_in_every_output_as_the_teachers() {
    let teacher = teacher(
        "student,task,points,comment\nAnn Lee,step4a,2.5,Only a <typo>\nBo Ray,,,Well done\nCy Orr (4),,3,Seen in class\n",
    );
    let all = format!("{LIST} --csv marks.csv --feedback pages --return back.zip");
    let note = "teacher, on step4a_digits: 2.5 in place of 0 \"Only a <typo>\"";
    for _ in 0..2 {
        assert_has(&teacher.grade(&all), &["3.5 of 4  Ann Lee (1)", note]);
    }
    let marks = Sheet::read(&teacher.read("marks.csv"));
    assert_eq!(marks.column("points"), ["3.5", "4", "", "3"]);
    let anns = [DIGITS, "step4a_digits points", "adjusted"].map(|it| marks.cell("Ann Lee", it));
    assert_eq!(anns, ["wrong answer", "2.5", note]);

    let filled = Sheet::read(&teacher.read("book-filled.csv"));
    assert_eq!(filled.column("Grade"), ["7.00", "8.00", "", "6.00"]);
    let words = ["Your teacher gives 2.5 in place of 0.", "Only a &lt;typo&gt;"];
    assert_has(filled.column("Feedback comments")[0], &words);
    assert_has(&teacher.read("pages/ann-lee-1-feedback.html"), &words);
    assert_has(&teacher.read("pages/bo-ray-2-feedback.html"), &["Your teacher says: “Well done”"]);
    assert_has(
        &teacher.read("pages/index.html"),
        &["teacher, on the total: 3 &quot;Seen in class"],
    );
    let returned = unzip(&fs::read(teacher.path("back.zip")).unwrap());
    assert_has(str::from_utf8(&returned[0].1).unwrap(), &words);

    let json: Value = teacher.grade(&format!("{LIST} --json")).parse().unwrap();
    let task = &json["students"][0]["tasks"][0];
    let numbers =
        [&task["points"], &task["adjustment"]["in_place_of"], &json["students"][3]["points"]];
    assert_eq!(numbers, [2.5, 0.0, 3.0]);
}

#[test]
fn gradescope_is_told_of_an_adjustment() {
    let teacher = Teacher::with(&under("A/", project(half_right())));
    teacher.write("adjust.csv", "student,task,points\nA,step4a,0.75\nA,total,0.5\n");
    teacher.grade("A --only step4a --adjust adjust.csv --gradescope results.json");
    let results: Value = teacher.read("results.json").parse().unwrap();
    assert_eq!([&results["score"], &results["tests"][0]["score"]], [0.5, 0.75]);
    assert_has(results["output"].as_str().unwrap(), &["gives 0.5 in place of 0.75"]);
}

#[test]
fn the_sheet_is_read_as_people_type_and_save_it() {
    for sheet in [
        "Week 4;;;\n\nStudent;Task;Points;Comment\r\n ann  lee ;STEP4A;2,5;\r\n;;;\r\n",
        "points\tname\ttask\n2.50\t1\texercises/step4a_digits.rs",
        "```\nstudent,points\nAnn Lee,3.5E+00\n```",
        "student,points\n# Agreed on Monday\nAnn Lee (1),3.5\nAnn Lee,3.5\nBo Ray,",
    ] {
        assert_eq!(teacher(sheet).marks(LIST).column("points"), ["3.5", "4", "", ""], "{sheet}");
    }
}

#[test]
fn a_row_that_could_be_misread_stops_the_run_before_it_starts() {
    for (rows, cause) in [
        ("Ann,,1,", "line 2, no student is called \"Ann\""),
        ("Cy Orr,,1,", "could be \"Cy Orr (3)\" or \"Cy Orr (4)\""),
        ("Bo Ray,step4,1,", "more than one task"),
        ("Bo Ray,step5a,1,", "not on the list"),
        ("Bo Ray,step4c,2,", "from 0 to 1"),
        ("Bo Ray,,-1,", "cannot be \"-1\""),
        ("Bo Ray,,+1,", "cannot be \"+1\""),
        ("Bo Ray,,50%,", "cannot be \"50%\""),
        ("Bo Ray,,1,\nBo Ray,,2,", "line 3, Bo Ray has other points"),
        ("Bo Ray,,2,5,Good", "line 2 do not fit"),
        ("Bo Ray,,2,5", "line 2, the comment is only a number"),
    ] {
        let teacher = teacher(&format!("student,task,points,comment\n{rows}"));
        assert_has(&teacher.refusal(1, LIST), &["adjust.csv", cause]);
    }
    assert_has(&teacher("Bo Ray,,1,").refusal(1, LIST), &["headings student, task, points"]);
    assert_has(&teacher("student,exercise,points\n").refusal(1, LIST), &["\"exercise\""]);
}
