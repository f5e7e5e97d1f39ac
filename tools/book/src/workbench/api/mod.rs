//! A learner's routes. `pages/routes.d.ts` says what each one takes and gives.

mod files;
mod history;
pub mod programs;
mod state;
mod tasks;
mod visit;

use std::sync::Arc;

use axum::extract::Request;
use axum::http::Uri;
use axum::middleware::map_request;
use axum::routing::{get, get_service, post, put};
use axum::{Extension, Router};

use super::guards;
use super::state::Workbench;

/// Puts the routes beside the book's `site`. They need the `Learner` as an extension.
pub fn beside(site: Router, workbench: Arc<Workbench>) -> Router {
    let routes = Router::new()
        .route("/state", get(state::state))
        .route("/file", get(files::read).put(files::save).delete(files::delete))
        .route("/scratch", post(files::scratch))
        .route("/compare", post(files::compare))
        .route("/download", get(files::download))
        .route("/history", get(history::timeline))
        .route("/changes", get(history::changes))
        .route("/restore", post(history::restore))
        .route("/set-aside", post(history::set_aside))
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
    with_the_opener(site).nest("/api", guards::around_an_api(routes).layer(Extension(workbench)))
}

/// Every page of the book loads `served.js`. Here, that is the script that opens the workbench.
pub fn with_the_opener(site: Router) -> Router {
    let opener = site.clone().layer(map_request(ask_for_the_opener));
    site.route("/served.js", get_service(opener))
}

async fn ask_for_the_opener(mut request: Request) -> Request {
    *request.uri_mut() = Uri::from_static("/workbench/open.js");
    request
}
