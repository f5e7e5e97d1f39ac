//! Moodle's worksheet and Canvas's export: the grades go in, and nothing else changes.

use std::fs;

use super::in_process::Teacher;
use super::sheet::Sheet;
use super::uploads::{DIGITS, Upload, file, half_right};
use super::{assert_has, solved};

/// Where a grade goes in these gradebooks. The test takes it out first.
const GRADE: char = '§';

/// Someone's answer that earns all the points, or half of them, or none that can be marked.
fn work(start: &str, share: Option<f64>) -> Upload {
    match share {
        Some(1.0) => file(format!("class/{start}step4a_digits.rs"), solved(DIGITS)),
        Some(_) => file(format!("class/{start}step4a_digits.rs"), half_right()),
        None => file(format!("class/{start}essay.pdf"), ""),
    }
}

/// Fills in `gradebook`, which is in Latin-1 if it has no byte order mark, and asserts that it
/// gets exactly `grades`. It gives what is printed, and our own marks.
#[track_caller]
fn assert_filled(
    class: &[Upload],
    flags: &str,
    gradebook: &str,
    grades: &[&str],
) -> (String, Sheet) {
    let encoded = |text: &str| match text.starts_with('\u{FEFF}') {
        true => text.as_bytes().to_vec(),
        false => text.chars().map(|letter| letter as u8).collect(),
    };
    let before = encoded(&gradebook.replace(GRADE, ""));
    let copy = if gradebook == CANVAS { CANVAS_TO_UPLOAD } else { gradebook };
    let after = grades.iter().fold(copy.to_owned(), |text, grade| text.replacen(GRADE, grade, 1));
    let after: String = after.split_inclusive('\n').filter(|row| !row.contains(GRADE)).collect();
    let teacher = Teacher::with(&[class, &[file("book.csv", before.clone())]].concat());
    let printed = teacher.grade(&format!(
        "class --only step4a --partial --csv marks.csv --gradebook book.csv{flags}"
    ));

    let filled = fs::read(teacher.path("book-filled.csv")).unwrap();
    assert!(filled == encoded(&after), "{}", String::from_utf8_lossy(&filled));
    assert_eq!(fs::read(teacher.path("book.csv")).unwrap(), before);
    (printed, Sheet::read(&teacher.read("marks.csv")))
}

#[test]
fn moodles_worksheet() {
    let shares = [
        ("A", 11, Some(1.0)),
        ("A", 12, Some(0.5)),
        ("C", 13, None),
        ("E", 15, Some(1.0)),
        ("F", 1, None),
        ("G", 16, Some(1.0)),
    ];
    let class = shares.map(|(name, id, share)| {
        work(&format!("Student {name}_{id}_assignsubmission_file/"), share)
    });
    let worksheet = "\u{FEFF}Identifier,\"Full name\",Status,Grade,\"Maximum grade\",\"Grade can be changed\",\"Last modified (grade)\",\"Feedback comments\"\n\
        \"Participant 12\",\"Student A\",\"Submitted for grading - 2 hours late\",§,25.00,Yes,-,\"Two \"\"é\"\",\r\nlines\"\n\
        \"Participant 11\",\"Student A\",\"Submitted for grading\",\"§\",25.00,Yes,-,§\r\n\
        \"Participant 13\",\"Student C\",\"Submitted for grading\",7.00,25.00,Yes,\"Monday, 9:00\",\n\
        \"Participant 14\",\"Student D\",\"No submission\",,25.00,Yes,-,\n\n\
        \"Participant 15\",\"Student Z\",\"Submitted for grading\",,25.00,Yes,-,\n\
        \"Participant 16\",\"Student G\",\"Submitted for grading\",,25.00,No,-,";
    let comment = "\"Total: 1 of 1 points.<br>To base 3 and back (step4a_digits): pass, 1 of 1.\"";
    let (printed, marks) = assert_filled(&class, "", worksheet, &["12.50", "25.00", comment]);
    for note in [
        "Student C (13) is left as before in the gradebook: their work could not be marked.",
        "Student D (14) is left as before in the gradebook: no work of theirs was found.",
        "not on the roster, where 15 is Student Z",
        "Student G (16) is left as before in the gradebook: the grade is locked.",
        "Student F (1) handed in work, but no row",
    ] {
        assert!(printed.contains(note), "{printed}");
    }
    assert_eq!(marks.column("late"), ["no", "yes", "no", "", "", "", "no", ""]);
}

