//! Runs `class grade` on the open room, with the room's own judge and sandbox.

use std::ffi::OsString;
use std::path;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;
use set_by_step::stage::Error;
use set_by_step_class::files::cannot_read;
use set_by_step_class::judging::{Answer, Judge, Verdicts};
use set_by_step_command::command_line;
use set_by_step_command::marking::{self, Examiner};

use crate::workbench::room::state::Room;

/// A week of a large class. Past that, the verdicts are forgotten.
const MOST_VERDICTS: usize = 1000;

/// It keeps what the checks said, which a history does not, so that an adjustment waits for none.
#[derive(Clone, Default)]
pub struct Grader(Arc<Mutex<Verdicts>>);

struct RoomExaminer {
    judge: Arc<Judge>,
    known: Arc<Mutex<Verdicts>>,
}

impl Grader {
    /// What `class grade ROOM --week WEEK --json` prints, with more `flags`.
    pub fn marks(&self, room: &Room, week: usize, flags: &[OsString]) -> Result<Value, Error> {
        let folder = path::absolute(room.folder.path()).map_err(cannot_read(room.folder.path()))?;
        let words = [folder.into(), "--week".into(), week.to_string().into(), "--json".into()];
        let arguments = command_line::read(marking::command(), [&words, flags].concat())?;
        let make_examiner = |_| -> Result<Box<dyn Examiner>, Error> {
            let judge = room.workbench.toolchain.judge()?;
            Ok(Box::new(RoomExaminer { judge, known: Arc::clone(&self.0) }))
        };
        let json =
            marking::grade_quietly(&arguments.expect("--help is no flag of ours"), &make_examiner)?;
        Ok(serde_json::from_str(&json).expect("--json prints JSON"))
    }
}

impl Examiner for RoomExaminer {
    fn protection(&self) -> String {
        Examiner::protection(&*self.judge)
    }

    fn judge_all(&self, answers: &[&Answer], verdicts: &mut Verdicts) -> Result<(), Error> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() > MOST_VERDICTS {
            known.clear();
        }
        self.judge.judge_all(answers, &mut known)?;
        let fingerprints = answers.iter().map(|answer| answer.fingerprint());
        verdicts.extend(fingerprints.map(|key| (key, known[&key].clone())));
        Ok(())
    }

    fn remarks(&self, answer: &Answer) -> Result<Vec<String>, Error> {
        self.judge.clippy(answer)
    }
}
