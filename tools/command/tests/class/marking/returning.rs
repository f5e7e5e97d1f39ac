//! `--return`: the feedback in the shape that each system takes.

use std::fs;
use std::time::UNIX_EPOCH;

use super::in_process::Teacher;
use super::uploads::{Upload, file, gzip, tar, unzip, zip};
use super::{PERCENT, assert_has, earning};

/// What is printed, and the name and the text of each file in the zip.
fn returned(files: &[Upload], flags: &str) -> (String, Vec<String>, Vec<Vec<u8>>) {
    let teacher = Teacher::with(files);
    let printed = teacher.grade(&format!("class {PERCENT} --return back.zip{flags}"));
    let (names, contents) = unzip(&fs::read(teacher.path("back.zip")).unwrap()).into_iter().unzip();
    (printed, names, contents)
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

const WORKSHEET: &str = "Identifier,Full name,Group,Grade,Maximum grade\n\
    Participant 1,Ann_Lee,Team,,10\nParticipant 2,Bo O'Neil,Team,,10\n\
    Participant 3,Cy Orr,Others,,10\n";

fn for_moodle<const N: usize>(participants: [&str; N]) -> [String; N] {
    participants.map(|it| format!("{it}_assignsubmission_file/feedback.html"))
}

#[test]
fn moodle_gets_a_folder_for_each_participant_and_never_for_a_group() {
    let class = [earning("class/Team_3_assignsubmission_file/", 10), file("book.csv", WORKSHEET)];
    let (_, names, pages) = returned(&class, " --gradebook book.csv");
    assert_eq!(names, for_moodle(["Ann Lee_1", "Bo ONeil_2"]));
    assert_has(text(&pages[1]), &["Bo O'Neil", "10 of 100", "your group, Team"]);

    let without_groups = file("book.csv", "Identifier,Full name\nParticipant 3,Cy Orr\n");
    let (printed, names, _) = returned(&[class[0].clone(), without_groups], " --roster book.csv");
    assert_has(&printed, &["Team (3) has no feedback to upload"]);
    assert!(names.is_empty());
}

#[test]
fn a_worksheet_gives_any_download_moodles_shape_with_a_page_only_beside_a_mark() {
    let class = [
        earning("class/Ann Lee/", 10),
        file("class/Cy Orr/essay.pdf", ""),
        earning("class/Di Poe/", 20),
        file("book.csv", WORKSHEET),
        // Another assignment's worksheet, whose number for Di is now Bo's.
        file("old.csv", "Identifier,Full name\nParticipant 7,Ann Lee\nParticipant 2,Di Poe\n"),
    ];
    for flags in [" --gradebook book.csv", " --gradebook book.csv --roster old.csv"] {
        assert_eq!(returned(&class, flags).1, for_moodle(["Ann Lee_1"]));
    }
}

#[test]
fn feedback_that_could_reach_the_wrong_participant_is_refused() {
    let group = [earning("class/Team_3_assignsubmission_file/", 10), file("book.csv", WORKSHEET)];
    let folders = [earning("class/Ann Lee/", 10), file("book.csv", WORKSHEET)];
    for (class, flags) in
        [(&group, ""), (&group, " --roster book.csv"), (&folders, " --roster book.csv")]
    {
        let message = Teacher::with(class).refusal(1, &format!("class --return back.zip{flags}"));
        assert_has(&message, &["wrong student", "--gradebook"]);
    }
    let student = [earning("class/Cy Orr_3_assignsubmission_file/", 10), group[1].clone()];
    for flags in [" --layout moodle", " --roster book.csv"] {
        assert_eq!(returned(&student, flags).1, for_moodle(["Cy Orr_3"]));
    }
}

#[test]
fn a_zip_is_dated_when_it_is_made() {
    let now = || UNIX_EPOCH.elapsed().unwrap().as_secs() as i64;
    let before = now();
    let bytes = set_by_step_command::zip::pack(&[("main.rs".into(), Vec::new())]).unwrap();
    let archive = rawzip::ZipArchive::from_slice(&bytes).unwrap();
    let date = archive.entries().next_entry().unwrap().unwrap().last_modified();
    let rawzip::time::ZipDateTimeKind::Utc(date) = date else { panic!("{date:?}") };
    assert!((before..=now()).contains(&date.to_unix()));
}

#[test]
fn canvas_gets_a_file_of_the_kind_that_it_answers() {
    let class = [
        earning("class/leeann_LATE_11_501_", 10),
        file("class/raybo_12_502_essay.pdf", ""),
        file("class/raybo_12_503_work.zip", zip(&[earning("", 20)])),
        file("class/the_1st_team_13_504_work.tar-1.gz", gzip(&tar(&[earning("", 30)]))),
        file("class/zed_14_text.html", ""),
    ];
    let (printed, names, files) = returned(&class, "");
    // Canvas takes the first two numbers for the user and the attachment.
    assert_eq!(
        names,
        [
            "leeann_11_501_feedback.txt",
            "raybo_12_503_feedback.zip",
            "thestteam_13_504_feedback.tar.gz"
        ]
    );
    assert_has(text(&files[0]), &["Total: 10 of 100 points.", "It is partly right."]);
    assert_has(text(&unzip(&files[1])[0].1), &["<b>20 of 100</b>"]);
    let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(&files[2][..]));
    let page = std::io::read_to_string(archive.entries().unwrap().next().unwrap().unwrap());
    assert_has(&page.unwrap(), &["<b>30 of 100</b>"]);
    assert_has(&printed, &["zed (14) has no feedback to upload"]);
}

#[test]
fn any_other_download_gets_the_pages_under_their_own_names() {
    let (_, names, _) = returned(&[earning("class/Ann Lee/", 10), earning("class/Bo/", 20)], "");
    assert_eq!(names, ["ann-lee-feedback.html", "bo-feedback.html"]);
}
