//! Runs one exercise's checks for `set-by-step class`, and reports on standard output.
//!
//! Among what the answer prints are records: fields parted by `UNIT`, between two of `RECORD`.
//! An answer could print a record too. So the judge sends a secret for each check, which is read
//! before any of the answer runs, and is given back only when that check has passed.

use std::fmt::{Arguments, Display};
use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, mem, panic, process};

use set_by_step::raster::Difference;

use crate::kit::{LISTENER, Listener};

const RECORD: char = '\u{1E}';
const UNIT: &str = "\u{1F}";

/// So many calls of each check are reported as they happen, in case one never returns. To report
/// them all would take longer than to check them.
const CALLS_REPORTED: usize = 200;
/// After those, one is reported now and then, so that the judge can tell many calls from one that
/// has no end.
const PULSE: Duration = Duration::from_millis(100);
/// How much of what one call prints is kept, in bytes.
const KEPT: usize = 2_000;
/// How much one call may print, in bytes.
const FLOOD: usize = 10_000_000;

/// What is known of the check that is running.
#[derive(Default)]
struct State {
    calls: usize,
    last_pulse: Option<Instant>,
    /// How many bytes the latest call has printed, and those that have not been passed on.
    printed: usize,
    held: String,
    /// The place and the message of the latest panic.
    panic: [String; 2],
    panicking_call: String,
    an_earlier_check_failed: bool,
}

static STATE: Mutex<Option<State>> = Mutex::new(None);

fn with_state<T>(work: impl FnOnce(&mut State) -> T) -> T {
    let mut state: MutexGuard<_> = STATE.lock().unwrap_or_else(PoisonError::into_inner);
    work(state.get_or_insert_default())
}

/// Runs every check, whether or not the one before has passed.
pub fn run(checks: &[fn()]) {
    let secrets = io::read_to_string(io::stdin()).unwrap_or_default();
    LISTENER.get_or_init(|| &Reporter);
    panic::set_hook(Box::new(|info| {
        let place = info.location().map(|at| format!("{}:{}", at.file(), at.line()));
        let literal = info.payload().downcast_ref::<&str>().copied();
        let message = literal.or(info.payload().downcast_ref::<String>().map(String::as_str));
        let panic = [place.unwrap_or_default(), message.unwrap_or_default().to_owned()];
        with_state(|state| state.panic = panic);
    }));

    for (check, secret) in checks.iter().zip(secrets.lines()) {
        let has_passed = panic::catch_unwind(check).is_ok();
        let state = with_state(mem::take);
        if has_passed {
            report(&["passed", secret]);
        } else {
            write(&state.held);
            report(&["failed", &state.panic[0], &state.panic[1], &state.panicking_call]);
        }
        let has_failed = state.an_earlier_check_failed || !has_passed;
        with_state(|state| state.an_earlier_check_failed = has_failed);
    }
}

/// Takes what the answer prints. Only the failing call's is wanted, so most is never written.
pub fn print(text: Arguments) {
    let text = text.to_string();
    with_state(|state| {
        if state.printed < KEPT {
            state.held.extend(text.chars().take(KEPT));
            if state.calls <= CALLS_REPORTED {
                write(&mem::take(&mut state.held));
            }
        }
        state.printed += text.len();
        if state.printed > FLOOD {
            write(&state.held);
            report(&["flooded", ""]);
            process::exit(1);
        }
    });
}

struct Reporter;

impl Listener for Reporter {
    fn is_about_to_call(&self, call: &dyn Display) {
        let calls = with_state(|state| {
            state.held.clear();
            (state.calls, state.printed) = (state.calls + 1, 0);
            state.calls
        });
        if calls <= CALLS_REPORTED {
            report(&["calling", &call.to_string()]);
        } else if with_state(|state| state.last_pulse.is_none_or(|last| last.elapsed() > PULSE)) {
            with_state(|state| state.last_pulse = Some(Instant::now()));
            report(&["calling", ""]);
        }
    }

    fn has_panicked_in(&self, call: &dyn Display) {
        let call = call.to_string();
        with_state(|state| state.panicking_call = call);
    }

    fn has_found(&self, difference: &Difference) {
        if !with_state(|state| state.an_earlier_check_failed) {
            let _ = fs::write("difference.png", difference.picture().to_png());
        }
    }
}

fn report(fields: &[&str]) {
    write(&format!("{RECORD}{}{RECORD}", fields.join(UNIT)));
}

fn write(text: &str) {
    let mut output = io::stdout().lock();
    let _ = output.write_all(text.as_bytes()).and_then(|()| output.flush());
}
