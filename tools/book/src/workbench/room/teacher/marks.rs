//! A week's marks.

use std::sync::Arc;

use axum::Router;

use crate::workbench::room::state::Room;

/// Those of `marks-routes.d.ts`.
pub fn routes() -> Router<Arc<Room>> {
    Router::new()
}
