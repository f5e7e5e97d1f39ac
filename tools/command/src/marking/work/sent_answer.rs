//! An answer as it was handed in. A student may have sent several to one task.

use set_by_step_class::judging::{Answer, Verdict, Verdicts};

/// An answer, and the file that it was read from.
pub struct SentAnswer {
    pub path: String,
    pub answer: Answer,
}

impl SentAnswer {
    /// Whether it is a program that has been judged, and has passed its milestone.
    pub fn earns_a_milestone(&self, verdicts: &Verdicts) -> bool {
        self.answer.task.milestone().is_some()
            && verdicts.get(&self.answer.fingerprint()).is_some_and(Verdict::is_pass)
    }
}

/// Every version of the answer to one task, or why they cannot be had. There may be none.
pub type Found = Result<Vec<SentAnswer>, String>;
