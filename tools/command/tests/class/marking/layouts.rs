//! Who is who: a download has one layout, and work goes to a person only on an exact match.

use super::in_process::Teacher;
use super::uploads::{Upload, file, gzip, tar, under, zip};
use super::{PERCENT, assert_has, earning};

/// The name, ID and lateness of each student, in a download of empty files with these paths.
fn students(download: &str, paths: &[&str]) -> Vec<String> {
    let files: Vec<Upload> = paths.iter().map(|&path| file(path, "")).collect();
    let teacher = match download.ends_with(".zip") {
        true => Teacher::with(&[file(download, zip(&files))]),
        false => Teacher::with(&under(&format!("{download}/"), files)),
    };
    let marks = teacher.marks(&format!("{download} --only step4a"));
    let [names, ids, late] = ["name", "id", "late"].map(|heading| marks.column(heading));
    (0..names.len()).map(|row| [names[row], ids[row], late[row]].join("|")).collect()
}

/// Each row as `name=points`.
#[track_caller]
fn points(teacher: &Teacher, arguments: &str) -> Vec<String> {
    let marks = teacher.marks(&format!("{arguments} {PERCENT}"));
    let rows = marks.column("name").into_iter().zip(marks.column("points"));
    rows.map(|(name, points)| format!("{name}={points}")).collect()
}

fn zipped(name: &str, percent: usize) -> Upload {
    file(name, zip(&[earning("", percent)]))
}

#[test]
fn every_student_has_one_row_whatever_they_are_called() {
    let moodle = [
        "Student A_1_assignsubmission_file/a.pdf",
        "Student A_2_assignsubmission_file/a.pdf",
        "Participant_3_assignsubmission_file_a_4_5_b.pdf",
        ". Student_4_assignsubmission_file/a.pdf",
        "__MACOSX/._Student A_1_assignsubmission_file",
    ];
    let rows = [". Student|4|", "Participant|3|", "Student A|1|", "Student A|2|"];
    assert_eq!(students("moodle.zip", &moodle), rows);

    let canvas =
        ["anon_aB3xZ_7_a.pdf", "LATE_anon_99999_8_a.pdf", "b_c_5_6_a_1_2_b.pdf", "b_c_5_link.html"];
    assert_eq!(students("canvas.zip", &canvas), ["anon|99999|yes", "anon|aB3xZ|no", "b_c|5|no"]);

    let plain =
        ["Åé/target/a", "B.zip", "B/a.pdf", "c_2026_1_a/a.pdf", "c_2026_2_b/a.pdf", "list.txt"];
    assert_eq!(students("class", &plain), ["B||", "c_2026_1_a||", "c_2026_2_b||", "Åé||"]);
    let loose = ["Chloe Dubois step4a.rs", "Chloe Dubois - step4c_twins.rs", "bo_step4a.rs"];
    assert_eq!(students("sent", &loose), ["bo||", "Chloe Dubois||"]);
    assert_eq!(students("class", &["A.zip", "A v2.zip", "A B.zip"]), ["A||", "A B||"]);
}

#[test]
fn repositories_are_known_by_their_logins() {
    let clones = ["week-4-submissions/week-4-student-a/.git/HEAD", "week-4-submissions/week-4-b/a"];
    assert_eq!(students("clones", &clones), ["week-4-b|b|", "week-4-student-a|student-a|"]);
    let rows = ["cs-w4-ann-lee|ann-lee|", "cs-w4-ann-ray|ann-ray|"];
    let cloned = ["cs-w4-ann-lee/result.json", "cs-w4-ann-ray/result.json", "scores.csv"];
    assert_eq!(students("cs-w4_submissions_2026_10_05_T_09_00_00", &cloned), rows);
    assert_eq!(
        students("cs-w4-submissions.zip", &["cs-w4-ann-lee.zip", "cs-w4-ann-ray.zip"]),
        rows
    );
}

#[test]
fn a_folder_round_the_whole_download_is_seen_through() {
    let class = vec![earning("week4/ann/", 10), earning("week4/bob/", 20)];
    let packed = [file("handins.zip", zip(&class)), file("in/a.tgz", gzip(&tar(&class)))];
    let teacher = Teacher::with(&[under("unpacked/", class), packed.into()].concat());
    let beside =
        "unpacked --feedback unpacked/pages --return unpacked/back.zip --gradebook book.csv";
    teacher.write(
        "book.csv",
        "Identifier,Full name,Grade,Maximum grade\nParticipant 1,ann,,1\nParticipant 2,bob,,1",
    );
    for download in ["handins.zip", "in", "in/a.tgz", "unpacked", beside, "unpacked"] {
        assert_eq!(points(&teacher, download), ["ann=10", "bob=20"], "{download}");
    }
    let first_line = "handins.zip/week4 has a folder or an archive for each student, with work from 2 students.\n";
    assert!(teacher.grade("handins.zip --only step4a --csv m.csv").starts_with(first_line));

    assert_eq!(students("unpacked", &["x/A_1_assignsubmission_file/a.pdf"]), ["A|1|"]);
    assert_eq!(students("week4.zip", &["week4/A/a.pdf"]), ["A||"]);
    let twice = ["w-submissions/w-a/a.pdf", "w-submissions/w-b/a.pdf", "plan_2026_10_a.pdf"];
    assert_eq!(students("w-submissions.zip", &twice), ["w-a|a|", "w-b|b|"]);
}

