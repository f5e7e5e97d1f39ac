//! The teacher's list: its columns, weights and partial credit, milestones, and matching answers.

use set_by_step_class::course::GrowingProgram;

use super::in_process::Teacher;
use super::uploads::{DIGITS, TWINS, Upload, edited, file, half_right, project, under};
use super::{program, solved, untouched};

use set_by_step_class::tasks::{Exercise, Task};

const CHAIN: &str = "capstone2_chain";

#[test]
fn the_first_releases_columns_keep_their_places() {
    let newest =
        Exercise::all().iter().max_by_key(|&exercise| Task::Exercise(exercise).since()).unwrap().id;
    let teacher =
        Teacher::with(&[file("old/A/essay.pdf", ""), file(format!("new/A/{newest}.rs"), "")]);
    let [old, new] = ["old", "new"].map(|class| teacher.marks(class).0.remove(0));
    assert!(teacher.read("marks.csv").starts_with("\u{FEFF}name,passed,out of,note,step1a_grid,"));
    assert_eq!([&old[16], &old[17], &old[39]], [TWINS, "step5a_spread", CHAIN]);
    assert_eq!(old[40..44], ["id", "late", "points", "points possible"]);

    let ids: Vec<_> = Exercise::all().iter().map(|exercise| exercise.id.to_owned()).collect();
    assert_eq!(new[..40], old[..40]);
    assert!(ids.iter().all(|id| new[4..4 + ids.len()].contains(id)));
}

#[test]
fn points_are_weighted_and_shared_out_by_checks_or_parts() {
    let two_parts = file("exercises/capstone2_chain.rs", edited(CHAIN, "self.length += 1;", ""));
    let untried = [DIGITS, TWINS, CHAIN].map(|id| file(format!("class/B/{id}.rs"), untouched(id)));
    let teacher = Teacher::with(
        &[under("class/A/", [project(half_right()), vec![two_parts]].concat()), untried.into()]
            .concat(),
    );

    let list = "class --only step4a,step4c,capstone2 --points step4=2.5,step4a=3,capstone2=6";
    let whole = teacher.marks(list);
    whole.assert_row("A", "1", &["capstone2_chain: passes up to part 2"]);
    assert_eq!(
        [whole.column("points"), whole.column("points possible")],
        [["2.5", "0"], ["11.5"; 2]]
    );

    let partial = teacher.marks(&format!("{list} --partial"));
    assert_eq!(partial.column("points"), ["8", "0"]);
    assert_eq!(
        [DIGITS, TWINS, CHAIN].map(|id| partial.cell("A", &format!("{id} points"))),
        ["1.5", "2.5", "4"]
    );
    assert_eq!(partial.column("passed"), ["1", "0"]);
}

#[test]
fn long_answers_that_match_are_noted_and_short_ones_are_not() {
    let own = edited(CHAIN, "self.length += 1;", "self.length = self.length + 1;");
    let disguised = |text: &str| {
        let text = text
            .replace("reused", "again")
            .replace("    ", "\t")
            .replace("places.sort();", "/* Mine. */ places\n.sort();");
        text.replace("\tpub fn take", "/// My own words.\npub fn take")
            .replace("stage::play::<View>();", "println!(); stage::play::<View>();")
    };
    let answers = [
        ("A", own.clone()),
        ("B", disguised(&own)),
        ("C", disguised(&solved(CHAIN))),
        ("D", edited(CHAIN, "+= 1;", "+= 2 - 1;")),
    ];
    let files = answers.map(|(name, text)| {
        under(
            &format!("class/{name}/"),
            vec![file("capstone2_chain.rs", text), file("step4a_digits.rs", solved(DIGITS))],
        )
    });
    let teacher = Teacher::with(&files.concat());
    let marks = teacher.marks("class --only step4a,capstone2 --feedback pages");
    assert_eq!(
        marks.column("note"),
        [
            "capstone2_chain matches that of B",
            "capstone2_chain matches that of A",
            "capstone2_chain matches our solution",
            ""
        ]
    );
    assert_eq!(marks.column("passed"), ["2"; 4]);
    assert!(teacher.read("pages/index.html").contains("matches that of B"));
    assert!(!teacher.read("pages/a-feedback.html").contains("matches"));
}

#[test]
fn a_milestone_is_earned_by_a_program_and_never_by_a_list() {
    let (first, second) = (program(1), program(2));
    let at_step_two = [
        vec![file("class.toml", "format = 2\nmilestones = [\"game1\"]\n")],
        under("src/", second.clone()),
    ]
    .concat();
    let renamed = first
        .iter()
        .map(|(name, bytes)| file(name.replace(".rs", "-1.rs"), bytes.clone()))
        .collect();
    let named =
        first.iter().map(|(name, bytes)| file(name.replace("main", "game1"), bytes.clone()));
    let named = named.collect();
    let mut astray = under("src/", program(0));
    astray.extend([file("class.toml", "format = 2\n"), file("src/step1.rs", "fn main() {}")]);
    let class = [
        under("astray/", astray),
        under("kept/", [at_step_two.clone(), under("milestones/game1/", first)].concat()),
        under("claimed/", [at_step_two, under("milestones/game1/", second)].concat()),
        under("loose/", renamed),
        under("named/", named),
    ];
    let teacher = Teacher::with(&under("class/", class.concat()));

    let marks = teacher.marks("class --only game1,game2");
    let results = |name: &str| ["game1", "game2"].map(|id| marks.cell(name, id));
    assert_eq!(results("kept"), ["pass", "pass"]);
    assert_eq!(results("claimed"), ["wrong answer", "pass"]);
    assert_eq!(results("loose"), ["pass", "wrong answer"]);
    marks.assert_row("named", "1", &["game1: read 'game1.rs'"]);
    marks.assert_row("kept", "2", &["game2 matches the book's program"]);
    assert_eq!(marks.cell("claimed", "note"), "game2 matches the book's program");
    marks.assert_row("astray", "", &["may be in 'src/step1.rs'", "no `mod` line leads to it"]);
}

