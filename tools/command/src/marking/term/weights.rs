//! `--weights`: what each kind of sheet counts for, and the grade that follows.

use std::path::{Path, PathBuf};

use set_by_step::stage::Error;

use super::sheet::{Outcome, Sheet};
use set_by_step_game::words::listed;

/// Some sheets whose points are added up, and what their share counts for.
struct Part {
    weight: f64,
    /// Their places among all the sheets.
    sheets: Vec<usize>,
}

/// The parts of the term's grade. Each sheet is in one.
pub struct Weights(Vec<Part>);

impl Weights {
    /// Reads a list such as `week=40,test=60`. With none, every point counts alike.
    pub fn read(list: Option<&str>, paths: &[PathBuf]) -> Result<Weights, Error> {
        let all = 0..paths.len();
        let Some(list) = list else {
            return Ok(Weights(vec![Part { weight: 1.0, sheets: all.collect() }]));
        };
        let mut parts = Vec::new();
        for entry in list.split(',').map(str::trim).filter(|entry| !entry.is_empty()) {
            let refuse =
                |why: &str| Error::usage(format!("--weights cannot have {entry:?}: {why}."));
            let (start, number) = entry.split_once('=').unwrap_or_default();
            let weight = number.trim().trim_end_matches('%').parse().ok();
            let weight = weight.filter(|it| (0.0..=1000.0).contains(it)).ok_or_else(|| {
                refuse("expected the start of a name and a number from 0 to 1000, as in test=60")
            })?;
            let sheets: Vec<usize> = all.clone().filter(|&at| fits(&paths[at], start)).collect();
            if sheets.is_empty() {
                return Err(refuse(
                    "no sheet's name begins so. Name one, or leave that weight out",
                ));
            }
            parts.push(Part { weight, sheets });
        }
        for (at, path) in paths.iter().enumerate() {
            let count = match parts.iter().filter(|part| part.sheets.contains(&at)).count() {
                0 => "no weight",
                1 => continue,
                _ => "more than one weight",
            };
            return Err(Error::usage(format!(
                "{count} fits {}. Its name has to begin with just one of those in --weights.",
                path.display()
            )));
        }
        if parts.iter().all(|part| part.weight == 0.0) {
            return Err(Error::usage("--weights leaves nothing to count. Make one more than 0."));
        }
        Ok(Weights(parts))
    }

    /// A student's grade, from 0 to 1, or the reason why they have none.
    pub fn share(&self, sheets: &[Sheet], outcomes: &[Outcome]) -> Result<f64, &'static str> {
        let (mut earned, mut weights) = (0.0, 0.0);
        for part in self.0.iter().filter(|part| part.weight > 0.0) {
            let (mut points, mut possible) = (0.0, 0.0);
            for &at in &part.sheets {
                match outcomes[at] {
                    Outcome::Unmarked | Outcome::Unlisted => return Err("a mark is missing"),
                    Outcome::Excused => continue,
                    outcome => points += outcome.points().unwrap_or_default().number(),
                }
                possible += sheets[at].possible.number();
            }
            // Leaving a weight out of the sum shares it among the others.
            if possible > 0.0 {
                earned += part.weight * points / possible;
                weights += part.weight;
            }
        }
        if weights > 0.0 { Ok(earned / weights) } else { Err("they are excused from everything") }
    }

    /// A sentence that shows how the weights were read.
    pub fn summary(&self, sheets: &[Sheet]) -> String {
        let sum: f64 = self.0.iter().map(|part| part.weight).sum();
        let part = |part: &Part| {
            let names: Vec<String> =
                part.sheets.iter().map(|&at| sheets[at].name.clone()).collect();
            format!("{}% for {}", super::percent(part.weight / sum), listed(&names))
        };
        format!("The grade is {}.", self.0.iter().map(part).collect::<Vec<_>>().join("; "))
    }
}

/// Whether the file's name begins with `start`. For `week1/marks.csv`, its folder's does instead.
fn fits(path: &Path, start: &str) -> bool {
    let is_marks = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("marks"));
    let name = path.parent().filter(|_| is_marks).and_then(Path::file_name).or(path.file_name());
    let name = name.unwrap_or_default().display().to_string().to_lowercase();
    name.starts_with(&start.trim().to_lowercase())
}
