//! What a route answers, and how it says no.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use set_by_step::stage::Error;

/// A status, and a sentence for the page to show.
#[derive(Debug)]
pub struct Refusal(pub StatusCode, pub String);

/// What a route gives.
pub type Reply<T = Json<Value>> = Result<T, Refusal>;

/// The answer of a route that has nothing to give but a sentence.
pub fn done(message: &str) -> Json<Value> {
    Json(json!({ "message": message }))
}

impl Refusal {
    pub fn new(status: StatusCode, sentence: &str) -> Refusal {
        Refusal(status, sentence.to_owned())
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Refusal {
        let status = match error.exit_status() {
            1 => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        };
        // The command's sentences follow "error: ". One that starts with a name keeps its spelling.
        let mut sentence = error.to_string();
        let first_word = sentence.split(' ').next().unwrap_or_default();
        let is_a_name =
            first_word.starts_with("rust") || !first_word.chars().all(char::is_alphabetic);
        if let Some(first_letter) = sentence.get_mut(..1).filter(|_| !is_a_name) {
            first_letter.make_ascii_uppercase();
        }
        Refusal(status, sentence)
    }
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Refusal {
        Error::failed(format!("{error:#}")).into()
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": self.1 }))).into_response()
    }
}
