//! Work as it arrives: each thing that a student may send, in each system's download.

use std::fs;

use super::in_process::Teacher;
use super::sheet::Sheet;
use super::uploads::{
    DIGITS, TWINS, Upload, edited, file, gzip, half_right, project, tar, under, zip,
};
use super::{solved, untouched};

/// A student, what they send, how many of the two tasks that passes, and what the note has to say.
struct Case {
    name: &'static str,
    files: Vec<Upload>,
    passed: &'static str,
    note: &'static [&'static str],
}

/// These send no folders, and so can come by any system.
fn cases() -> Vec<Case> {
    let case = |name, passed, note, files| Case { name, files, passed, note };
    let right = || solved(DIGITS);
    let twins = || file("step4c_twins.rs", solved(TWINS));
    let with_twins = |name: &str, bytes: Vec<u8>| vec![file(name, bytes), twins()];
    let beside_original = |name: &str| {
        vec![file(name, right()), file("step4a_digits.rs", untouched(DIGITS)), twins()]
    };
    let zipped = |files: Vec<Upload>| vec![file("work.zip", zip(&files))];
    let two_projects = |second: String| {
        zipped(
            [
                under("my-exercises/", project(right())),
                under("my-exercises - Copy/", project(second)),
            ]
            .concat(),
        )
    };
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{}", right().replace('\n', "\r\n")).encode_utf16().flat_map(unit).collect()
    };
    let clutter = vec![
        file("__MACOSX/my-exercises/exercises/._step4a_digits.rs", [0, 5, 22, 7]),
        file("my-exercises/exercises/._step4a_digits.rs", [0, 5, 22, 7]),
        file("my-exercises/target/debug/exercises/step4a_digits.rs", half_right()),
    ];
    let backslashes =
        project(right()).into_iter().map(|(path, bytes)| file(path.replace('/', "\\"), bytes));
    let with_helper = edited(DIGITS, "27 * number", "helper::WORTH * number") + "mod helper;\n";
    let helper = file("helper-1.rs", "pub const WORTH: usize = 27;");
    let untried = vec![
        file("step4a_digits.rs", untouched(DIGITS)),
        file("step4c_twins.rs", untouched(TWINS)),
    ];
    let tarred =
        || tar(&under("./my-exercises/", [project(right()), vec![file("target/x", "")]].concat()));
    let versions = |second: String| {
        vec![file("work.zip", zip(&project(right()))), file("work v2.zip", zip(&project(second)))]
    };
    let prose = file("notes/step4a.txt", "I found step 4a hard.\nIs a fn (the word) a function?");
    let half_done =
        |digits: String| [zipped(project(digits)), vec![file("final.rar", "")]].concat();
    let in_the_rar = &["step4a_digits not marked: the work may be in 'final.rar'"];
    let strays = vec![file("essay.pdf", ""), file("exercises/week4_extra.rs", "")];
    vec![
        case("zip", "2", &[], zipped([under("my-exercises/", project(right())), clutter].concat())),
        case("zipinzip", "2", &[], zipped(zipped(project(right())))),
        case("backslashes", "2", &[], zipped(backslashes.collect())),
        case("loose", "2", &[], with_twins("step4a_digits.rs", right().into())),
        case("helper", "2", &[], vec![file("step4a_digits.rs", with_helper), helper, twins()]),
        case(
            "downloaded",
            "2",
            &["read 'step4a_digits (1).rs'"],
            beside_original("step4a_digits (1).rs"),
        ),
        case("resent", "2", &["read 'step4a_digits-1.rs'"], beside_original("step4a_digits-1.rs")),
        case(
            "notepad",
            "2",
            &["read 'step4a_digits.rs.txt'"],
            beside_original("step4a_digits.rs.txt"),
        ),
        case(
            "capitals",
            "2",
            &["read 'Step4a_Digits.rs'"],
            with_twins("Step4a_Digits.rs", right().into()),
        ),
        case("short", "2", &["read 'step4a.rs'"], beside_original("step4a.rs")),
        case(
            "mended",
            "2",
            &["read 'Step4a_Digits.rs'"],
            [zipped(project(untouched(DIGITS))), vec![file("Step4a_Digits.rs", right())]].concat(),
        ),
        case("little", "2", &[], with_twins("step4a_digits.rs", utf16(u16::to_le_bytes))),
        case("big", "2", &[], with_twins("step4a_digits.rs", utf16(u16::to_be_bytes))),
        case(
            "windows",
            "2",
            &[],
            with_twins("step4a_digits.rs", [right().as_bytes(), b"// caf\xE9\n"].concat()),
        ),
        case("agree", "2", &["read 'work.zip/my-exercises - Copy' and"], two_projects(right())),
        case(
            "disagree",
            "",
            &["/my-exercises' disagree", "/my-exercises - Copy' and"],
            two_projects(half_right()),
        ),
        case(
            "behind",
            "2",
            &["read 'work.zip/my-exercises - Copy' and"],
            two_projects(untouched(DIGITS)),
        ),
        case("tar", "2", &[], vec![file("work.tar", tarred())]),
        case("targz", "2", &[], vec![file("work.tar.gz", gzip(&tarred()))]),
        case("tgz", "2", &[], vec![file("Work.TGZ", gzip(&tarred()))]),
        case("tarresent", "2", &[], vec![file("work.tar-1.gz", gzip(&tarred()))]),
        case("tarinzip", "2", &[], zipped(vec![file("work.tar (1).gz", gzip(&tarred()))])),
        case("zipintar", "2", &[], vec![file("a.tar", tar(&zipped(project(right()))))]),
        case("cutshort", "", &["not a whole tar"], vec![file("a.tgz", &gzip(&tarred())[..900])]),
        case(
            "signed",
            "2",
            &["read 'Chloe Dubois step4a.rs'"],
            beside_original("Chloe Dubois step4a.rs"),
        ),
        case("text", "2", &["read 'step4a.txt'"], beside_original("step4a.txt")),
        case(
            "prose",
            "2",
            &["notes/step4a.txt'"],
            zipped([project(right()), vec![prose]].concat()),
        ),
        case("versions", "2", &["read 'work v2.zip' and 'work.zip'"], versions(right())),
        case("rethought", "", &["'work v2.zip' and 'work.zip' disagree"], versions(half_right())),
        case("halfdone", "", in_the_rar, half_done(untouched(DIGITS))),
        case("halfright", "", in_the_rar, half_done(half_right())),
        case("alldone", "2", &["'final.rar' (only zip and tar"], half_done(right())),
        case("wrong", "1", &[], zipped(project(half_right()))),
        case("half", "1", &["missing: 1 of"], vec![twins()]),
        case("untried", "0", &[], untried),
        case(
            "strays",
            "2",
            &["essay.pdf'", "week4_extra.rs' (no exercise"],
            zipped([project(right()), strays].concat()),
        ),
        case(
            "nothing",
            "",
            &["not marked: no file answers", "'essay.pdf'"],
            vec![file("essay.pdf", "")],
        ),
        case(
            "lastweek",
            "",
            &["'step1a_grid.rs' (it is not on the list)"],
            vec![file("step1a_grid.rs", "")],
        ),
        case("damaged", "", &["'work.zip' (it is not a whole zip"], vec![file("work.zip", "PK")]),
        case(
            "rar",
            "",
            &["step4a_digits not marked: the work may be in 'rest.rar'"],
            vec![file("rest.rar", ""), twins()],
        ),
        case(
            "misnamed",
            "",
            &["step4a_digits not marked: the work may be in 'Ex 1.rs'"],
            with_twins("Ex 1.rs", right().into()),
        ),
    ]
}

