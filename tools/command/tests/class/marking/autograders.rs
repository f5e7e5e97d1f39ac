//! The script that the book gives for Classroom 50.

use std::env;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::teacher::Teacher;
use super::uploads::{half_right, project, under};
use test_support::{Run, has_tool, project_path};

/// A command in the folder `clone`, with ours on its path.
fn in_a_clone(program: &str, teacher: &Teacher) -> Command {
    let ours = Run::new("set-by-step").command();
    let mut path = vec![Path::new(ours.get_program()).with_file_name("")];
    path.extend(env::split_paths(&env::var_os("PATH").unwrap()));
    let mut command = Command::new(program);
    command.envs(ours.get_envs().filter_map(|(name, value)| Some((name, value?))));
    command.env("PATH", env::join_paths(path).unwrap()).current_dir(teacher.path("clone"));
    command
}

#[test]
fn classroom_50_gets_its_result_in_whole_points() {
    if !has_tool("python3") {
        return;
    }
    let teacher = Teacher::with(&under("clone/", project(half_right())));
    let mut python = in_a_clone("python3", &teacher);
    python.arg(project_path("book/src/autograders/autograder.py"));
    let refusal = python.env_remove("CLASSROOM").output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&refusal).contains("CLASSROOM is not set"));

    let given = [
        ("CLASSROOM", "classroom", "cs"),
        ("ASSIGNMENT", "assignment", "week-4"),
        ("SUBMISSION_TAG", "submission", "submit/1"),
        ("COMMIT_URL", "commit", "https://example.org/commit"),
        ("RELEASE_URL", "release", "https://example.org/release"),
        ("REVIEW_URL", "review", "https://example.org/compare"),
        ("ASSIGNMENT_TYPE", "assignment_type", "individual"),
        ("OWNER", "owner", "student-a"),
    ];
    let output = python.envs(given.map(|(variable, _, value)| (variable, value))).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let result: Value = teacher.read("clone/result.json").parse().unwrap();
    for (_, key, value) in given.into_iter().chain([("", "schema", "classroom50/result/v1")]) {
        assert_eq!(result[key], value);
    }
    let (digits, twins) = (&result["tests"][0], &result["tests"][2]);
    assert_eq!([&digits["passed"], &twins["passed"]], [false, true]);
    assert_eq!([&digits["score"], &twins["score"], &twins["max-score"]], [0, 1, 1]);
    assert_eq!([&result["score"], &result["max-score"]], [1, 10]);
}