#[test]
fn moodles_worksheet_in_another_language_and_saved_by_a_spreadsheet() {
    let class = [work("Teilnehmer_7_assignsubmission_file_", Some(0.5))];
    let worksheet = "ID;Vollständiger Name;Bewertung;Bestwertung\r\nTeilnehmer/in7;Student Ä;§;15,00\r\n;;;\r\n";
    assert_filled(&class, " --column Bewertung", worksheet, &["7,50"]);
}

#[test]
fn groups_are_told_apart_by_their_whole_names_as_moodle_cleans_them() {
    let groups = [("Lab 1 Group 2", 4, 1.0), ("Lab 2 Group 1", 1, 0.5), ("Anns team", 7, 1.0)];
    let class = groups
        .map(|(name, id, share)| work(&format!("{name}_{id}_assignsubmission_file/"), Some(share)));
    let rows = "1,A,Lab 1 Group 2,§,10\n#2,B,Lab 2 Group 1,§,10\n#3,C,Ann's team,§,10\n\
        #4,D,Ann's team,§,10\n#7,E,Others,,10\n";
    for (headings, participant, flags) in [
        ("Identifier,Full name,Group,Grade,Maximum grade", "Participant ", ""),
        (
            "ID,Vollständiger Name,Gruppe,Bewertung,Bestwertung",
            "Teilnehmer/in",
            " --column Bewertung",
        ),
    ] {
        let worksheet = format!("{headings}\n#{rows}").replace('#', participant);
        let (printed, marks) =
            assert_filled(&class, flags, &worksheet, &["10.00", "5.00", "10.00", "10.00"]);
        assert_has(&printed, &["Moodle's layout for groups", "with work from 3 groups"]);
        assert_eq!(marks.column("points"), ["1", "0.5", "1", "1", ""]);
        assert_eq!(marks.cell("D", "note"), "the work of the group 'Anns team'");
    }
}

#[test]
fn a_groups_work_counts_for_its_members_and_not_for_whoever_has_its_number() {
    let class = [work("Team One_3_assignsubmission_file/", Some(1.0))];
    let worksheet = "Identifier,Group,Grade,Maximum Grade\nParticipant 1,Team One,§,10\nParticipant 2,Team One,§,10\nParticipant 3,Team Two,,10\n";
    assert_filled(&class, "", worksheet, &["10.00", "10.00"]);
}

const CANVAS: &str = "\u{FEFF}Student,ID,SIS User ID,SIS Login ID,Section,Week 3 (30),Week4 (40),Current Score\n\
    ,,,,,,Manual Posting,\n\
    \"    Points Possible\",,,,,5.00,8.00,(read only)\n\
    \"A, Student\",101,007,login-a,One,4.00,§,80.00\n\
    \"B, Student\",102.0,008,login-b,One,,§,\n\
    \"C, Student\",103,009,login-c,One,,EX,\n\
    \"D, Student\",104,,login-d,One,,,\n\
    \"D, Student\",105,,login-e,One,,,\n";

/// Canvas takes every cell for a change, a blank one too, so no other goes back.
const CANVAS_TO_UPLOAD: &str = "\u{FEFF}Student,ID,SIS User ID,SIS Login ID,Section,Week4 (40)\n\
    \"    Points Possible\",,,,,8.00\n\
    \"A, Student\",101,007,login-a,One,§\n\
    \"B, Student\",102.0,008,login-b,One,§\n";

#[test]
fn a_canvas_groups_other_members_are_not_said_to_have_sent_nothing() {
    let roster = "name,login_id,group_name\n\"A, Student\",login-a,Team 1\n\
        \"B, Student\",login-b,Team 1\n\"C, Student\",login-c,Team 2\n";
    let class = [work("team1_101_1_", Some(1.0)), file("groups.csv", roster)];
    let (_, marks) = assert_filled(&class, " --column Week4", CANVAS, &["8.00"]);
    assert_has(marks.cell("B, Student", "note"), &["may be a group's", "--roster"]);
    assert!(!marks.cell("B, Student", "note").contains("nothing"));

    let flags = " --column Week4 --roster groups.csv";
    let (_, marks) = assert_filled(&class, flags, CANVAS, &["8.00", "8.00"]);
    assert_eq!(marks.column("account"), ["101", "102", "103"]);
    assert_eq!(marks.cell("B, Student", "note"), "the work of the group 'Team 1'");
    assert_has(marks.cell("C, Student", "note"), &["nothing was handed in"]);
}

#[test]
fn canvass_export() {
    let class = [
        work("astudent_101_1_", Some(1.0)),
        work("bstudent_LATE_102_2_", Some(0.5)),
        work("cstudent_103_3_", Some(1.0)),
    ];
    let (printed, marks) = assert_filled(&class, " --column week4", CANVAS, &["8.00", "4.00"]);
    assert!(
        printed.contains("C, Student (103) is left as before in the gradebook: they are excused")
    );
    assert_eq!([marks.cell("B, Student", "id"), marks.cell("B, Student", "late")], ["102", "yes"]);
}