/// Every case, with `start` giving what a system puts before the name of a student's file.
fn class(start: fn(&str, usize) -> String) -> Vec<Upload> {
    (100..).zip(cases()).flat_map(|(id, case)| under(&start(case.name, id), case.files)).collect()
}

#[track_caller]
fn assert_every_case(marks: &Sheet) {
    assert_eq!(marks.column("name").len(), cases().len(), "{:?}", marks.column("name"));
    for Case { name, passed, note, .. } in cases() {
        marks.assert_row(name, passed, note);
        assert!(
            !note.is_empty() || marks.cell(name, "note").is_empty(),
            "{}",
            marks.cell(name, "note")
        );
        assert_eq!([marks.cell(name, "out of"), marks.cell(name, "points")], ["2", passed]);
    }
    assert_eq!([marks.cell("halfdone", DIGITS), marks.cell("halfdone", TWINS)], ["", "pass"]);
    assert_eq!(marks.cell("untried", DIGITS), "not started");
    assert_eq!([marks.cell("disagree", DIGITS), marks.cell("disagree", TWINS)], ["", "pass"]);
}

const LIST: &str = "--only step4a,step4c";

#[test]
fn from_moodle_in_each_of_its_forms() {
    // A teacher gets one form at a time, but nothing in reading one depends on the others.
    let mut files =
        class(|name, id| format!("{name}_{id}_assignsubmission_file{}", ["/", "_/", "_"][id % 3]));
    files.push(file("nothing_136_assignsubmission_onlinetext/onlinetext.html", "Sorry"));
    let marks =
        Teacher::with(&[file("week4.zip", zip(&files))]).marks(&format!("week4.zip {LIST}"));
    assert_every_case(&marks);
    marks.assert_row("nothing", "", &["'onlinetext.html'"]);
    assert_eq!([marks.cell("zip", "id"), marks.cell("zip", "late")], ["100", ""]);
}

#[test]
fn from_canvas() {
    let mut files = class(|name, id| format!("{name}{}_{id}_9{id}_", ["", "_LATE"][id % 2]));
    files.push(file("nothing_136_text.html", "Sorry"));
    let teacher = Teacher::with(&[file("submissions.zip", zip(&files))]);
    let marks = teacher.marks(&format!("submissions.zip {LIST}"));
    assert_every_case(&marks);
    marks.assert_row("nothing", "", &["'text.html'"]);
    assert_eq!([marks.cell("zip", "id"), marks.cell("zip", "late")], ["100", "no"]);
    assert_eq!([marks.cell("zipinzip", "id"), marks.cell("zipinzip", "late")], ["101", "yes"]);
}

#[test]
fn in_a_folder_which_is_left_as_it_was() {
    let files = under("class/", class(|name, _| format!("{name}/")));
    let teacher = Teacher::with(&files);
    assert_every_case(&teacher.marks(&format!("class {LIST}")));
    for (path, bytes) in &files {
        assert_eq!(&fs::read(teacher.path(path)).unwrap(), bytes);
    }
    let count = |case: &Case| fs::read_dir(teacher.path("class").join(case.name)).unwrap().count();
    assert_eq!(cases().iter().map(count).sum::<usize>(), files.len());
}
