//! Does what the teacher's guide says, with the commands read from its page.

use std::fs;

use super::sheet::Sheet;
use super::solved;
use super::teacher::Teacher;
use super::uploads::{file, half_right, under, unzip, zip};
use test_support::project_path;

/// The commands in the guide's walk through a week, each as its arguments.
fn walk() -> Vec<Vec<String>> {
    let page = fs::read_to_string(project_path("book/src/teaching.md")).unwrap();
    let lines = page.lines().skip_while(|line| *line != "## One week").skip(1);
    let lines = lines.take_while(|line| !line.starts_with("## "));
    let arguments = |line: &str| {
        // Every other piece is between quotation marks.
        let pieces = line.split('"').zip([false, true].into_iter().cycle());
        let words = pieces.flat_map(|(piece, is_quoted)| {
            if is_quoted { vec![piece] } else { piece.split_whitespace().collect() }
        });
        words.map(str::to_owned).collect()
    };
    lines.filter_map(|line| line.strip_prefix("set-by-step ")).map(arguments).collect()
}

#[test]
#[ignore = "it marks a whole week three times, with the students' games"]
fn one_week_from_handing_out_to_the_gradebook() {
    let teacher = Teacher::with(&[]);
    let run = |arguments: &[String]| {
        let output = teacher.run(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    };
    let [hand_out, take, moodle, canvas, adjusted, term] = &walk()[..] else {
        panic!("{:?}", walk())
    };
    run(hand_out);
    teacher.class("new my-set --only step3,game3");
    let take = take.iter().map(|word| word.replace("../", ""));
    run(&take.chain(["--dir", "my-set"].map(str::to_owned)).collect::<Vec<_>>());

    // Student A does it all, B does nothing, and C sends one file, which is half right.
    let untouched = zip(&under("my-set/", teacher.files("my-set")));
    for id in crate::ids().iter().filter(|id| id.starts_with("step4")) {
        fs::write(teacher.path(&format!("my-set/exercises/{id}.rs")), solved(id)).unwrap();
    }
    teacher.class("catch-up 4 --dir my-set");
    let done = zip(&under("my-set/", teacher.files("my-set")));
    let hand_in = |[a, b, c]: [&str; 3]| {
        let files = [file(a, done.clone()), file(b, untouched.clone()), file(c, half_right())];
        fs::write(teacher.path("submissions.zip"), zip(&files)).unwrap();
    };
    let assert_marks = |gradebook: &str, column: &str, grades: &[&str], of_c: &str| {
        assert_eq!(Sheet::read(&teacher.read(gradebook)).column(column), grades);
        let marks = Sheet::read(&teacher.read("week4.csv"));
        let columns = ["passed", "out of", "points", "late"].map(|heading| marks.column(heading));
        assert_eq!(columns, [["5", "0", "0"], ["5"; 3], ["10", "0", of_c], ["no", "no", "yes"]]);
        let pages = teacher.files("week4-pages");
        assert_eq!(pages.iter().filter(|(name, _)| name.ends_with(".html")).count(), 4);
        assert_eq!(unzip(&fs::read(teacher.path("feedback.zip")).unwrap()).len(), 3);
    };

    hand_in([
        "astudent_1_7_my-set.zip",
        "bstudent_2_8_my-set.zip",
        "cstudent_LATE_3_9_step4a_digits-1.rs",
    ]);
    let export = "Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (30),Week 4 (40)\n\
        Points Possible,,,,,20.00,20.00\n\
        \"A, Student\",1,,,,,\n\"B, Student\",2,,,,,\n\"C, Student\",3,,,,,\n";
    fs::write(teacher.path("export.csv"), export).unwrap();
    run(canvas);
    assert_marks("export-filled.csv", "Week 4 (40)", &["20.00", "20.00", "0.00", "1.00"], "0.5");

    hand_in([
        "Student A_1_assignsubmission_file/my-set.zip",
        "Student B_2_assignsubmission_file/my-set.zip",
        "Student C_3_assignsubmission_file/step4a_digits (1).rs",
    ]);
    let worksheet = "Identifier,Full name,Status,Grade,Maximum grade,Last modified (grade)\n\
        Participant 1,Student A,Submitted for grading,,100.00,-\n\
        Participant 2,Student B,Submitted for grading,,100.00,-\n\
        Participant 3,Student C,Submitted for grading - 1 day late,,100.00,-\n";
    fs::write(teacher.path("worksheet.csv"), worksheet).unwrap();
    run(moodle);
    assert_marks("worksheet-filled.csv", "Grade", &["100.00", "0.00", "5.00"], "0.5");

    fs::copy(project_path("book/tables/adjust.csv"), teacher.path("adjust.csv")).unwrap();
    run(adjusted);
    assert_marks("worksheet-filled.csv", "Grade", &["100.00", "0.00", "10.00"], "1");

    for week in ["week2.csv", "week3.csv"] {
        fs::copy(teacher.path("week4.csv"), teacher.path(week)).unwrap();
    }
    run(term);
    assert_eq!(Sheet::read(&teacher.read("term.csv")).column("points"), ["0", "3", "30"]);
}
