//! What every route of a learner's is given.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::StatusCode;
use axum::http::request::Parts;

use crate::workbench::learner::Learner;
use crate::workbench::queue::{IsWanted, Lane};
use crate::workbench::reply::Reply;
use crate::workbench::state::Workbench;

/// Who is asking, and what they have to work with.
#[derive(Clone)]
pub struct Visit {
    pub workbench: Arc<Workbench>,
    pub learner: Arc<Learner>,
}

impl<S: Sync> FromRequestParts<S> for Visit {
    type Rejection = StatusCode;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Visit, Self::Rejection> {
        let both = parts.extensions.remove().zip(parts.extensions.remove());
        let (workbench, learner) = both.ok_or(StatusCode::FORBIDDEN)?;
        Ok(Visit { workbench, learner })
    }
}

impl Visit {
    /// Does `work` on a thread, when the learner's turn in `lane` has come.
    pub async fn in_lane<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(&Visit, IsWanted) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let visit = self.clone();
        let work = move |is_wanted: IsWanted| work(&visit, is_wanted);
        self.workbench.queues.run(lane, &self.learner.quotas, work).await
    }

    /// The same, for brief work on the learner's files.
    pub async fn with_files<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Learner) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        self.in_lane(Lane::Files, |visit, _| work(&visit.learner)).await
    }
}
