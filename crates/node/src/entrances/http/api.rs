//! `/api`: each capability as a path.

use axum::Extension;
use axum::body::Bytes;
use axum::extract::{Path, Query, State};
use axum::http::header::ALLOW;
use axum::http::{HeaderMap, Method, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::{Map, Value, json};

use super::openapi;
use super::reply::{self, refusal};
use crate::entrances::auth::Visitor;
use crate::{Action, Catalog, Mode};

type Parameters = Query<Map<String, Value>>;

pub async fn capabilities(Extension(Visitor { caller, via }): Extension<Visitor>) -> Response {
    let listed = Catalog::descriptors().filter(|descriptor| descriptor.is_listed_for(&caller)).map(|descriptor| {
        let mut entry = json!(descriptor);
        entry["modes"] = json!(descriptor.modes(&caller));
        entry
    });
    let listing = json!({
        "caller": { "id": caller.id, "level": caller.level, "visibility": caller.visibility, "via": via },
        "capabilities": listed.collect::<Vec<_>>(),
    });
    reply::private(StatusCode::OK, &listing)
}

pub async fn description(visitor: Extension<Visitor>) -> Response {
    reply::private(StatusCode::OK, &openapi::document(&visitor.caller))
}

pub async fn capability(
    State(catalog): State<Catalog>,
    Extension(visitor): Extension<Visitor>,
    Path(name): Path<String>,
    Query(mut query): Parameters,
    method: Method,
    headers: HeaderMap,
    body: Bytes,
) -> Response {
    let Some(descriptor) = Catalog::find(&name) else {
        return refusal(StatusCode::NOT_FOUND, "input", "no such capability; /api/capabilities lists them");
    };
    let (mode, is_read) = (query.shift_remove("mode"), descriptor.action == Action::Read);
    let input = match method {
        Method::GET if is_read => Value::Object(query),
        Method::POST if !reply::is_json(&headers) => {
            return refusal(StatusCode::UNSUPPORTED_MEDIA_TYPE, "input", "send Content-Type: application/json");
        }
        Method::POST if body.trim_ascii().is_empty() => json!({}),
        Method::POST => match serde_json::from_slice(body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body)) {
            Ok(input) => input,
            Err(error) => return refusal(StatusCode::BAD_REQUEST, "input", &format!("the body is not JSON: {error}")),
        },
        _ => {
            let allowed = if is_read { "GET, POST" } else { "POST" };
            let refused = refusal(StatusCode::METHOD_NOT_ALLOWED, "input", &format!("{name} takes {allowed}"));
            return ([(ALLOW, allowed)], refused).into_response();
        }
    };
    let Ok(mode) = mode.map_or(Ok(Mode::Act), serde_json::from_value) else {
        return refusal(StatusCode::BAD_REQUEST, "input", "mode is simulate, build or act");
    };
    catalog.invoke(&visitor.caller, &name, mode, input).await.into_response()
}

pub async fn job(catalog: State<Catalog>, visitor: Extension<Visitor>, Path(id): Path<String>) -> Response {
    catalog.invoke(&visitor.caller, "job_status", Mode::Act, json!({ "jobId": id })).await.into_response()
}

pub async fn operation(catalog: State<Catalog>, visitor: Extension<Visitor>, Path(id): Path<String>) -> Response {
    catalog.invoke(&visitor.caller, "operation_status", Mode::Act, json!({ "operationId": id })).await.into_response()
}

pub async fn decisions(catalog: State<Catalog>, visitor: Extension<Visitor>, Query(query): Parameters) -> Response {
    catalog.invoke(&visitor.caller, "decision_list", Mode::Act, Value::Object(query)).await.into_response()
}
