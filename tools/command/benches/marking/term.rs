//! Times `class term` on a made-up class.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const WEEKS: usize = 12;
const RUNS: usize = 5;

/// The seconds that `command` takes at best to join the weeks, whose sheets it writes in `folder`.
pub fn seconds(command: &str, folder: &Path, students: usize) -> f64 {
    let mut command = Command::new(command);
    command.args(["class", "term"]);
    for week in 0..WEEKS {
        let mut sheet = String::from("name,passed,out of,id,account\n");
        for student in 0..students {
            // Moodle numbers its participants afresh each week. Half of these have no account.
            let (id, passed) = (week * students + student, (week + student) % 5);
            let account = if student % 2 == 0 { format!("s{student}") } else { String::new() };
            sheet += &format!("Student {student},{passed},4,{id},{account}\n");
        }
        let path = folder.join(format!("week{week}.csv"));
        fs::write(&path, sheet).unwrap();
        command.arg(path);
    }
    let run = |_| {
        let start = Instant::now();
        let output = command.output().unwrap();
        let seconds = start.elapsed().as_secs_f64();
        assert_eq!(String::from_utf8_lossy(&output.stdout).matches("Student").count(), students);
        seconds
    };
    (0..RUNS).map(run).fold(f64::INFINITY, f64::min)
}
