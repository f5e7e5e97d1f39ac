//! Slips and other sound methods, planted in the book's second program.
//!
//! All of a step's are planted at once, each behind a switch, so that a step is compiled only once.

mod slips;

use std::cmp::Reverse;
use std::env::consts::EXE_SUFFIX;
use std::fs::File;
use std::process::Command;

use slips::{PASSES, SLIPS, Slip};
use test_support::Project;

/// Rewrites the library so that each of `slips` is made if the variable `SLIP` has its number.
fn plant(project: &Project, slips: &[(usize, &Slip)]) {
    let mut slips = slips.to_vec();
    // One expression may lie inside another, so the outer goes first, and the wrong ones last.
    slips.sort_by_key(|(_, (_, [_, right, _], _))| Reverse(right.len()));
    let replace = |file: &str, old: &str, new: &str| {
        let path = format!("pixels/src/{file}.rs");
        let text = project.read(&path);
        assert!(text.contains(old), "{path} does not have {old:?}");
        project.write(&path, text.replacen(old, new, 1));
    };
    for (number, (_, [file, right, _], _)) in &slips {
        let switch =
            format!("(if !crate::planted::is_on({number}) {{ {right} }} else {{ @{number}@ }})");
        replace(file, right, &switch);
    }
    for (number, (_, [file, _, wrong], _)) in &slips {
        replace(file, &format!("@{number}@"), wrong);
    }
    replace("lib", "pub mod bmp;", "pub mod bmp;\nmod planted;");
    project.write("pixels/src/planted.rs", include_str!("data/planted.rs"));
}

/// What is said of the first part that fails, when the kept checks are run with one slip.
fn first_failure(project: &Project, checks: &str, slip: usize) -> Option<String> {
    project.write("secrets.txt", "secret\n".repeat(20));
    let mut command = Command::new(project.path(checks));
    command.env("SLIP", slip.to_string()).current_dir(project.path(""));
    let output = command.stdin(File::open(project.path("secrets.txt")).unwrap()).output().unwrap();
    assert!(output.status.success());
    let records = String::from_utf8(output.stdout).unwrap();
    let failure = records.split('\u{1E}').find_map(|record| record.strip_prefix("failed"));
    failure.map(|fields| fields.replace('\u{1F}', " "))
}

#[test]
#[ignore = "it compiles 7 programs"]
fn each_slip_is_named_and_each_sound_method_passes() {
    let project = Project::made_with(&["--only", "pixel"]);
    let mut faults = Vec::new();
    for step in 1..=7 {
        let slips: Vec<_> = SLIPS.iter().enumerate().filter(|(_, slip)| slip.0 == step).collect();
        project.class(&format!("catch-up pixel{step}")).stdout();
        plant(&project, &slips);
        let checks = format!("checks{step}{EXE_SUFFIX}");
        let mut check = project.class(&format!("check pixel{step}")).command();
        let output = check.env("KEEP_CHECKS_AT", project.path(&checks)).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
        for (number, (_, change, words)) in slips {
            let said = first_failure(&project, &checks, number);
            println!("{change:?}\n{said:?}\n");
            let is_right = match &said {
                Some(said) => *words != PASSES && said.contains(words),
                None => *words == PASSES,
            };
            faults.extend((!is_right).then_some((change, said)));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
