//! `--return`: the feedback in the shape that each system takes.

use std::fs;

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

#[test]
fn moodle_gets_a_folder_for_each_participant_and_never_for_a_group() {
    let worksheet = "Identifier,Full name,Group\nParticipant 1,Ann_Lee,Team\n\
        Participant 2,Bo O'Neil,Team\nParticipant 3,Cy Orr,Others\n";
    let class = [earning("class/Team_3_assignsubmission_file/", 10), file("book.csv", worksheet)];
    let (_, names, pages) = returned(&class, " --roster book.csv");
    let folders = ["Ann Lee_1", "Bo ONeil_2", "Cy Orr_3"];
    assert_eq!(names, folders.map(|it| format!("{it}_assignsubmission_file/feedback.html")));
    assert_has(text(&pages[1]), &["Bo O'Neil", "10 of 100", "your group, Team"]);
    assert_has(text(&pages[2]), &["Cy Orr", "nothing was handed in"]);

    assert_has(&returned(&class, "").0, &["If this was group work, do not upload"]);
    let without_groups = file("book.csv", "Identifier,Full name\nParticipant 3,Cy Orr\n");
    let (printed, names, pages) =
        returned(&[class[0].clone(), without_groups], " --roster book.csv");
    assert_has(&printed, &["Team (3) has no feedback to upload"]);
    assert!(names.len() == 1 && !text(&pages[0]).contains("10 of 100"));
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
