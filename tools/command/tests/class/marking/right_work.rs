//! Right work gets its mark whatever lies beside it, and what only a teacher can read gets no 0.

use super::in_process::Teacher;
use super::uploads::{DIGITS, TWINS, Upload, edited, file, project, tar, under, zip};
use super::{assert_has, program, solved, untouched};

/// The book's first program, whose `main.rs` ends with `line`.
fn game_with(line: &str) -> Vec<Upload> {
    let mut game = program(1);
    game.iter_mut().find(|(name, _)| name == "main.rs").unwrap().1.extend(line.bytes());
    game
}

#[test]
fn a_module_that_is_named_after_a_task_stays_in_its_program() {
    let module = |name: &str| file(format!("{name}.rs"), "pub const IN_THE_MODULE: u8 = 1;");
    let game = |name: &str| [game_with(&format!("mod {name};")), vec![module(name)]].concat();
    let in_project = |folder: &str| [project(solved(DIGITS)), under(folder, game(DIGITS))].concat();
    let beside = vec![file("step4a_digits.rs", solved(DIGITS))];
    let with_helper = edited(DIGITS, "fn main", "mod step4a_digits_worth;\nfn main");
    let class = [
        under("src/", in_project("src/")),
        under("kept/", in_project("milestones/game1/")),
        under("loose/", [game("step1a_grid"), beside.clone()].concat()),
        under("milestone/", [game("game2"), beside].concat()),
        under(
            "exercise/",
            [project(with_helper), under("exercises/", vec![module("step4a_digits_worth")])]
                .concat(),
        ),
    ];
    let teacher = Teacher::with(&under("class/", class.concat()));
    let marks = teacher.marks("class --layout folders --only step4a,game1 --feedback pages");
    assert_eq!(marks.column(DIGITS), ["pass"; 5], "{:?}", marks.column("note"));
    for name in marks.column("name") {
        assert_has(&teacher.read(&format!("pages/{name}-feedback.html")), &["IN_THE_MODULE"]);
    }
}

#[test]
fn an_untouched_handout_of_any_release_gives_way() {
    let id = "step7a_shuffle";
    let earlier =
        untouched(id).replace("letters.iter().collect::<String>()", "String::from_iter(letters)");
    assert_ne!(earlier, untouched(id));
    let at = |folder: &str, text: String| file(format!("{folder}/exercises/{id}.rs"), text);
    let wrong = solved(id) + "// EARNS 50";
    let teacher = Teacher::with(&[
        file("class/A.zip", zip(&[at("mine", solved(id)), at("handout", untouched(id))])),
        file("class/B.zip", zip(&[at("mine", solved(id)), at("handout", earlier.clone())])),
        file("class/C.zip", zip(&[at("mine", wrong), at("handout", earlier.clone())])),
        file("class/D.zip", zip(&[at("handout", earlier)])),
    ]);
    let marks = teacher.marks("class --only step7a");
    assert_eq!(marks.column(id), ["pass", "pass", "wrong answer", "not started"]);
}

#[test]
fn what_may_be_the_answer_in_another_form_is_left_to_the_teacher() {
    let digits = || file("step4a_digits.rs", solved(DIGITS));
    let blank = || file("step4c_twins.rs", untouched(TWINS));
    let unsure = [
        vec![file("step4c_twins.pdf", "%PDF")],
        vec![file("Step4c_Twins.rs.docx", "PK"), blank()],
        vec![file("step4c_twins", solved(TWINS))],
        vec![file("step4c.png", "")],
        vec![file("homework.pdf", "%PDF")],
        vec![file("onlinetext.html", "<p>fn main() {}")],
        vec![file("answer.txt", solved(TWINS))],
        vec![file("mine.rs", solved(TWINS)), blank()],
    ];
    let sure = [
        vec![file("step4a_digits.pdf", "%PDF")],
        vec![file("essay.pdf", "%PDF"), blank()],
        vec![file("notes.txt", "I ran out of time.")],
    ];
    for (cases, points) in [(&unsure[..], ""), (&sure[..], "1")] {
        for files in cases {
            let teacher = Teacher::with(&under("Ann/", [&files[..], &[digits()]].concat()));
            let marks = teacher.marks("Ann --one --only step4a,step4c");
            let doubt = format!("step4c_twins not marked: the work may be in '{}'", files[0].0);
            assert_eq!(marks.cell("Ann", "points"), points, "{}", files[0].0);
            assert_eq!(marks.cell("Ann", "note").contains(&doubt), points.is_empty());
        }
    }
}

