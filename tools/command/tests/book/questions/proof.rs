//! Holds what a question says against what the compiler and the rasterizer do.

use std::collections::BTreeMap;

use super::model::{Answer, Drawn, FilledQuestion, Picture, Question};
use crate::compiler::{self, Outcome, fingerprint};

/// The outcome of every program that some versions speak of.
pub struct Proof(BTreeMap<String, Outcome>);

impl Proof {
    pub fn of<'a>(versions: impl Iterator<Item = &'a FilledQuestion>) -> Proof {
        let programs = |version: &'a FilledQuestion| {
            let chosen = version.choices.iter().map(|choice| program(version, &choice.answer));
            chosen.chain(
                orders(version.lines.len()).into_iter().map(|order| in_order(version, &order)),
            )
        };
        Proof(compiler::outcomes(versions.flat_map(programs)))
    }

    /// Whether `answer` is true of `version`.
    pub fn holds(&self, version: &FilledQuestion, answer: &Answer) -> bool {
        match (answer, &self.0[&program(version, answer)]) {
            (Answer::Prints(line), Outcome::Ran { printed, .. }) => line == printed,
            (Answer::Panics, Outcome::Panicked) => true,
            (Answer::Refused(code), Outcome::Refused(codes)) => codes.contains(code),
            (Answer::Draws(ours), Outcome::Ran { picture, .. }) => {
                fingerprint(&ours.draw(1.0)) == *picture
            }
            (Answer::Change(..) | Answer::InOrder | Answer::TooEarly(_), outcome) => {
                reaches_goal(version, outcome)
            }
            _ => false,
        }
    }

    /// Every order of the lines in which the program prints its goal.
    pub fn working_orders(&self, version: &FilledQuestion) -> Vec<Vec<usize>> {
        let works = |order: &Vec<usize>| reaches_goal(version, &self.0[&in_order(version, order)]);
        orders(version.lines.len()).into_iter().filter(works).collect()
    }

    /// All that is wrong with a version.
    pub fn faults(&self, version: &FilledQuestion) -> Vec<String> {
        let mut faults = Vec::new();
        for (index, choice) in version.choices.iter().enumerate() {
            let (label, outcome) =
                (version.label(choice), &self.0[&program(version, &choice.answer)]);
            match (index, self.holds(version, &choice.answer), outcome) {
                (0, false, _) => {
                    faults.push(format!("the key is wrong: {label}. It is {outcome:?}"))
                }
                (0, true, Outcome::Refused(codes)) if codes.len() > 1 => {
                    faults.push(format!("the key gives only one of {codes:?}"));
                }
                (1.., true, _) => faults.push(format!("{label} is right too")),
                _ => {}
            }
        }
        let others = self.working_orders(version).into_iter().filter(|order| !order.is_sorted());
        faults.extend(others.map(|order| format!("the order {order:?} is right too")));
        faults
    }

    /// Fails unless so many versions of each question have no fault.
    pub fn assert_holds(&self, questions: &[Question], count: usize) {
        let mut report = String::new();
        for Question { id, versions, .. } in questions {
            for version in versions.iter().take(count) {
                for fault in self.faults(version) {
                    report += &format!("{id}: {fault}\n{}\n\n", version.code);
                }
            }
        }
        assert!(report.is_empty(), "{report}");
    }
}

/// Paper does not cut off what sticks out of a picture.
pub fn is_on_the_canvas(&(Drawn::Outline(rect) | Drawn::Card(_, rect)): &Drawn) -> bool {
    let fits = rect.right() <= Picture::SIZE.width && rect.bottom() <= Picture::SIZE.height;
    fits && rect.x >= 0.0 && rect.y >= 0.0
}

fn reaches_goal(version: &FilledQuestion, outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Ran { printed, .. } if Some(printed) == version.goal.as_ref())
}

/// The program that an answer is a claim about.
fn program(version: &FilledQuestion, answer: &Answer) -> String {
    let mut order: Vec<usize> = (0..version.lines.len()).collect();
    match answer {
        Answer::Change(old, new) => return version.code.replace(old, new),
        &Answer::TooEarly(line) => order.swap(line - 1, line),
        _ => {}
    }
    in_order(version, &order)
}

fn in_order(version: &FilledQuestion, order: &[usize]) -> String {
    let lines: Vec<&str> = order.iter().map(|&line| &*version.lines[line]).collect();
    version.code.replace(FilledQuestion::GAP, &lines.join("\n"))
}

/// Every order of so many lines.
fn orders(count: usize) -> Vec<Vec<usize>> {
    let Some(last) = count.checked_sub(1) else { return vec![Vec::new()] };
    let with_last = |order: Vec<usize>| {
        (0..count).map(move |at| [&order[..at], &[last], &order[at..]].concat())
    };
    orders(last).into_iter().flat_map(with_last).collect()
}
