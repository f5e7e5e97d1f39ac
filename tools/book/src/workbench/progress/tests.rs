//! Lessons, minute by minute.

use set_by_step_class::judging::Check;

use super::*;
use crate::workbench::toolchain::problems::Level;

const GAME: &str = "src/main.rs";
const EXERCISE: &str = "exercises/step1a_grid.rs";
const WEEK: Time = 7 * 24 * 60;

/// Its times are in minutes.
#[derive(Default)]
struct Student(Progress);

impl Student {
    fn checks(&mut self, minute: Time, task: &str, status: Status, failing: Option<&str>) {
        let mut verdict = Verdict::new(status, String::new());
        verdict.checks.extend(failing.map(|name| Check { name: name.into(), passed: false }));
        self.0.checked(task, GAME, &verdict, minute * MINUTE);
    }

    fn fails(&mut self, minute: Time, check: &str) {
        self.checks(minute, "game1", Status::Wrong, Some(check));
    }

    fn builds(&mut self, minute: Time, root: &str, error: Option<&str>) {
        let error = error.map(|message| Problem {
            level: Level::Error,
            code: String::new(),
            message: message.to_owned(),
            rendered: String::new(),
            advice: None,
            link: None,
            place: None,
        });
        self.0.compiled(root, error.as_slice(), minute * MINUTE);
    }

    /// For how many minutes, and after how many checks.
    fn stuck(&self, minute: Time) -> Option<(Time, u32)> {
        self.0.stuck(minute * MINUTE).map(|(trouble, seconds)| (seconds / MINUTE, trouble.tries))
    }

    fn mistake(&self, minute: Time) -> Option<&str> {
        self.0.mistake(minute * MINUTE).map(|trouble| &*trouble.words)
    }
}

#[test]
fn the_clock_runs_while_the_same_check_fails() {
    let mut ann = Student::default();
    ann.fails(0, "rows");
    ann.checks(4, "game1", Status::CompileError, None);
    ann.builds(6, GAME, None);
    ann.fails(8, "rows");
    assert_eq!([ann.stuck(9), ann.stuck(10)], [None, Some((10, 3))]);
    ann.fails(11, "corners");
    assert_eq!([ann.stuck(20), ann.stuck(21)], [None, Some((10, 1))]);
    ann.checks(22, "game2", Status::Wrong, Some("corners"));
    assert_eq!(ann.stuck(23), None);
    ann.checks(31, "game2", Status::Pass, None);
    assert_eq!((ann.stuck(35), ann.mistake(35)), (None, None));
}

#[test]
fn last_weeks_failure_is_not_counted() {
    let mut ann = Student::default();
    ann.fails(0, "rows");
    ann.fails(15, "rows");
    assert_eq!((ann.stuck(35), ann.mistake(35)), (None, None), "she has gone");
    ann.builds(WEEK, GAME, None);
    assert_eq!((ann.stuck(WEEK + 5), ann.mistake(WEEK + 5)), (None, None));
    ann.fails(WEEK + 5, "rows");
    assert_eq!([ann.stuck(WEEK + 14), ann.stuck(WEEK + 15)], [None, Some((10, 1))]);
}

#[test]
fn time_at_another_program_is_not_counted() {
    let mut ann = Student::default();
    ann.fails(0, "rows");
    ann.builds(4, EXERCISE, None);
    assert_eq!((ann.stuck(15), ann.mistake(15)), (None, None));
    ann.0.worked_on("src/deck.rs", 19 * MINUTE);
    ann.builds(19, GAME, None);
    assert_eq!([ann.stuck(24), ann.stuck(25)], [None, Some((10, 1))]);
    assert_eq!(ann.0.file.as_deref(), Some("src/deck.rs"));
}

#[test]
fn one_compile_error_is_seen_with_no_check_and_through_half_typed_lines() {
    let mut ann = Student::default();
    ann.builds(0, GAME, Some("moved"));
    assert_eq!(ann.stuck(10), Some((10, 0)));
    ann.builds(10, GAME, Some("expected `;`"));
    ann.builds(11, GAME, Some("moved"));
    ann.checks(12, "game1", Status::CompileError, None);
    assert_eq!((ann.stuck(12), ann.mistake(12)), (Some((12, 1)), Some("moved")));
    ann.builds(13, GAME, None);
    assert_eq!((ann.stuck(13), ann.mistake(13)), (None, None));
    ann.builds(14, GAME, Some("moved"));
    assert_eq!(ann.stuck(15), None);
}

#[test]
fn whoever_mends_one_error_after_another_is_not_stuck() {
    let mut ann = Student::default();
    for minute in 0..100 {
        ann.builds(minute, GAME, Some(&format!("error {minute}")));
        assert_eq!(ann.stuck(minute + 1), None);
    }
    assert_eq!(ann.0.troubles.len(), MOST_TROUBLES);
}

#[test]
fn what_an_earlier_release_stored_keeps_its_answers_and_its_file() {
    let stored = r#"{"statuses":{"game1":"wrong"},"answers":{"moved-card":2},"file":"src/main.rs",
        "failing":{"task":"game1","check":"rows","summary":"No.","since":60,"tries":3},"active":6000}"#;
    let ann = Student(serde_json::from_str(stored).unwrap());
    assert_eq!((ann.0.answers["moved-card"], ann.0.file.as_deref()), (2, Some(GAME)));
    assert!(ann.0.is_here(6060) && ann.stuck(101).is_none());
}