#[test]
fn a_draft_in_moodle_is_marked_and_pointed_out() {
    let work = |who: &str| {
        file(format!("class/{who}_assignsubmission_file/step4a_digits.rs"), solved(DIGITS))
    };
    let teacher = Teacher::with(&[work("Al_1"), work("Bo_2")]);
    let english = "Identifier,Full name,Status,Grade,Maximum grade\n\
        Participant 1,Al,Draft (not submitted) - 2 days late,,10\n\
        Participant 2,Bo,Submitted for grading,,10\n";
    let french = "Identifiant,Nom complet,Statut\n\
        Participant 1,Al,Brouillon (non remis)\nParticipant 2,Bo,Remis pour évaluation\n";
    for (flag, sheet) in [("gradebook", english), ("roster", english), ("roster", french)] {
        teacher.write("sheet.csv", sheet);
        let marks = teacher.marks(&format!("class --only step4a --{flag} sheet.csv"));
        marks.assert_row("Al", "1", &["a draft in Moodle"]);
        assert_eq!(marks.cell("Bo", "note"), "");
    }
}

#[test]
fn logs_use_up_nothing_that_the_answers_need() {
    let log = |number: usize| file(format!("exercises/{number}.log"), vec![b'x'; 1 << 20]);
    let endless = file("game.log", vec![b'x'; 2 << 20]);
    let files = [project(solved(DIGITS)), (0..17).map(log).collect(), vec![endless]].concat();
    let teacher = Teacher::with(&[file("Ann.tar", tar(&files))]);
    let marks = teacher.marks("Ann.tar --one --only step4a,step4c");
    marks.assert_row("Ann", "2", &["'game.log' (it is larger than 1 MB)"]);
}

#[test]
fn a_module_that_cannot_be_read_gives_no_mark() {
    let answer = file("Ann/step4a_digits.rs", solved(DIGITS) + "mod helper;");
    let teacher = Teacher::with(&[answer, file("Ann/helper.rs", vec![b' '; 2 << 20])]);
    let marks = teacher.marks("Ann --one --only step4a");
    marks.assert_row("Ann", "", &["'helper.rs'", "larger than 1 MB"]);
}

/// The log is a hole in its file, and so takes no room on disk.
#[test]
#[cfg(unix)]
fn an_endless_log_is_named_and_costs_the_class_nothing() {
    use std::io::Write;

    let answer = |name: &str| file(format!("{name}/step4a_digits.rs"), solved(DIGITS));
    let teacher = Teacher::with(&[answer("class/Ann")]);
    let (mut log, size) = (tar::Header::new_gnu(), (2 << 30) + 512);
    log.set_path("Bo/game.log").unwrap();
    log.set_size(size);
    log.set_cksum();
    let answers = tar(&[answer("Ann"), answer("Bo")]);
    let start = [&answers[..answers.len() - 1024], log.as_bytes()].concat();
    let mut archive = std::fs::File::create(teacher.path("class/Bo.tar")).unwrap();
    archive.write_all(&start).unwrap();
    archive.set_len(start.len() as u64 + size + 1024).unwrap();

    teacher.marks("class/Bo.tar --only step4a").assert_row("Bo", "1", &["'game.log'"]);
    let marks = teacher.marks("class --only step4a");
    marks.assert_row("Ann", "1", &[]);
    marks.assert_row("Bo", "", &["more than 2 GB", "'Bo/game.log'"]);
}
