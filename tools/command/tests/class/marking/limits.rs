//! Downloads that are too large, too deep or made to mislead. Each costs only its sender a mark.

use super::in_process::Teacher;
use super::solved;
use super::uploads::{DIGITS, Upload, file, half_right, tar, under, zip};

const ANSWER: &str = "step4a_digits.rs";

/// An archive of one answer, whose table of contents has `bytes` at this place in its entry.
fn tampered(place: usize, bytes: &[u8]) -> Vec<u8> {
    let mut archive = zip(&[file(ANSWER, solved(DIGITS))]);
    let entry = archive.windows(4).rposition(|start| start == b"PK\x01\x02").unwrap();
    archive[entry + place..][..bytes.len()].copy_from_slice(bytes);
    archive
}

#[test]
fn what_is_past_a_limit_gets_no_mark_and_the_reason() {
    let answer = || file(ANSWER, solved(DIGITS));
    let nested = |depth| (0..depth).fold(answer(), |inside, _| file("a.zip", zip(&[inside])));
    let many = |count: usize, upload: &dyn Fn(usize) -> Upload| {
        (0..count).map(upload).collect::<Vec<Upload>>()
    };
    let zipped = |archive: Vec<u8>| vec![file("a.zip", archive)];
    let tarred = |files: &[Upload]| vec![file("a.tar", tar(files))];
    let mut huge = zip(&[file("b.zip", "")]);
    let entry = huge.windows(4).rposition(|start| start == b"PK\x01\x02").unwrap();
    huge[entry + 24..][..4].copy_from_slice(&3_000_000_000_u32.to_le_bytes());

    let mut plenty = many(17, &|number| file(format!("m{number}.rs"), " ".repeat(1 << 20)));
    plenty.push(file(ANSWER, (0..17).map(|number| format!("mod m{number};")).collect::<String>()));

    let cases: [(&str, &str, Vec<Upload>); 16] = [
        (
            "tarfiles",
            "more than 5000 files",
            tarred(&many(5001, &|number| file(format!("{number}"), ""))),
        ),
        ("tarlarge", "larger than 1 MB", tarred(&[file(ANSWER, " ".repeat((1 << 20) + 1))])),
        ("tarheader", "a header is over 1 MB", tarred(&[file("a".repeat(1 << 21), "")])),
        ("tardeep", "inside 3 other archives", tarred(&[nested(3)])),
        ("plenty", "more than 16 MB", plenty),
        ("deep", "inside 3 other archives", vec![nested(4)]),
        ("large", "larger than 1 MB", vec![file(ANSWER, " ".repeat((1 << 20) + 1))]),
        ("huge", "more than 2 GB", zipped(huge)),
        ("files", "more than 5000 files", many(5001, &|number| file(format!("{number}.txt"), ""))),
        (
            "archives",
            "more than 50 archives",
            many(51, &|number| file(format!("{number}.zip"), zip(&[]))),
        ),
        (
            "versions",
            "more than 10 versions",
            many(11, &|number| file(format!("step4a ({number}).rs"), "")),
        ),
        (
            "climbing",
            "leads out of its archive",
            zipped(zip(&[file("../../step4a_digits.rs", "")])),
        ),
        ("twice", "disagree", zipped(zip(&[answer(), file(ANSWER, half_right())]))),
        ("password", "has a password", zipped(tampered(8, &[9]))),
        ("method", "packed by the method", zipped(tampered(10, &[14]))),
        ("checksum", "cannot be read", zipped(tampered(16, &[0; 4]))),
    ];
    let mut files: Vec<Upload> = cases
        .iter()
        .flat_map(|(name, _, files)| under(&format!("{name}/"), files.clone()))
        .collect();
    files.extend(under("within/", vec![nested(3)]));
    files.extend(many(6000, &|number| file(format!("within/target/{number}"), "")));

    let marks = Teacher::with(&[file("class.zip", zip(&files))]).marks("class.zip --only step4a");
    for (name, reason, _) in cases {
        marks.assert_row(name, "", &["not marked", reason]);
    }
    marks.assert_row("within", "1", &[]);
}

#[test]
#[cfg(unix)]
fn a_link_to_a_classmate_is_not_followed() {
    use std::os::unix::fs::symlink;

    let teacher = Teacher::with(&[
        file("work/step4a_digits.rs", solved(DIGITS)),
        file("class/A/a", ""),
        file("class/B/a", ""),
    ]);
    symlink(teacher.path("work/step4a_digits.rs"), teacher.path("class/A/step4a_digits.rs"))
        .unwrap();
    symlink(teacher.path("work"), teacher.path("class/B/exercises")).unwrap();
    let marks = teacher.marks("class --only step4a");
    marks.assert_row("A", "", &["'step4a_digits.rs': it is a link"]);
    marks.assert_row("B", "", &["'exercises' (it is a link)"]);
}
