//! How marking grows with the class, and what a second run saves: `cargo bench --bench marking`.
//!
//! Each line is a ratio of two runs of the real command, on downloads shaped like Moodle's. A
//! number after `--` is the size of a class, in place of 30, and `term` stops after that line.

mod download;
mod term;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use download::{EXERCISES, Target};

const COMMAND: &str = env!("CARGO_BIN_EXE_set-by-step");

/// What one run of `class grade` cost.
struct Cost {
    seconds: f64,
    /// The most memory that the command itself held, where the system tells us.
    kilobytes: Option<f64>,
}

fn main() {
    let class: usize = env::args().find_map(|argument| argument.parse().ok()).unwrap_or(30);
    let folder = tempfile::tempdir().unwrap();
    let [few, many] = [300, 3000].map(|students| term::seconds(COMMAND, folder.path(), students));
    println!("term-3000/300: {:.2}", many / few);
    if env::args().any(|argument| argument == "term") {
        return;
    }

    let solved = folder.path().join("solved");
    let handed_out =
        Command::new(COMMAND).args(["class", "new", "--solutions"]).arg(&solved).output();
    assert!(handed_out.unwrap().status.success());
    let mark = |students: usize, target: Target, cache: &str| {
        let download = folder.path().join("download.zip");
        download::write(&download, &solved, students, target);
        let cost = grade(&download, students, &folder.path().join(cache));
        eprintln!("{students} marked in {:.1} s and {:?} KB", cost.seconds, cost.kilobytes);
        cost
    };

    // The first run with a cache builds the library there.
    let [first, second] = [(); 2].map(|()| mark(class, Target::Deleted, "kept"));
    println!("second-run/first: {:.2}", second.seconds / first.seconds);
    let many = mark(10 * class, Target::Deleted, "fresh");
    println!("{}-students/{class}: {:.2}", 10 * class, many.seconds / first.seconds);

    // With the library kept, only what grows with the class is left.
    let one = mark(1, Target::Deleted, "kept");
    let (lean, heavy) = (second, mark(class, Target::Large, "kept"));
    println!("{class}-students/one-with-the-library-kept: {:.2}", lean.seconds / one.seconds);
    match heavy.kilobytes.zip(lean.kilobytes) {
        Some((heavy, lean)) => println!("memory-with-target/without: {:.2}", heavy / lean),
        None => eprintln!("Memory is measured only on Linux."),
    }
}

/// Marks a download, and checks that every student has full marks.
fn grade(download: &Path, students: usize, cache: &Path) -> Cost {
    let marks = download.with_extension("csv");
    let mut command = Command::new(COMMAND);
    command
        .args(["class", "grade", "--only", &EXERCISES.join(",")])
        .arg(download)
        .arg("--csv")
        .arg(&marks);
    // This is where the library is kept, on Windows and elsewhere.
    command.env_remove("CARGO_TARGET_DIR").env("LOCALAPPDATA", cache).env("XDG_CACHE_HOME", cache);

    let start = Instant::now();
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let mut kilobytes = None;
    while child.try_wait().unwrap().is_none() {
        kilobytes = peak_memory(child.id()).or(kilobytes);
        thread::sleep(Duration::from_millis(10));
    }
    let seconds = start.elapsed().as_secs_f64();

    assert!(child.wait().unwrap().success());
    let marks = fs::read_to_string(marks).unwrap();
    assert_eq!(marks.lines().filter(|row| row.split(',').nth(1) == Some("4")).count(), students);
    Cost { seconds, kilobytes }
}

fn peak_memory(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.split_whitespace().next()?.parse().ok()
}
