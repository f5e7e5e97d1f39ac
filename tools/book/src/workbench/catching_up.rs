//! Which of the book's programs a room keeps back, since they are answers to what it asks.

use axum::http::StatusCode;
use set_by_step_class::project::caught_up::giving_away;
use set_by_step_class::tasks::Milestone;

use super::reply::{Refusal, Reply};
use super::state::Workbench;

impl Workbench {
    /// The milestones for which nobody may take the book's program yet.
    pub fn closed_milestones(&self) -> Vec<Milestone> {
        let Some(register) = self.register.as_ref().map(|it| it.read()) else { return Vec::new() };
        Milestone::all().filter(|&milestone| !register.may_catch_up(milestone)).collect()
    }

    /// Refuses to hand over the book's program at `checkpoint` in any way, if it is kept back.
    pub fn may_take(&self, checkpoint: &str) -> Reply<()> {
        match self.closed_milestones().into_iter().find(|&it| giving_away(checkpoint, it).is_some())
        {
            None => Ok(()),
            Some(closed) => Err(Refusal(
                StatusCode::FORBIDDEN,
                format!(
                    "Your teacher has not opened the book's program for step {} yet.",
                    closed.step()
                ),
            )),
        }
    }
}
