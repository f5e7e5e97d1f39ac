//! `class term`: each student over the weeks.

mod grades;

use super::in_process::Teacher;
use super::sheet::Sheet;
use super::uploads::{file, write};
use super::{PERCENT, assert_has, earning};

/// A teacher with a sheet `wN.csv` for each week, whose rows are `name,id,account,points`.
fn weeks(weeks: &[&[&str]]) -> Teacher {
    let sheet = |(rows, number): (&&[&str], usize)| {
        let rows: String = rows.iter().map(|row| format!("{row},10,,\n")).collect();
        file(
            format!("w{number}.csv"),
            format!("name,id,account,points,points possible,passed,out of\n{rows}"),
        )
    };
    Teacher::with(&weeks.iter().zip(1..).map(sheet).collect::<Vec<_>>())
}

#[track_caller]
fn rows(teacher: &Teacher, sheets: &str) -> Vec<String> {
    teacher.term(&format!("{sheets} --csv term.csv --html term.html")).unwrap();
    Sheet::read(&teacher.read("term.csv")).0.iter().map(|row| row.join("|")).collect()
}

#[test]
fn those_who_are_falling_behind_come_first() {
    let teacher = weeks(&[
        &["Al,,,9", "Bo,,,10", "Cy,,,8", "=Di<b>,,,9", "Ed,,,0", "Flo,,,9"],
        &["Al,,,9.5", "Bo,,,10", "Cy,,,4", "Ed,,,1", "Flo,,,9"],
        &["Al,,,10", "Bo,,,6", "Cy,,,2", "Ed,,,9", "Flo,,,"],
    ]);
    assert_eq!(
        rows(&teacher, "w1.csv w2.csv w3.csv"),
        [
            "name|id|w1|w2|w3|points|points possible|weeks with no mark|falling behind",
            "'=Di<b>||9|||9|30|2|no work in the last 2 weeks",
            "Cy||8|4|2|14|30|0|under half in the last 2 weeks",
            "Bo||10|10|6|26|30|0|down from 100% to 60%",
            "Ed||0|1|9|10|30|0|under half for the term",
            "Al||9|9.5|10|28.5|30|0|",
            "Flo||9|9||18|30|1|",
        ]
    );
    let page = teacher.read("term.html");
    assert_has(
        &page,
        &["<li>=Di&lt;b&gt;: no work in the last 2 weeks.", "not marked", "no work</span>"],
    );
    assert!(!page.contains("Di<b>"));
}

#[test]
fn students_are_followed_whatever_each_week_calls_them() {
    // Moodle's numbers change, a repository has the week in its name, and Canvas runs a name together.
    let teacher = weeks(&[
        &["Al,1,,5", "Bo,2,,6", "Cy,3,c@x,7", "Cy,4,d@x,8", "cs-w1-di,di,di,9", "orred,7,7,10"],
        &[
            "Al,2,,5",
            "Bo,1,,6",
            "Cy,3,d@x,8",
            "Cy,4,c@x,7",
            "cs-w2-di,di,di,9",
            "\"Orr, Ed\",7,7,10",
        ],
    ]);
    let rows = rows(&teacher, "w1.csv w2.csv");
    let starts =
        ["Al||5|5|", "Bo||6|6|", "Cy|c@x|7|7|", "Cy|d@x|8|8|", "di|di|9|9|", "Orr, Ed|7|10|10|"];
    assert!(
        rows.len() == 7 && rows[1..].iter().zip(starts).all(|(row, it)| row.starts_with(it)),
        "{rows:?}"
    );
}

#[test]
fn the_sheets_of_every_release_are_read() {
    let teacher = Teacher::with(&[
        file("a/marks.csv", "name,passed,out of,note,step1a_grid\nAnn,1,1,,pass\n"),
        file(
            "b/marks.csv",
            "name;passed;out of;note;id;late;points;points possible\nAnn;1;2;;7;yes;2,5;4\n",
        ),
        file("roster.txt", "Ann\nBo"),
    ]);
    write(&teacher.path("class"), &[earning("Ann/", 70)]);
    teacher.grade(&format!("class {PERCENT} --roster roster.txt --csv c.csv"));
    let rows = rows(&teacher, "a/marks.csv b/marks.csv c.csv");
    assert_eq!(
        rows[1..],
        ["Bo|||||0|105|3|no work in the last 3 weeks", "Ann||1|2.5|70|73.5|105|0|"]
    );
}

