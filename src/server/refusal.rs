use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use crate::requests;

/// A request that is not served: its status, and the cause for the person who sent it.
pub(super) struct Refusal(pub(super) StatusCode, pub(super) String);

impl From<requests::Refusal> for Refusal {
    fn from(refusal: requests::Refusal) -> Refusal {
        match refusal {
            requests::Refusal::Gone(why) => Refusal(StatusCode::NOT_FOUND, why),
            requests::Refusal::Unfit(why) => Refusal(StatusCode::UNPROCESSABLE_ENTITY, why),
        }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, Json(json!({ "error": self.1 }))).into_response()
    }
}
