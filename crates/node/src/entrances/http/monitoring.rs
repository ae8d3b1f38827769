//! `/metrics` and `/readyz`. They tell of the cell's money and its troubles, so they are not for everyone.

use axum::Extension;
use axum::extract::State;
use axum::http::StatusCode;
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::reply;
use crate::entrances::auth::Visitor;
use crate::maintenance::{metrics, triage};
use crate::{Catalog, NodeError};

fn denial(catalog: &Catalog, visitor: &Visitor) -> Option<Response> {
    let is_open = catalog.cell().config().runtime.http.public_metrics == Some(true) || visitor.caller.may_monitor();
    let reason = "this needs an API key with the scope monitor, or operator visibility";
    (!is_open).then(|| reply::refusal(StatusCode::FORBIDDEN, "permission", reason))
}

pub async fn metrics(State(catalog): State<Catalog>, visitor: Extension<Visitor>) -> Result<Response, NodeError> {
    if let Some(denial) = denial(&catalog, &visitor) {
        return Ok(denial);
    }
    Ok(([(CONTENT_TYPE, metrics::CONTENT_TYPE)], Box::pin(metrics::render(catalog.cell())).await?).into_response())
}

pub async fn readiness(State(catalog): State<Catalog>, visitor: Extension<Visitor>) -> Response {
    if let Some(denial) = denial(&catalog, &visitor) {
        return denial;
    }
    let (cell, survey) = (catalog.cell(), Box::pin(triage::survey(catalog.cell())).await);
    let ready = survey.is_ready(cell);
    let status = if ready { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE };
    reply::private(status, &json!({ "ready": ready, "obstacles": survey.obstacles(cell) }))
}
