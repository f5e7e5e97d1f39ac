//! Judges a milestone of part two: compiles the learner's library, and then its checks as a program.

use super::build_folder::BuildFolder;
use super::compiling::{Diagnostics, STANDS_ALONE};
use super::{TimeLimit, check_records, failure};
use crate::files::{File, file};
use crate::tasks::{Milestone, pixel_checks};
use set_by_step_referee::stop::Stop;
use set_by_step_referee::verdict::{Status, Verdict};
use set_by_step_referee::wrapping;

/// As `cargo run` builds the learner's package.
const PROFILE: [&str; 2] = ["-Copt-level=1", "-Coverflow-checks=on"];
/// How many times the limit all the checks may take. They draw dozens of games, each for the first
/// time, which a right program may do slowly. One call has no longer than usual.
const LONGER: u32 = 6;
/// The one file of the checks that names the learner's code.
const SIGNATURES: &str = "checks/signatures.rs";
/// The errors of a crate that is not there.
const UNRESOLVED: [&str; 3] = ["E0432", "E0433", "E0463"];
/// The part that counts only once another passes.
const EARLIER: &str = "earlier_milestones";

pub fn judge(build: &BuildFolder, milestone: Milestone, files: &[File]) -> Result<Verdict, Stop> {
    let root = milestone.program().root();
    let arguments = [&root, "--crate-type=rlib", STANDS_ALONE, PROFILE[0], PROFILE[1]];
    let diagnostics = build.compile("pixels", files, &arguments)?;
    if let Some(verdict) = diagnostics.verdict() {
        return Ok(of_another_crate(&diagnostics).unwrap_or(verdict));
    }
    let parts = pixel_checks::parts(milestone.id());
    let mut checks = pixel_checks::program(milestone.id(), &parts);
    // In the sandbox, the compiler sees only its own folder.
    checks.push(file("libpixels.rlib", build.read("pixels", "libpixels.rlib")?));
    compile_checks(build, checks)?;

    let names: Vec<String> = parts.iter().map(|part| part.name.clone()).collect();
    let in_all = build.time_limit.in_all * LONGER;
    let patient = BuildFolder { time_limit: TimeLimit { in_all, ..build.time_limit }, ..*build };
    let mut verdict = check_records::run(&patient, &names)?;
    verdict.part = verdict.checks.iter().find(|one| !one.passed).map(|one| one.name.clone());
    if let Some(earlier) = parts.iter().find(|part| part.function == EARLIER)
        && verdict.checks.iter().all(|check| !check.passed || check.name == earlier.name)
    {
        verdict.checks.retain(|check| check.name != earlier.name);
    }
    verdict.detail = textwrap::fill(&verdict.detail, wrapping::options(76).break_words(false));
    failure::add_warning(&mut verdict, diagnostics.telling_warning());
    Ok(verdict)
}

/// The verdict on a library that uses one of the crates that are only for `main.rs`.
fn of_another_crate(diagnostics: &Diagnostics) -> Option<Verdict> {
    let mut unresolved = diagnostics.iter().filter(|one| UNRESOLVED.contains(&one.code.as_str()));
    unresolved.find_map(|error| {
        let is_named = |name: &&str| error.words.contains(&format!("`{name}`"));
        let (name, place) = (["minifb", "rand"].into_iter().find(is_named)?, error.place.clone()?);
        let detail = format!(
            "The library uses {name}, at {}:{}.\nminifb and rand belong in main.rs. The checks and \
             the book's pages compile the\nlibrary with no other crate, so have main.rs hand it \
             what it needs.",
            place.file, place.line
        );
        Some(Verdict { place: Some(place), ..Verdict::new(Status::CompileError, detail) })
    })
}

/// Compiles the checks, without each use of the learner's library that does not fit it.
fn compile_checks(build: &BuildFolder, mut checks: Vec<File>) -> Result<(), Stop> {
    let harness = build.compiler.harness_flag()?;
    let theirs = "--extern=pixels=libpixels.rlib";
    let arguments = [pixel_checks::ROOT, theirs, &harness, "-Awarnings", PROFILE[0], PROFILE[1]];
    loop {
        let diagnostics = build.compile("checker", &checks, &arguments)?;
        let Some(error) = diagnostics.first_error() else { return Ok(()) };
        let signatures = checks.iter_mut().find(|(path, _)| path.as_os_str() == SIGNATURES);
        let (_, signatures) = signatures.expect("the command carries it");
        let fewer = without_misfits(&String::from_utf8_lossy(signatures), &diagnostics);
        if fewer.as_bytes() == signatures {
            let detail = format!("Your library compiles, but the checks cannot use it.\n\n{error}");
            return Err(Verdict::new(Status::CompileError, detail).into());
        }
        *signatures = fewer.into_bytes();
    }
}

/// `signatures`, with `lacking!` in the place of each `theirs!` that has an error in it.
fn without_misfits(signatures: &str, diagnostics: &Diagnostics) -> String {
    let mut lines: Vec<String> = signatures.lines().map(str::to_owned).collect();
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error);
    for place in errors.filter_map(|error| error.place.as_ref()) {
        let opens_one =
            |line: &&mut String| line.contains("theirs!(") || line.contains("lacking!(");
        let opening = lines.iter_mut().take(place.line).rfind(opens_one);
        if let Some(line) = opening.filter(|_| place.file == SIGNATURES) {
            *line = line.replace("theirs!(", "lacking!(");
        }
    }
    lines.join("\n") + "\n"
}

/// The last of `milestones` that the library passes, with its verdict. Each takes a build, so they
/// are tried in order, up to one of which it passes no part.
pub fn furthest_passed(
    build: &BuildFolder,
    milestones: &[Milestone],
    files: &[File],
) -> Result<Option<(Milestone, Verdict)>, Stop> {
    let mut furthest = None;
    for &milestone in milestones {
        let verdict = judge(build, milestone, files)?;
        if verdict.is_pass() {
            furthest = Some((milestone, verdict));
        } else if verdict.share() == 0.0 || verdict.status == Status::Timeout {
            break;
        }
    }
    Ok(furthest)
}
