//! The program that is being judged, as the referee meets it: a script goes in, and sights come out.

use set_by_step::stage::Seed;
use set_by_step::stage::probe::{self, Sight};

use crate::executable::Executable;
use crate::mistake::Mistake;
use crate::stop::Stop;
use crate::text::first_lines;
use crate::verdict::Verdict;

/// The most drawing calls in one picture. We draw them all again, outside any limit of time.
const MOST_CALLS: usize = 50_000;

/// A learner's program. The referee's own tests put one in its place that needs no compiler.
pub trait Subject: Sync {
    /// Plays `script` from the start, and gives a sight wherever it asks for one.
    fn sights(&self, seed: Seed, script: &str) -> Result<Vec<Sight>, Stop>;

    /// The last of those.
    fn sight(&self, seed: Seed, script: &str) -> Result<Sight, Stop> {
        self.sights(seed, script)?.pop().ok_or_else(not_on_the_stage)
    }
}

impl Subject for &dyn Executable {
    fn sights(&self, seed: Seed, script: &str) -> Result<Vec<Sight>, Stop> {
        const FILE: &str = "sights.probe";
        let arguments = ["--seed", &seed.to_string(), "--script", "-", "--probe", FILE];
        let run = self.run(&arguments, script, Some(FILE))?;
        if run.code != 0 {
            // What the learner prints comes first, and the stage's own sentence last.
            return Err(stopped(run.stderr.lines().last().unwrap_or("nothing")));
        }
        let sights = run.file.as_deref().and_then(probe::read).ok_or_else(not_on_the_stage)?;
        if sights.iter().any(|sight| sight.calls.len() > MOST_CALLS) {
            let detail = format!("One picture takes more than {MOST_CALLS} drawing calls.");
            return Err(Mistake::new("The program draws too much.", detail).into());
        }
        Ok(sights)
    }
}

impl From<Mistake> for Stop {
    fn from(mistake: Mistake) -> Stop {
        Verdict::from(mistake).into()
    }
}

/// Why judging stops when the program has ended with this `error`.
pub fn stopped(error: &str) -> Stop {
    // A probe plays each line as a script of its own, so the line's number says nothing.
    let sentence = error.split_once("line 1: ").map_or(error, |(_, sentence)| sentence);
    let detail = format!("The program stopped with an error: {}", first_lines(sentence, 1));
    Mistake::new("The program stops with an error.", detail).into()
}

/// Why judging stops when the program has not given the sights that were asked for.
pub fn not_on_the_stage() -> Stop {
    let detail = "The check got no picture or description from your program. Does `main` call \
                  `stage::show` or `stage::play`? If it does, the program may be drawing far too much.";
    Mistake::new("The program shows nothing.", detail).into()
}
