//! Runs compiled checks, reads the records that `checks/runner.rs` prints, and makes a verdict of them.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use super::build_folder::BuildFolder;
use super::failure;
use super::process::{Ending, Outcome};
use set_by_step_referee::stop::Stop;
use set_by_step_referee::text::first_lines;
use set_by_step_referee::verdict::{Check, Status, Verdict};

const RECORD: char = '\u{1E}';
const UNIT: char = '\u{1F}';

/// Runs the program `checker`, whose checks have these `names`.
pub fn run(build: &BuildFolder, names: &[String]) -> Result<Verdict, Stop> {
    // The standard library keys its hashes from the system's randomness.
    let secret = |_| format!("{:016x}", RandomState::new().hash_one(()));
    let secrets: Vec<String> = names.iter().map(secret).collect();
    let (outcome, picture) =
        build.run("checker", &[], &secrets.join("\n"), Some("difference.png"))?;

    let mut verdict = verdict(names, &secrets, &outcome);
    verdict.picture = picture.filter(|png| !verdict.is_pass() && png.starts_with(b"\x89PNG"));
    Ok(verdict)
}

/// The verdict on a run of the checks with these `names`. A check has passed only if its secret
/// has come back.
fn verdict(names: &[String], secrets: &[String], outcome: &Outcome) -> Verdict {
    let passed: Vec<bool> = secrets.iter().map(|secret| outcome.stdout.contains(secret)).collect();
    let checks = by_parts(names, &passed);
    let Some(first) = passed.iter().position(|&passed| !passed) else {
        return Verdict { checks, ..Verdict::new(Status::Pass, String::new()) };
    };

    let after_the_last_pass = match first.checked_sub(1) {
        Some(last) => outcome.stdout.split_once(&secrets[last]).unwrap_or_default().1,
        None => &outcome.stdout,
    };
    let mut verdict = first_failure(after_the_last_pass, outcome.ending, outcome.time_allowed);
    verdict.detail = format!("Checking that {}.\n{}", in_words(&names[first]), verdict.detail);
    if names.iter().all(|name| part_of(name).is_some()) {
        let standing = |part: &Check| {
            format!("{} {}", part.name, if part.passed { "passes" } else { "does not" })
        };
        let parts: Vec<String> = checks.iter().map(standing).collect();
        verdict.detail += &format!("\n\nSo far, {}.", parts.join(", "));
    }
    Verdict { checks, ..verdict }
}

/// Follows the `output` of a check up to its failure, and keeps what its last call printed.
fn first_failure(output: &str, ending: Ending, limit: Duration) -> Verdict {
    let (mut call, mut printed) = ("", String::new());
    let mut verdict = failure::of_ending(ending, limit);
    for piece in output.split(RECORD) {
        match piece.split(UNIT).collect::<Vec<&str>>()[..] {
            ["calling", next] => (call, printed) = (next, String::new()),
            ["failed", place, message, panicking_call] => {
                (verdict, call) = (failure::of_panic(place, message), panicking_call);
                break;
            }
            ["flooded", _] => verdict = failure::of_ending(Ending::TooMuchOutput, limit),
            _ => printed += piece,
        }
    }
    if !call.is_empty() && verdict.status != Status::Unfinished {
        verdict.detail +=
            &format!("\nThe call was {}.", first_lines(call.trim_end_matches(','), 1));
    }
    failure::add_printed(&mut verdict, "In that call, it printed:", &printed);
    verdict
}

/// An entry for each check. Those whose names start alike, as `part_1_`, share one.
fn by_parts(names: &[String], passed: &[bool]) -> Vec<Check> {
    let mut checks: Vec<Check> = Vec::new();
    for (name, &passed) in names.iter().zip(passed) {
        let name = part_of(name).map_or(in_words(name), |part| format!("part {part}"));
        match checks.iter_mut().find(|check| check.name == name) {
            Some(part) => part.passed &= passed,
            None => checks.push(Check { name, passed }),
        }
    }
    checks
}

fn part_of(name: &str) -> Option<u32> {
    name.strip_prefix("part_")?.split('_').next()?.parse().ok()
}

/// A function's name, as a phrase. One that is a phrase already stays as it is.
fn in_words(name: &str) -> String {
    if name.contains(' ') { name.to_owned() } else { name.replace('_', " ") }
}
