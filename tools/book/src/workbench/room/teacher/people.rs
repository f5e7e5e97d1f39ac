//! The students, and their links.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::json;

use super::{InRoom, Whose, in_lane, nobody};
use crate::workbench::queue::Lane;
use crate::workbench::reply::Reply;
use crate::workbench::room::links::Holder;
use crate::workbench::room::state::Room;

/// Those of `people-routes.d.ts`.
pub fn routes() -> Router<Arc<Room>> {
    Router::new().route("/links", get(links).post(replace_a_link))
}

async fn links(State(room): InRoom) -> Reply {
    let slips = room.folder.people().iter().map(|person| {
        let link = room.links.of(&Holder::Student(person.folder()));
        json!({ "id": link.id, "name": person.label(), "path": link.path() })
    });
    Ok(Json(json!({ "links": slips.collect::<Vec<_>>() })))
}

async fn replace_a_link(State(room): InRoom, Json(Whose { student }): Json<Whose>) -> Reply {
    let replacing = in_lane(room, Lane::Files, move |room, _| {
        let mut holders = room.folder.people().iter().map(|one| Holder::Student(one.folder()));
        let holder = match student.as_str() {
            "teacher" => Holder::Teacher,
            id => holders.find(|holder| room.links.of(holder).id == id).ok_or_else(nobody)?,
        };
        Ok(Json(json!({ "path": room.links.replace(&holder)?.path() })))
    });
    replacing.await
}
