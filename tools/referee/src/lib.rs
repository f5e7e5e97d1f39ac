//! Judges a learner's own game from outside: by what it draws, and by what it says of its state
//! after a script. So it does not matter how the program is built.

mod card_list;
mod drawing;
mod effort;
pub mod executable;
mod hints;
mod milestone;
mod mistake;
mod part;
mod picture;
mod play;
mod scoring;
mod source_span;
pub mod stop;
mod subject;
#[cfg(test)]
mod tests;
pub mod text;
pub mod verdict;
pub mod wrapping;

use set_by_step::stage::Error;

use self::effort::Effort;
use self::executable::Executable;
pub use self::milestone::Milestone;
pub use self::part::Part;
pub use self::source_span::SourceSpan;
use self::stop::Stop;
use self::subject::Subject;
use self::verdict::Verdict;

/// Says whether `program` has reached `milestone`. An error is a fault of this computer's.
pub fn referee(milestone: Milestone, program: &dyn Executable) -> Result<Verdict, Error> {
    judge(milestone, &program, Effort::Explain)
}

/// The same verdict, sooner, for when nobody will be shown a failure.
pub fn quick_referee(milestone: Milestone, program: &dyn Executable) -> Result<Verdict, Error> {
    judge(milestone, &program, Effort::Decide)
}

fn judge(milestone: Milestone, program: &dyn Subject, effort: Effort) -> Result<Verdict, Error> {
    let outcome = match milestone {
        Milestone::Encoding => card_list::judge(program),
        _ if milestone < Milestone::Picking => picture::judge(milestone, program, effort),
        _ => play::judge(milestone, program, effort),
    };
    // A program that stops the judging has passed no part.
    let stopped = |verdict| Verdict { checks: scoring::checks(milestone, |_| false), ..verdict };
    outcome.or_else(|stop: Stop| stop.into_verdict().map(stopped))
}
