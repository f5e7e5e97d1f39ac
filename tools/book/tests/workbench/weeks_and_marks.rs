//! What the tests of a history need of a teacher: to set a week, and to mark it.

use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use set_by_step::stage::Error;
use set_by_step_class::history;
use set_by_step_class::judging::{Answer, Status, Verdict, Verdicts};
use set_by_step_class::tasks::{Catalogue, ExerciseForm};
use set_by_step_command::command_line;
use set_by_step_command::marking::{self, Examiner};

use crate::client::Client;
use crate::server::Home;

/// Our solution to the exercise with this `id`.
pub fn solution(id: &str) -> String {
    Catalogue::ours().find(id).unwrap().exercise().unwrap().text(ExerciseForm::Solved).to_string()
}

/// Changes the present week, and leaves whatever `changes` does not name.
pub fn change_the_week(teacher: &Client, changes: Value) {
    let weeks = teacher.get("weeks").ok();
    let mut week = weeks["weeks"].as_array().unwrap().last().unwrap().clone();
    (week["due"], week["revision"]) = (week["due"]["typed"].clone(), weeks["revision"].clone());
    week.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    teacher.post("weeks", week).ok();
}

/// Moves the week's deadline to this second, and waits until that has passed.
pub fn let_the_deadline_pass(teacher: &Client) {
    let now = teacher.get("weeks").ok()["now"].clone();
    let day_and_time: Vec<&str> = now.as_str().unwrap().split(' ').skip(1).take(2).collect();
    change_the_week(teacher, json!({ "due": day_and_time.join(" ") }));
    let deadline = history::now();
    while history::now() <= deadline {
        thread::sleep(Duration::from_millis(20));
    }
}

/// Runs `class grade` on the room. Gives the tasks that each student has earned.
pub fn marks(home: &Home) -> Vec<Vec<String>> {
    let arguments = [home.path("room"), "--json".into()];
    let arguments = command_line::read(marking::command(), arguments).unwrap().unwrap();
    let mut printed = String::new();
    let mut print = |text: &str| {
        printed += text;
        Ok(())
    };
    marking::grade(&arguments, &|_| Ok(Box::new(ByReading)), &mut print).unwrap();
    let earned = |student: &Value| {
        let tasks = student["tasks"].as_array().unwrap().iter();
        let earned = tasks.filter(|task| task["points"] == task["points_possible"]);
        earned.map(|task| task["id"].as_str().unwrap().to_owned()).collect()
    };
    let marks: Value = serde_json::from_str(&printed).unwrap();
    marks["students"].as_array().unwrap().iter().map(earned).collect()
}

/// Passes an exercise that begins with our solution, as the real judge would, and compiles nothing.
struct ByReading;

impl Examiner for ByReading {
    fn protection(&self) -> String {
        "Nothing is run.".to_owned()
    }

    fn judge_all(&self, answers: &[&Answer], verdicts: &mut Verdicts) -> Result<(), Error> {
        for answer in answers {
            let is_solved = answer.task.exercise().is_some()
                && answer.files.as_ref().is_ok_and(|files| {
                    files[0].1.starts_with(solution(answer.task.id()).as_bytes())
                });
            let status = if is_solved { Status::Pass } else { Status::CompileError };
            verdicts.insert(answer.fingerprint(), Verdict::new(status, String::new()));
        }
        Ok(())
    }

    fn remarks(&self, _: &Answer) -> Result<Vec<String>, Error> {
        Ok(Vec::new())
    }
}
