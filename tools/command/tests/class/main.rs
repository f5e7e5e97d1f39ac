//! The exercises and `set-by-step class`: `cargo test --test class`.
//!
//! The tests that compile the whole course run with `-- --ignored`, and always in CI.

#[allow(dead_code, reason = "nothing here calls an exercise's main")]
mod checks {
    // Each exercise's checks, on our own solution.
    include!(concat!(env!("OUT_DIR"), "/checks.rs"));
}
mod judging;
#[path = "../../../../book/exercises/checks/kit.rs"]
mod kit;
mod marking;
mod milestones;
mod project;
#[allow(dead_code, reason = "it is compiled here only to be linted")]
#[path = "../../../../book/exercises/checks/runner.rs"]
mod runner;

use std::collections::BTreeMap;
use std::path::Path;
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

/// The status and the detail of each task, by its ID, from a run of `class check`.
fn verdicts(check: test_support::Run) -> BTreeMap<String, [String; 2]> {
    let output = check.args(["--json"]).output();
    let json = String::from_utf8(output.stdout).unwrap();
    let Ok(Value::Array(rows)) = json.parse() else {
        panic!("{}", String::from_utf8_lossy(&output.stderr));
    };
    let field = |row: &Value, name: &str| row[name].as_str().unwrap().to_owned();
    let all_pass = rows.iter().all(|row| field(row, "status") == "pass");
    assert_eq!(output.status.code(), Some(if all_pass { 0 } else { 1 }));
    let entry = |row: &Value| {
        let id = field(row, "id");
        let file =
            if id.starts_with("game") { "src/main.rs" } else { &format!("exercises/{id}.rs") };
        assert_eq!(field(row, "file"), file);
        (id, ["status", "detail"].map(|name| field(row, name)))
    };
    rows.iter().map(entry).collect()
}

/// Waits for a program to make the file at `path`. It may have to build the library first.
fn wait_for(path: &Path) {
    let start = Instant::now();
    while !path.exists() {
        assert!(start.elapsed() < Duration::from_secs(600), "{} was never made", path.display());
        thread::sleep(Duration::from_millis(10));
    }
}

/// The ID of every exercise, from the names of the sources.
fn ids() -> Vec<String> {
    let paths = std::fs::read_dir(test_support::project_path("book/exercises")).unwrap();
    let id = |name: String| Some(name.strip_suffix(".rs")?.to_owned());
    paths.filter_map(|entry| id(entry.unwrap().file_name().into_string().ok()?)).collect()
}
