//! A progress bar on standard error.

use std::time::{Duration, Instant};

use console::Term;
use set_by_step::stage::io;

/// Shows nothing for quick work. In a terminal it redraws one line; in a log it adds a line
/// now and then.
pub struct Progress {
    noun: &'static str,
    total: u64,
    terminal: Term,
    next_report: Instant,
}

impl Progress {
    /// A bar for `total` things, called `noun` in the plural.
    pub fn new(total: u64, noun: &'static str) -> Progress {
        let next_report = Instant::now() + Duration::from_millis(500);
        Progress { noun, total, terminal: Term::stderr(), next_report }
    }

    /// Reports that `done` of them are finished. It is cheap to call often.
    pub fn show(&mut self, done: u64) {
        const WIDTH: usize = 30;
        if Instant::now() < self.next_report {
            return;
        }
        let bar = "#".repeat((WIDTH as f64 * done as f64 / self.total as f64) as usize);
        let line = format!("[{bar:-<WIDTH$}] {done} of {} {}", self.total, self.noun);
        let pause = if self.terminal.is_term() {
            let _ = self.terminal.write_str(&format!("\r{line}"));
            Duration::from_millis(100)
        } else {
            io::remark(&line);
            Duration::from_secs(5)
        };
        self.next_report = Instant::now() + pause;
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.terminal.is_term() {
            let _ = self.terminal.clear_line();
        }
    }
}