#[test]
fn plain_folders_are_matched_by_name_or_login_unless_that_is_in_doubt() {
    let class = ["student_a/", "login-b/"].map(|folder| work(folder, Some(1.0)));
    assert_filled(&class, " --column Week4", CANVAS, &["8.00", "8.00"]);

    let teacher = Teacher::with(&[work("Student D/", None), file("book.csv", CANVAS)]);
    let message = teacher.refusal(1, "class --gradebook book.csv --column Week4");
    assert_has(&message, &["D, Student (104) or of D, Student (105)", "as NAME (ID)"]);
    fs::rename(teacher.path("class/Student D"), teacher.path("class/Student D (105)")).unwrap();
    assert_has(
        &teacher.grade("class --gradebook book.csv --column Week4"),
        &["(105) is left as before in the gradebook: their work"],
    );
}

#[test]
fn a_roster_with_logins_leads_from_repositories_to_the_gradebook() {
    let roster = file("roster.csv", "name,github\nStudent B,octo\nStudent A,cat\n");
    let class = [work("cs-w4-octo/", Some(0.5)), work("cs-w4-cat/", Some(1.0)), roster];
    assert_filled(&class, " --column Week4 --roster roster.csv", CANVAS, &["8.00", "4.00"]);
}

#[test]
fn moodle_writes_a_maximum_with_as_many_decimals_as_it_is_told_to() {
    let class = [work("A_1_assignsubmission_file/", Some(0.5))];
    let worksheet = "Identifier,Full name,Grade,Maximum grade\nParticipant 1,A,§,10.000\n";
    assert_filled(&class, "", worksheet, &["5.00"]);
}

#[test]
fn moodles_comments_stay_text_in_any_language_and_encoding() {
    let adjust = file("adjust.csv", "student,comment\nÄ,\"<b>Schön, \"\"Ä\"\"\"\n");
    let class = [work("Ä_7_assignsubmission_file/", Some(1.0)), adjust];
    let worksheet = "ID,Name,Bewertung,Bestwertung,Kommentar\nTeilnehmer/in7,Ä,§,10,§\n";
    let comment = "\"Total: 1 of 1 points.<br>Your teacher says: &#8220;&lt;b&gt;Sch&#246;n, \
        &quot;&#196;&quot;&#8221;<br>To base 3 and back (step4a_digits): pass, 1 of 1.\"";
    let flags = " --column Bewertung --comments Kommentar --adjust adjust.csv";
    assert_filled(&class, flags, worksheet, &["10.00", comment]);
}

#[test]
fn another_classs_gradebook_is_pointed_out() {
    let (printed, _) = assert_filled(&[work("Student Z/", None)], " --column Week4", CANVAS, &[]);
    assert!(printed.contains("Nobody in the download is on it."), "{printed}");
}

#[test]
fn a_gradebook_that_could_be_misread_is_refused() {
    let moodle = |rows: &str| format!("Identifier,Full name,Grade,Maximum grade\n{rows}");
    for (gradebook, flags, cause) in [
        (CANVAS.to_owned(), "", "one of \"Week 3 (30)\", \"Week4 (40)\""),
        (
            CANVAS.to_owned(),
            " --column Section",
            "called \"Section\". Give --column one of \"Week 3 (30)\"",
        ),
        (CANVAS.replace("Points Possible", ""), " --column Week4", "no row of Points Possible"),
        (moodle("Participant 1,A,,10\n"), " --filled book.csv", "for something else"),
        (moodle("Participant 1,A,,\"Fail\nPass\"\n"), "", "line 2 gives the most"),
        (moodle("Participant 1,A,,10\nParticipant 2,B, Student,,10\n"), "", "line 3 do not fit"),
        (moodle("Participant 1,\"A,,10\nParticipant 2,B,,10\n"), "", "line 2 is never closed"),
        (moodle(""), "", "lists no students"),
        ("I\0D\0".to_owned(), "", "UTF-16"),
    ] {
        let teacher = Teacher::with(&[work("A/", None), file("book.csv", gradebook)]);
        let message = teacher.refusal(1, &format!("class --gradebook book.csv{flags}"));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_kind_of_apostrophe_does_not_move_a_row() {
    let teacher = Teacher::with(&[work("Orr/", None), file("roster.txt", "Orr\nO’Neil\n")]);
    assert_eq!(teacher.marks("class --roster roster.txt").column("name"), ["O’Neil", "Orr"]);
}
