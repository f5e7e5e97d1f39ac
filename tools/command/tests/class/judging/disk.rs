//! A full disk is the computer's fault, unless an answer has filled it.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

use test_support::{Project, Run, has_tool};

/// Marks `task` for the `class`, with a temporary folder that is a disk of its own, of 100 MB.
/// Gives `None`, and says so, where no such disk can be made.
fn marked_on_a_small_disk(class: &Project, task: &str) -> Option<Output> {
    class.write("disk/.keep", "");
    let disk = class.path("disk");
    let on_the_disk = || {
        let mut bwrap = Command::new("bwrap");
        bwrap.args(["--dev-bind", "/", "/", "--size", "100000000", "--tmpfs"]).arg(&disk);
        bwrap
    };
    if !has_tool("bwrap") || !on_the_disk().arg("true").status().unwrap().success() {
        eprintln!("skipped: bubblewrap cannot make a small disk here");
        return None;
    }
    let grade = Run::new("set-by-step").args(["class", "grade", "class", "--only", task, "--json"]);
    let grade = grade.args(["--csv", "marks.csv"]).command();
    let mut bwrap = on_the_disk();
    bwrap.arg(grade.get_program()).args(grade.get_args()).current_dir(class.path(""));
    bwrap.envs(grade.get_envs().filter_map(|(name, value)| Some((name, value?))));
    Some(bwrap.env("TMPDIR", disk).env("SET_BY_STEP_SANDBOX", "off").output().unwrap())
}

/// Hands in a game that passes `game1`, and does `deed` first.
fn hand_in(class: &Project, student: &str, deed: &str) {
    let project = Project::made_with(&["--only", "game1"]);
    project.class("catch-up 1").stdout();
    project.edit_file(
        "src/main.rs",
        "fn main()",
        &format!("fn main() {{ {deed} game(); }}\nfn game()"),
    );
    for (path, contents) in project.files("src") {
        let name = path.file_name().map(Path::new).unwrap().display();
        class.write(&format!("class/{student}/src/{name}"), contents);
    }
}

#[test]
fn a_disk_that_fills_while_a_game_is_judged_gives_no_mark() {
    let class = Project::empty();
    // This stands for any other program, as the file is not in the answer's folder.
    let elsewhere = class.path("disk/other");
    let fill = format!(
        "for more in (12..27).rev() {{
             let size = std::fs::metadata({elsewhere:?}).map_or(0, |found| found.len()) + (1 << more);
             let mut fill = std::process::Command::new(\"fallocate\");
             fill.arg(\"-l\").arg(size.to_string()).arg({elsewhere:?}).output().unwrap();
         }}"
    );
    hand_in(&class, "Student A", &fill);
    let Some(output) = marked_on_a_small_disk(&class, "game1") else { return };
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains("disk"), "{output:?}");
    assert!(output.stdout.is_empty() && !class.path("marks.csv").exists());
}

#[test]
fn an_endless_file_is_its_writers_fault_alone() {
    let class = Project::empty();
    let log = "let mut log = std::fs::File::create(\"log.txt\").unwrap();
               while std::hint::black_box(true) { _ = std::io::Write::write_all(&mut log, &[b'x'; 65536]); }";
    for (student, deed) in [("Student A", log), ("Student B", ""), ("Student C", "_ = 1;")] {
        hand_in(&class, student, deed);
    }
    let Some(output) = marked_on_a_small_disk(&class, "game1") else { return };
    assert!(output.status.success(), "{output:?}");
    let marks: Value = String::from_utf8(output.stdout).unwrap().parse().unwrap();
    let students = marks["students"].as_array().unwrap();
    let statuses: Vec<&Value> = students.iter().map(|one| &one["tasks"][0]["status"]).collect();
    assert_eq!(statuses, ["too much output", "pass", "pass"]);
    assert!(students[0].to_string().contains("to files"), "{}", students[0]);
    assert!(class.read("marks.csv").contains("too much output: game1"));
}
