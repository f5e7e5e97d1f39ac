//! What a room tells a student: their weeks, their marks and their teacher's comments.
//! `pages/workbench/room/routes.d.ts` has the JSON.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use set_by_step_class::history;
use set_by_step_command::room::{Student, Week};

use super::comments::{CommentId, Comments};
use super::released;
use super::state::Room;
use crate::workbench::guards;
use crate::workbench::learner::Learner;
use crate::workbench::queue::Lane;
use crate::workbench::reply::{Refusal, Reply, done};

type InRoom = State<Arc<Room>>;
type Asker = Extension<Arc<Learner>>;

#[derive(Deserialize)]
struct Which {
    comment: CommentId,
}

#[derive(Deserialize)]
struct Read {
    comments: Vec<CommentId>,
}

/// They need the `Learner` as an extension.
pub fn routes(room: Arc<Room>) -> Router {
    let routes = Router::new()
        .route("/api/room", get(news))
        .route("/api/commented", get(commented))
        .route("/api/comments-read", post(mark_as_read));
    guards::around(routes.with_state(room))
}

async fn news(State(room): InRoom, Extension(learner): Asker) -> Reply {
    let reading = with_files(room, learner, |room, learner| {
        let register = room.register();
        let gone = || Refusal::new(StatusCode::NOT_FOUND, "You are no longer in this room.");
        let student = register.student(&learner.id).ok_or_else(gone)?;
        let weeks = register.weeks.iter().map(|week| week_for(student, week, history::now()));
        // Damaged comments must not hide a deadline.
        let comments = Comments::of(room, learner).all();
        Ok(Json(json!({
            "name": register.name_of(student),
            "weeks": weeks.collect::<Vec<_>>(),
            "marks": released::of(room, &learner.id)?,
            "hasDamagedComments": comments.is_err(),
            "comments": comments.unwrap_or_default(),
        })))
    });
    reading.await
}

fn week_for(student: &Student, week: &Week, now: history::Time) -> Value {
    let deadline = week.deadline_for(student);
    let accepted = week.exceptions.get(&student.id).and_then(|it| it.accepted.as_ref());
    let accepted = accepted.filter(|it| deadline.is_some_and(|due| due.time < it.time));
    json!({
        "number": week.number,
        "tasks": week.tasks,
        "due": deadline.map(|deadline| &deadline.words),
        "isOver": deadline.is_some_and(|deadline| deadline.time < now),
        "hasMoreTime": deadline != week.deadline(),
        "acceptedUntil": accepted.map(|accepted| &accepted.words),
        "isExcused": week.excuses(student),
    })
}

async fn commented(
    State(room): InRoom,
    Extension(learner): Asker,
    Query(Which { comment }): Query<Which>,
) -> Reply {
    let text =
        with_files(room, learner, move |room, learner| Comments::of(room, learner).file(comment));
    Ok(Json(json!({ "text": text.await? })))
}

async fn mark_as_read(
    State(room): InRoom,
    Extension(learner): Asker,
    Json(Read { comments }): Json<Read>,
) -> Reply {
    with_files(room, learner, move |room, learner| Comments::of(room, learner).read(&comments))
        .await?;
    Ok(done("Your teacher can see that you have read them."))
}

async fn with_files<T: Send + 'static>(
    room: Arc<Room>,
    learner: Arc<Learner>,
    work: impl FnOnce(&Room, &Learner) -> Reply<T> + Send + 'static,
) -> Reply<T> {
    let both = (Arc::clone(&room), Arc::clone(&learner));
    room.workbench.queues.run(Lane::Files, &learner.quotas, move |_| work(&both.0, &both.1)).await
}
