//! Notices answers that are ours or a classmate's, once names, spacing and comments are set aside.
//!
//! A match is for the teacher to judge, and changes no mark.

use std::collections::{BTreeMap, HashSet};

use super::code_fingerprint::CodeFingerprint;
use super::marks::{Mark, Row};
use super::scheme::{Points, Scheme};
use set_by_step_class::files::{self, File};
use set_by_step_class::judging::Answer;
use set_by_step_class::project::caught_up;
use set_by_step_class::tasks::{ExerciseForm, Task};

/// An answer with fewer tokens of its own, about eight lines, is one that anybody might write.
/// A token is the student's own if the handout has no run of tokens like the one that it starts.
const FEWEST_TOKENS: usize = 60;
/// A program is the book's but for trifles if it differs by at most this share of what its step adds.
const TRIFLES: f64 = 0.25;
/// The most classmates that a note names.
const MOST_NAMED: usize = 5;

/// Adds a note to a row for each answer that matches ours or another row's. There is a row for
/// each hand-in: `labels` says whose it is, and `caught_up` has their record of catch-ups.
pub fn note(rows: &mut [Row], labels: &[String], caught_up: &[String], scheme: &Scheme) {
    for (column, item) in scheme.items.iter().enumerate() {
        let (task, id, ours) = (item.task, item.task.id(), Ours::of(item.task));
        let mut authors: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
        for (place, row) in rows.iter_mut().enumerate() {
            let mark = row.results[column].mark.as_ref().ok().filter(|mark| counts(task, mark));
            let Some(fingerprint) = mark.and_then(|mark| CodeFingerprint::of(&mark.files)) else {
                continue;
            };
            let is_long = ours.is_long(&fingerprint);
            let similarity = ours.similarity(&fingerprint, task).filter(|_| is_long);
            let catch_up =
                task.milestone().and_then(|it| caught_up::giving_away(&caught_up[place], it));
            row.matches.extend(match (similarity, catch_up) {
                (Some(similarity), Some(name)) => {
                    Some(format!("{id} {similarity}, and came by catch-up {name}"))
                }
                (Some(similarity), None) => Some(format!("{id} {similarity}")),
                (None, Some(name)) => Some(format!("{id} may owe something to catch-up {name}")),
                (None, None) => None,
            });
            if is_long && similarity.is_none() {
                authors.entry(fingerprint.digest()).or_default().push(place);
            }
        }
        for places in authors.values().filter(|places| places.len() > 1) {
            for &place in places {
                let others = places.iter().filter(|&&other| other != place).take(MOST_NAMED);
                let mut names: Vec<String> = others.map(|&other| labels[other].clone()).collect();
                let more = places.len() - 1 - names.len();
                names.extend((more > 0).then(|| format!("{more} more")));
                rows[place].matches.push(format!("{id} matches that of {}", names.join(" and ")));
            }
        }
    }
}

/// A program that earns nothing may well be the book's at another step, from `class catch-up`.
fn counts(task: Task, mark: &Mark) -> bool {
    task.exercise().is_some() || mark.verdict.is_pass() || mark.points > Points::default()
}

/// What a task starts from, and our solutions to it.
struct Ours {
    handout: CodeFingerprint,
    solutions: Vec<CodeFingerprint>,
}

impl Ours {
    /// A milestone starts from the book's program at the step before. Students who have the book's
    /// program at any step have not copied from one another.
    fn of(task: Task) -> Ours {
        let fingerprint = |files: Vec<File>| CodeFingerprint::of(&files).unwrap_or_default();
        match task {
            Task::Milestone(milestone) => {
                let program = milestone.program();
                let at_step = |step: usize| {
                    let files = files::within(program.package().as_ref(), &program.at_step(step));
                    fingerprint(Answer::from_files(task, &files).files.unwrap_or_default())
                };
                let solutions = (milestone.step()..=program.last_step()).map(at_step).collect();
                Ours { handout: at_step(milestone.step() - 1), solutions }
            }
            Task::Exercise(exercise) => {
                let files = |version| Answer::of(exercise, version).files.unwrap_or_default();
                let [handout, solution] =
                    [ExerciseForm::Unsolved, ExerciseForm::Solved].map(files).map(fingerprint);
                Ours { handout, solutions: vec![solution] }
            }
        }
    }

    fn is_long(&self, answer: &CodeFingerprint) -> bool {
        let handed_out: HashSet<&[u64]> = self.handout.runs().collect();
        answer.runs().filter(|run| !handed_out.contains(run)).count() >= FEWEST_TOKENS
    }

    fn similarity(&self, answer: &CodeFingerprint, task: Task) -> Option<&'static str> {
        let is_ours = self.solutions.iter().any(|one| one.digest() == answer.digest());
        if task.exercise().is_some() {
            return is_ours.then_some("matches our solution");
        } else if is_ours {
            return Some("matches the book's program");
        }
        let most = TRIFLES * self.handout.distance(&self.solutions[0]) as f64;
        let is_near = self.solutions.iter().any(|one| one.distance(answer) as f64 <= most);
        is_near.then_some("matches the book's program but for trifles")
    }
}
