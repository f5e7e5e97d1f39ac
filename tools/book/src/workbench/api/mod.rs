//! A learner's routes. `routes.d.ts` says what each one takes and gives.

mod files;
pub mod programs;
mod tasks;

use std::sync::Arc;

use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, Uri};
use axum::middleware::map_request;
use axum::routing::{get, get_service, post, put};
use axum::{Extension, Json, Router};
use serde_json::{Value, json};

use super::queue::{IsWanted, Lane};
use super::refusal::Reply;
use super::{Learner, Workbench, guards};

/// Puts the routes beside the book's `site`. They need the [`Learner`] as an extension.
pub fn beside(site: Router, workbench: Arc<Workbench>) -> Router {
    let routes = Router::new()
        .route("/state", get(tasks::state))
        .route("/file", get(files::read).put(files::save).delete(files::delete))
        .route("/scratch", post(files::scratch))
        .route("/compare", post(files::compare))
        .route("/download", get(files::download))
        .route("/format", post(programs::format))
        .route("/problems", post(programs::problems))
        .route("/build", post(programs::build))
        .route("/test", post(programs::test))
        .route("/accept", post(programs::accept))
        .route("/picture", put(programs::show_on_the_wall))
        .route("/check", post(tasks::check))
        .route("/hint", post(tasks::hint))
        .route("/reset", post(tasks::reset))
        .route("/catch-up", post(tasks::catch_up))
        .route("/answers", post(tasks::answer));
    let opener = site.clone().layer(map_request(ask_for_the_opener));
    site.route("/served.js", get_service(opener))
        .nest("/api", guards::around_an_api(routes).layer(Extension(workbench)))
}

/// Every page of the book loads `served.js`. Here, that is the script that opens the workbench.
async fn ask_for_the_opener(mut request: Request) -> Request {
    *request.uri_mut() = Uri::from_static("/workbench/open.js");
    request
}

/// Who is asking, and what they have to work with.
#[derive(Clone)]
pub struct Visit {
    workbench: Arc<Workbench>,
    learner: Arc<Learner>,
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
    async fn in_lane<T: Send + 'static>(
        &self,
        lane: Lane,
        work: impl FnOnce(&Visit, IsWanted) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        let visit = self.clone();
        let work = move |is_wanted: IsWanted| work(&visit, is_wanted);
        self.workbench.queues.run(lane, &self.learner.places, work).await
    }

    /// The same, for brief work on the learner's files.
    async fn with_files<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Learner) -> Reply<T> + Send + 'static,
    ) -> Reply<T> {
        self.in_lane(Lane::Files, |visit, _| work(&visit.learner)).await
    }
}

fn done(message: &str) -> Json<Value> {
    Json(json!({ "message": message }))
}
