//! The two scripts that the book gives for Gradescope.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use serde_json::Value;

use super::teacher::Teacher;
use super::uploads::file;
use test_support::{executable, project_path};

/// What Gradescope gives an autograder unless it is told otherwise: 768 MB.
const KILOBYTES: u64 = 768 * 1024;

#[test]
#[ignore = "it builds the library afresh, as Gradescope's image does"]
fn gradescopes_scripts_work_with_no_cargo_on_the_path_and_within_768_mb() {
    let teacher = Teacher::with(&[file("results/stdout", ""), file("home/.cargo/bin/.keep", "")]);
    teacher.class("new submission --only step4,game4 --solutions");
    teacher.class("catch-up 4 --dir submission");
    teacher.edit("submission/exercises/step4a_digits.rs", "27 * number", "28 * number");

    // Rust and the command are installed already, where the scripts would put them.
    let sysroot = Command::new("rustc").arg("--print=sysroot").output().unwrap().stdout;
    let rust = Path::new(str::from_utf8(&sysroot).unwrap().trim_end()).join("bin");
    for tool in [rust.join("cargo"), rust.join("rustc"), executable("set-by-step")] {
        symlink(&tool, teacher.path("home/.cargo/bin").join(tool.file_name().unwrap())).unwrap();
    }
    let crates =
        env::var_os("CARGO_HOME").map_or(env::home_dir().unwrap().join(".cargo"), PathBuf::from);
    let run = |script: &str| {
        let log = fs::File::create(teacher.path("results/stdout")).unwrap();
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &format!("ulimit -d {KILOBYTES} && exec \"$0\"")]);
        shell.arg(project_path("book/src/autograders").join(script)).env_clear();
        shell.env("PATH", "/usr/bin:/bin").env("HOME", teacher.path("home"));
        shell.env("CARGO_HOME", &crates).env("AUTOGRADER", teacher.path(""));
        let mut child = shell.stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap();
        // The shell's limit is for each process, and Gradescope's is for all of them together.
        let mut peak = 0;
        while child.try_wait().unwrap().is_none() {
            peak = peak.max(kilobytes_in_use(child.id()));
            thread::sleep(Duration::from_millis(50));
        }
        let log = teacher.read("results/stdout");
        assert!(child.wait().unwrap().success(), "{log}");
        assert!((1..=KILOBYTES).contains(&peak), "{script} took {peak} KB");
        println!("{script} took {peak} KB");
        log
    };
    assert!(run("setup.sh").contains("Building the library"));
    assert!(!run("run_autograder").contains("Building the library"));

    let results: Value = teacher.read("results/results.json").parse().unwrap();
    let scores = [0, 1, 2, 3, 4].map(|test| &results["tests"][test]["score"]);
    assert_eq!(scores, [0.5, 1.0, 1.0, 1.0, 6.0]);
}

/// The memory of a process and of all that it has started, with what they share counted once.
fn kilobytes_in_use(process: u32) -> u64 {
    let read = |path: PathBuf| fs::read_to_string(path).unwrap_or_default();
    let folder = PathBuf::from(format!("/proc/{process}"));
    let threads = fs::read_dir(folder.join("task")).into_iter().flatten().flatten();
    let children: String = threads.map(|thread| read(thread.path().join("children"))).collect();
    let maps = read(folder.join("smaps_rollup"));
    let own = maps.lines().find_map(|line| line.strip_prefix("Pss:")?.split_whitespace().next());
    let children =
        children.split_whitespace().map(|child| kilobytes_in_use(child.parse().unwrap()));
    own.map_or(0, |own| own.parse().unwrap()) + children.sum::<u64>()
}