#[test]
fn what_could_be_joined_wrongly_is_refused() {
    let teacher = weeks(&[&["Cy,1,,5", "Cy,2,,6"], &["Cy,3,,5", "Cy,4,,6"], &["Al,,,five"]]);
    teacher.write("other.csv", "Identifier,Grade\n");
    teacher.write("large.csv", "name,passed,out of\nAl,900,\"1,200\"\n");
    for (arguments, cause) in [
        ("large.csv", "line 2 has \"1,200\", which may be thousands"),
        ("w1.csv w2.csv", "cannot tell which Cy is which in w2"),
        ("w3.csv", "line 2 has \"five\""),
        ("other.csv", "not a week's marks"),
        ("w1.csv w1.csv", "named twice"),
        ("w1.csv --csv w1.csv", "named twice"),
        ("w1.csv --html other.csv", "not a .html file"),
        ("--csv term.csv", "needs the weeks' marks"),
    ] {
        assert_has(&teacher.term(arguments).unwrap_err(), &[cause]);
    }
}

#[test]
fn weeks_in_a_shells_order_are_taken_by_their_numbers() {
    let mut all: [&[&str]; 10] = [&["Al,,,9"]; 10];
    all[9] = &["Al,,,1"];
    let teacher = weeks(&all);
    for sheets in ["w1.csv w10.csv w2.csv", "w10.csv w1.csv w2.csv", "w1.csv w2.csv w10.csv"] {
        let rows = rows(&teacher, sheets);
        assert!(rows[0].starts_with("name|id|w1|w2|w10|"), "{rows:?}");
        assert_eq!(rows[1], "Al||9|9|1|19|30|0|under half in the last week");
    }
    // A term may run over the new year.
    assert!(rows(&teacher, "w9.csv w10.csv w1.csv")[0].starts_with("name|id|w9|w10|w1|"));
}

#[test]
fn an_id_is_the_same_however_a_spreadsheet_has_saved_it() {
    for saved in ["1001.0", "1001.00", "\"1001,0\"", "\"1,001\"", "1001", "'01001"] {
        let teacher = weeks(&[&["Al,01001,01001,9"], &[&format!("Al,{saved},{saved},8")]]);
        assert_eq!(rows(&teacher, "w1.csv w2.csv")[1..], ["Al|01001|9|8|17|20|0|"], "{saved}");
    }
    let rounded = weeks(&[&["Al,1.23457E+11,,9"]]).term("w1.csv").unwrap_err();
    assert_has(&rounded, &["line 2", "1.23457E+11", "as text"]);

    let teacher = Teacher::with(&[
        earning("class/1001/", 70),
        file("roster.csv", "name;id\nAl;1001,00"),
        file("adjust.csv", "student,points\n1001.0,80"),
    ]);
    let marks = teacher.marks(&format!("class {PERCENT} --roster roster.csv --adjust adjust.csv"));
    assert_eq!([marks.cell("Al", "id"), marks.cell("Al", "points")], ["1001", "80"]);
}

#[test]
fn only_a_student_can_fall_behind() {
    for roster in [
        "Student,ID,SIS Login ID\nAl,1,\nBo,2,\n\"Student, Test\",3,",
        "name,role\nAl,Student\nBo,\nCy,Non-editing teacher\nDi,TA",
        "Al\nBo\nCy (teacher)",
    ] {
        let teacher = Teacher::with(&[earning("class/Al/", 70), file("roster.csv", roster)]);
        teacher.grade(&format!("class {PERCENT} --roster roster.csv --csv w.csv --feedback pages"));
        assert_eq!(teacher.read("pages/index.html").matches(" handed in nothing.").count(), 1);
        let rows = rows(&teacher, "w.csv");
        let behind: Vec<&String> = rows[1..].iter().filter(|row| !row.ends_with('|')).collect();
        assert!(behind.len() == 1 && behind[0].starts_with("Bo|"), "{rows:?}");
    }
    let earlier_release = weeks(&[&["\"Student, Test\",3,3,0"]]);
    assert_eq!(rows(&earlier_release, "w1.csv")[1], "Student, Test|3|0|0|10|0|");
}