#[test]
fn a_lone_student_is_not_taken_for_a_class() {
    for paths in [
        &["A/mine/exercises/a.rs", "A/mine/src/main.rs", "A/mine/target/a"][..],
        &["A/class.toml", "A/exercises/a.rs", "A/docs/a.pdf"],
        &["A/work.zip", "A/work v2.zip"],
        &["A/A step4a.rs"],
    ] {
        assert_eq!(students("class", paths), ["A||"]);
    }
    let teacher = Teacher::with(&[earning("class/A/first/", 10), earning("class/A/second/", 10)]);
    teacher.write("roster.txt", "A\nB");
    assert_eq!(points(&teacher, "class --roster roster.txt"), ["A=10", "B="]);
}

#[test]
fn where_there_are_two_readings_both_are_named_with_their_flags() {
    let teacher = Teacher::with(&[
        zipped("one/cs1_2026_10_cy.zip", 10),
        zipped("one/cs1_2026_10_di.zip", 20),
        zipped("two/cs1_2026_10_cy.zip", 10),
        zipped("two/cs1_2026_11_di.zip", 10),
        earning("three/week4/", 30),
        earning("three/week4/ann/", 10),
        earning("three/week4/bob/", 20),
        file("roster.txt", "cs1_2026_10_cy\ncs1_2026_11_di"),
    ]);
    // Canvas never gives two files one number.
    assert_eq!(points(&teacher, "one"), ["cs1_2026_10_cy=10", "cs1_2026_10_di=20"]);

    let readings =
        ["1 student ('cs1 (2026)'): add --layout canvas", "2 students ('cs1_2026_10_cy', "];
    assert_has(&teacher.refusal(1, "two --json"), &[readings[0], readings[1], "--layout folders"]);
    assert_eq!(points(&teacher, "two --layout canvas"), ["cs1=10"]);
    for settled in ["two --layout folders", "two --roster roster.txt"] {
        assert_eq!(points(&teacher, settled), ["cs1_2026_10_cy=10", "cs1_2026_11_di=10"]);
    }

    let readings = ["('ann', 'bob'): add --layout folders", "('week4'): add --one"];
    assert_has(&teacher.refusal(1, "three --json"), &readings);
    assert_eq!(points(&teacher, "three --layout folders"), ["ann=10", "bob=20"]);
}

#[test]
fn the_roster_says_which_number_is_canvass_user() {
    let export = |rows: &str| format!("Student,ID,SIS Login ID\n\"Ray, Bo\",12,\n{rows}");
    let teacher = Teacher::with(&[
        earning("class/team_1_12_502_", 10),
        file("one.csv", export("")),
        file("both.csv", export("\"Lee, Ann\",1,\n")),
    ]);
    assert_eq!(points(&teacher, "class --roster one.csv"), ["Ray, Bo=10"]);
    for arguments in ["class --json", "class --json --roster both.csv"] {
        assert_has(&teacher.refusal(1, arguments), &["user 1 or its user 12", "--gradebook"]);
    }
    super::uploads::write(&teacher.path(""), &[earning("class/leeann_1_501_", 20)]);
    assert_eq!(points(&teacher, "class --roster both.csv"), ["Lee, Ann=20", "Ray, Bo=10"]);
}

#[test]
fn the_roster_decides_who_exists_and_names_match_only_exactly() {
    let folders = ["Zoe\u{308} Ray", "wei_li", "Ann", "target"].into_iter().zip(1..);
    let class: Vec<_> = folders.map(|(name, share)| earning(&format!("{name}/"), share)).collect();
    let roster = file("roster.txt", "Zoë Ray\nZoe Ray\nWei Li\nLi Wei\nAnn Lee\nTarget");
    let teacher =
        Teacher::with(&[vec![file("a.zip", zip(&class)), roster], under("a/", class)].concat());
    for download in ["a", "a.zip"] {
        assert_eq!(
            points(&teacher, &format!("{download} --roster roster.txt")),
            ["Ann=3", "Ann Lee=", "Li Wei=", "Target=4", "Wei Li=2", "Zoe Ray=", "Zoë Ray=1"]
        );
    }
    let printed = teacher.grade("a --only step4a --roster roster.txt --csv marks.csv");
    assert_has(&printed, &["The roster has 6 students, 3 of them with no work. It lacks 1"]);
    assert_has(&printed, &["not on the roster", "not marked: nothing was handed in"]);

    teacher.write("a/Wei Li.zip", "");
    assert_has(
        &teacher.refusal(1, "a --json --roster roster.txt"),
        &["both 'Wei Li.zip' and 'wei_li'"],
    );
}

#[test]
fn a_file_that_is_nobodys_is_named() {
    let teacher = Teacher::with(&[file("class/A/a.pdf", ""), file("class/step4a_digits.rs", "")]);
    assert!(teacher.grade("class --csv marks.csv").contains("'step4a_digits.rs' is no student's"));
}
