//! Says how a run went wrong, in words that a student can act on.

use std::time::Duration;

use super::SourceSpan;
use super::process::{Ending, MOST_OUTPUT, MOST_PROCESSES, most_memory};
use set_by_step_referee::text::{first_lines, tidy_path};
use set_by_step_referee::verdict::{Status, Verdict};

/// The verdict on a program that ended before its time.
pub fn of_ending(ending: Ending, time_limit: Duration) -> Verdict {
    let stopped = |why: String| format!("It was stopped {why}. Look for a loop with no end.");
    let (status, detail) = match ending {
        Ending::Exited(_) => {
            (Status::EarlyExit, "The program exited before the checks ended.".into())
        }
        Ending::Crashed => {
            (Status::Crash, "The program crashed. Does a function call itself for ever?".into())
        }
        Ending::OutOfTime => (Status::Timeout, stopped(format!("after {time_limit:?}"))),
        Ending::TooMuchMemory => {
            (Status::TooMuchMemory, stopped(format!("for using more than {} MB", most_memory())))
        }
        Ending::TooMuchOutput => (
            Status::TooMuchOutput,
            format!(
                "It was stopped for printing more than {MOST_OUTPUT} MB. Take out any `dbg!` and \
                 `println!`.\nIf it then runs out of time, it has a loop with no end."
            ),
        ),
        Ending::TooMuchWritten => {
            (Status::TooMuchOutput, stopped("for writing too much to files".into()))
        }
        Ending::TooManyProcesses => (
            Status::NotAllowed,
            format!("It was stopped for starting more than {MOST_PROCESSES} processes."),
        ),
    };
    Verdict::new(status, detail)
}

/// Tells a check that failed from a `todo!`, and both from any other panic. `place` is a file and
/// a line.
pub fn of_panic(place: &str, message: &str) -> Verdict {
    let place = tidy_path(place);
    let theirs = SourceSpan::of_line(&place).filter(SourceSpan::is_the_students);
    let (status, detail) = match message.strip_prefix("not yet implemented") {
        Some(task) => (Status::Unfinished, format!("There is a todo!() at {place}{task}")),
        None if place.starts_with("checks/") => (Status::Wrong, message.to_owned()),
        None if theirs.is_some() => (Status::Panic, format!("It panicked at {place}: {message}")),
        None => (Status::Panic, format!("It panicked in a function that it called: {message}")),
    };
    Verdict { place: theirs, ..Verdict::new(status, first_lines(&detail, 20)) }
}

/// Adds what the answer printed, if anything, under the `heading`.
pub fn add_printed(verdict: &mut Verdict, heading: &str, printed: &str) {
    if !printed.trim().is_empty() {
        verdict.detail += &format!("\n\n{heading}\n{}", first_lines(printed, 20));
    }
}

/// Adds a `warning` of the compiler's, if it may explain the verdict.
pub fn add_warning(verdict: &mut Verdict, warning: Option<String>) {
    let is_a_mystery = !matches!(verdict.status, Status::Pass | Status::Unfinished);
    if let Some(warning) = warning.filter(|_| is_a_mystery) {
        verdict.detail +=
            &format!("\n\nThe compiler has a warning that may explain it:\n{warning}");
    }
}

#[cfg(test)]
mod tests {
    use super::{Status, of_panic};

    #[test]
    fn a_panic_is_placed_alike_on_every_system() {
        for place in
            ["exercises/a.rs:7", "checks/../exercises/a.rs:7", r"checks\..\exercises\a.rs:7"]
        {
            let verdict = of_panic(place, "oh");
            assert_eq!(verdict.status, Status::Panic);
            assert_eq!(verdict.detail, "It panicked at exercises/a.rs:7: oh");
            assert_eq!(
                verdict.place.map(|at| (at.file, at.line)),
                Some(("exercises/a.rs".into(), 7))
            );
        }
        assert_eq!(of_panic(r"checks\kit/calls.rs:40", "oh").status, Status::Wrong);
    }
}