#[test]
fn the_books_program_is_known_through_trifles_and_a_catch_up_is_named() {
    let game = |name: &str, changes: &[(&str, &str)], record: &str| {
        let changed = |(path, bytes): Upload| {
            let text = String::from_utf8(bytes).unwrap();
            file(path, changes.iter().fold(text, |text, (old, new)| text.replace(old, new)))
        };
        let mut files = under("src/", program(1).into_iter().map(changed).collect());
        files.extend([file("class.toml", ""), file("milestones/caught-up.txt", record)]);
        under(&format!("class/{name}/"), files)
    };
    let own = "fn draw(canvas: &mut Canvas) {\nlet mut all = vec![[0.0; 2]; 12];\n\
        for row in 0..4 { for column in 0..3 { all[3 * row + column] = [row as f32 * 7.0, 1.5]; } }\n\
        while let Some([x, y]) = all.pop() { if x > y { continue; } }\n\
        let widest = all.iter().map(|[x, _]| x.abs()).fold(0.0, f32::max) * (2.0 + 1.0 / 3.0);\n\
        match widest as u32 { 0 => return, 1..=9 => all.clear(), _ => all.push([widest, -widest]) }";
    let rewritten = [("fn draw(canvas: &mut Canvas) {", own)];
    let class = [
        game("A", &[("Step 1: twelve blank cards", "Mine")], "1\n"),
        game("B", &[("= 10.0", "= 12.0"), ("FELT", "GREEN")], ""),
        game("C", &rewritten, "0\n"),
        game("D", &[(rewritten[0].0, &own.replace("x > y", "x < y"))], "0\n2\n"),
        game("E", &[], "2\ngame1 was passed first\n"),
    ];
    assert_eq!(
        Teacher::with(&class.concat()).marks("class --only game1").column("note"),
        [
            "game1 matches the book's program, and came by catch-up 1",
            "game1 matches the book's program but for trifles",
            "",
            "game1 may owe something to catch-up 2",
            "game1 matches the book's program",
        ]
    );
}

#[test]
fn a_task_that_few_have_sent_is_pointed_out() {
    let class =
        ["A_1", "B_2"].map(|who| file(format!("{who}_assignsubmission_file/essay.pdf"), ""));
    // The download is still packed, in the folder that is named.
    let packed = file("week/moodle.zip", super::uploads::zip(&class));
    let teacher = Teacher::with(&[packed, file("week/worksheet.csv", "")]);
    let report = teacher.grade("week --only step5a --csv marks.csv");
    assert!(report.contains("Most of the class has no answer to step5a_spread."), "{report}");
    assert!(report.contains(" A (1) ") && report.contains(" B (2) "), "{report}");
    assert!(report.contains("'worksheet.csv' is no student's"), "{report}");
}

#[test]
fn part_two_is_read_from_a_project_or_alone_and_never_taken_for_the_game() {
    let package = |step: usize| -> Vec<Upload> {
        let files = GrowingProgram::Pixels.at_step(step).into_iter();
        let files = files.map(|(path, bytes)| file(path.to_str().unwrap(), bytes));
        files.chain([file("Cargo.toml", "")]).collect()
    };
    let project = [
        vec![file("class.toml", ""), file("milestones/caught-up.txt", "9\npixel5b\n")],
        under("src/", program(1)),
        under("pixels/", package(5)),
    ];
    let loose = package(5).into_iter();
    let loose = loose.filter_map(|(path, bytes)| Some(file(path.strip_prefix("src/")?, bytes)));
    let class = [
        under("alone/pixels/", package(5)),
        under("behind/", package(4)),
        under("loose/", loose.collect()),
        under("whole/", project.concat()),
    ];
    let teacher = Teacher::with(&under("class/", class.concat()));

    let marks = teacher.marks("class --only game1,pixel5");
    assert_eq!(marks.column("pixel5"), ["pass", "wrong answer", "pass", "pass"]);
    assert_eq!(marks.column("game1"), ["missing", "missing", "missing", "pass"]);
    assert_eq!(marks.cell("alone", "note"), "missing: game1; pixel5 matches the book's program");
    marks.assert_row(
        "whole",
        "2",
        &["pixel5 matches the book's program, and came by catch-up pixel5b"],
    );
    assert!(!marks.cell("whole", "note").contains("not read"));
}
