//! A fault of the computer is never a verdict.

use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};
use std::{env, fs, thread, time};

use test_support::{Project, has_tool};

#[test]
fn a_failing_linker_is_an_error_and_is_not_remembered() {
    let project = Project::made_with(&["--solutions", "--only", "step4a"]);
    // The library has to be built while the linker still works.
    project.class("check").stdout();
    project.edit("step4a_digits", "fn main", "// Saved again.\nfn main");

    project.write("tools/cc", "#!/bin/sh\necho 'cannot find crt1.o' >&2; exit 1\n");
    fs::set_permissions(project.path("tools/cc"), fs::Permissions::from_mode(0o755)).unwrap();
    let path = format!("{}:{}", project.path("tools").display(), env::var("PATH").unwrap());
    let output = project.class("check").command().env("PATH", path).output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(error.contains("on this computer") && error.contains("crt1.o"), "{error}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));

    assert!(project.class("check").stdout().contains("1 of 1 passed"));
}

#[test]
#[ignore = "waits for time limits"]
fn time_at_work_or_asleep_counts_against_the_limit() {
    let project = Project::made_with(&["--solutions", "--only", "step4a,step4b"]);
    project.edit("step4a_digits", "[index / 27", "while index == 7 {}\n[index / 27");
    project.edit("step4b_any_deck", "digits.reverse();", "std::thread::park();");
    let verdicts = crate::verdicts(project.class("check --time-limit 1"));
    super::assert_told(&verdicts["step4a_digits"], "timeout", &["after 1s", "was digits(7)."]);
    super::assert_told(&verdicts["step4b_any_deck"], "timeout", &[]);
}

/// The answer gives way to a rival on its core until three seconds have passed on the clock.
#[test]
#[ignore = "keeps a core busy"]
fn time_spent_waiting_for_a_turn_does_not() {
    if !has_tool("taskset") {
        return;
    }
    let project = Project::made_with(&["--solutions", "--only", "step4a"]);
    let started = project.path("started");
    let wait = format!(
        "if index == 0 && std::fs::File::create_new({started:?}).is_ok() {{
             let id = std::process::id().to_string();
             let run = |name, flags: [&str; 2]| {{
                 std::process::Command::new(name).args(flags).arg(&id).output()
             }};
             run(\"taskset\", [\"-p\", \"1\"]).and(run(\"renice\", [\"19\", \"-p\"])).unwrap();
             let start = std::time::Instant::now();
             while start.elapsed().as_secs() < 3 {{}}
         }}
         [index / 27"
    );
    project.edit("step4a_digits", "[index / 27", &wait);

    let mut check = project.class("check --time-limit 1").command().spawn().unwrap();
    while !started.exists() && check.try_wait().unwrap().is_none() {
        thread::sleep(time::Duration::from_millis(5));
    }
    let mut rival = Command::new("taskset");
    rival.args(["1", "timeout", "4", "sh", "-c", "while :; do :; done"]).stdin(Stdio::null());
    rival.status().unwrap();
    let output = check.wait_with_output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}
