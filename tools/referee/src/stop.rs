//! Whose fault it is when judging ends early.

use set_by_step::stage::Error;

use crate::verdict::Verdict;

/// Why judging can go no further.
pub enum Stop {
    /// The answer is at fault.
    Verdict(Verdict),
    /// This computer is.
    Machine(Error),
}

impl Stop {
    /// The verdict, unless the fault is this computer's.
    pub fn into_verdict(self) -> Result<Verdict, Error> {
        match self {
            Stop::Verdict(verdict) => Ok(verdict),
            Stop::Machine(error) => Err(error),
        }
    }
}

impl From<Verdict> for Stop {
    fn from(verdict: Verdict) -> Stop {
        Stop::Verdict(verdict)
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Stop {
        Stop::Machine(error)
    }
}
