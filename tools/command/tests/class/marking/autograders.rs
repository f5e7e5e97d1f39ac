//! The scripts that the book gives for Classroom 50 and GitHub.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use tinyjson::JsonValue;

use super::teacher::Teacher;
use super::uploads::{DIGITS, half_right, project, under};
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

fn numbers<const N: usize>(values: [&JsonValue; N]) -> [f64; N] {
    values.map(|value| *value.get::<f64>().unwrap())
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

    let text = teacher.read("clone/result.json");
    let result: JsonValue = text.parse().unwrap();
    for (_, key, value) in given.into_iter().chain([("", "schema", "classroom50/result/v1")]) {
        assert_eq!(result[key], value.to_owned().into());
    }
    let (digits, twins) = (&result["tests"][0], &result["tests"][2]);
    assert_eq!([&digits["passed"], &twins["passed"]], [&false.into(), &true.into()]);
    assert_eq!(numbers([&digits["score"], &twins["score"], &twins["max-score"]]), [0.0, 1.0, 1.0]);
    assert!(text.contains("\"score\": 1, \"max-score\": 10, \"tests\""), "{text}");
}

#[test]
fn the_workflow_hands_github_classroom_the_points() {
    if !has_tool("jq") {
        return;
    }
    let workflow = fs::read_to_string(project_path("book/src/classroom.yml")).unwrap();
    let lines = workflow.lines().skip_while(|line| line.trim() != "run: |").skip(1);
    let script: Vec<&str> = lines.map_while(|line| line.strip_prefix("          ")).collect();
    let script =
        script.join("\n") + "\ncut -d= -f2- \"$GITHUB_OUTPUT\" | jq -R '@base64d | fromjson'";

    let teacher = Teacher::with(&under("clone/", project(half_right())));
    let mut bash = in_a_clone("bash", &teacher);
    bash.args(["-e", "-c", &script]).env("TASKS", "step4a,step4c");
    bash.env("RUNNER_TEMP", teacher.path("")).env("GITHUB_OUTPUT", teacher.path("output"));
    let output = bash.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let result: JsonValue = String::from_utf8(output.stdout).unwrap().parse().unwrap();
    assert_eq!(
        [&result["status"], &result["tests"][0]["name"]],
        [&"fail".to_owned().into(), &DIGITS.to_owned().into()]
    );
    let scores = [&result["max_score"], &result["tests"][0]["score"], &result["tests"][1]["score"]];
    assert_eq!(scores.map(|score| *score.get::<f64>().unwrap()), [2.0, 0.0, 1.0]);
}
