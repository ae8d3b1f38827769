//! Keeping the inbox: what triage finds and the node cannot mend becomes a notice, which a webhook is told of.

use std::time::Duration;

use foga_chain::standards::encoding::name_of;
use foga_chain::web;
use serde_json::json;
use tokio_util::sync::CancellationToken;
use url::Url;

use super::triage::{self, Item, Urgency};
use crate::store::{NewNotice, Notice};
use crate::{Cell, NodeError};

/// Such a URL is its own password, so it is kept out of the configuration.
const WEBHOOK_VARIABLE: &str = "FOGA_WEBHOOK_URL";
const WEBHOOK_TIMEOUT: Duration = Duration::from_secs(10);
const POSTS_AT_ONCE: u32 = 20;
const INTERVAL: Duration = Duration::from_secs(60);

/// The matters that the last review found.
const FOUND_FACT: &str = "inbox.found";
/// What the watchers mend, or what passes by itself. It needs a person only if the next review still finds it.
const PASSING: [&str; 7] = ["chain", "runner", "heartbeat", "deadline", "credit", "escrow", "interrupted"];

pub struct Webhook {
    url: Url,
    client: reqwest::Client,
}

impl Webhook {
    pub fn from_environment() -> Result<Option<Self>, NodeError> {
        let url = std::env::var_os(WEBHOOK_VARIABLE).filter(|url| !url.is_empty());
        url.map(|url| Self::at(&url.to_string_lossy())).transpose()
    }

    pub(super) fn at(url: &str) -> Result<Self, NodeError> {
        let invalid = || NodeError::Invalid(format!("{WEBHOOK_VARIABLE} is not an http or https URL"));
        let url = Url::parse(url).ok().filter(|url| ["http", "https"].contains(&url.scheme())).ok_or_else(invalid)?;
        let client = web::client([url.as_str()]).timeout(WEBHOOK_TIMEOUT).redirect(reqwest::redirect::Policy::none());
        Ok(Self { client: client.build().map_err(|error| NodeError::Invalid(error.to_string()))?, url })
    }

    async fn post(&self, cell: &Cell, notice: &Notice) -> Result<(), String> {
        let config = cell.config();
        let body = json!({
            "schema": "foga.notice/1",
            "cell": config.name,
            "account": config.identity.account,
            "text": format!("{} ({}): {}. Remedy: {}", config.name, name_of(&notice.urgency), notice.what, notice.remedy),
            "notice": notice,
        });
        match self.client.post(self.url.clone()).json(&body).send().await {
            Ok(response) if response.status().is_success() => Ok(()),
            Ok(response) => Err(format!("it answered {}", response.status())),
            Err(error) => Err(error.without_url().to_string()),
        }
    }
}

/// Attends to the inbox once a minute, until stopped.
pub async fn keep(cell: &Cell, stop: &CancellationToken) {
    while !stop.is_cancelled() {
        let round = async { attend(cell, Webhook::from_environment()?.as_ref()).await };
        if let Some(Err(error)) = stop.run_until_cancelled(Box::pin(round)).await {
            tracing::warn!("the inbox could not be brought up to date: {error}");
        }
        stop.run_until_cancelled(tokio::time::sleep(INTERVAL)).await;
    }
}

/// Brings the inbox up to date, and hands the webhook what it has not yet taken.
pub async fn attend(cell: &Cell, webhook: Option<&Webhook>) -> Result<(), NodeError> {
    review(cell).await?;
    let Some(webhook) = webhook else { return Ok(()) };
    for notice in cell.store.unsent_notices(POSTS_AT_ONCE)? {
        // Marked only afterwards, so a crash in between repeats a notice and loses none.
        match webhook.post(cell, &notice).await {
            Ok(()) => cell.store.mark_sent(notice.id)?,
            Err(cause) => {
                tracing::warn!("the webhook did not take notice {}, and will be asked again: {cause}", notice.id);
                break;
            }
        }
    }
    Ok(())
}

async fn review(cell: &Cell) -> Result<(), NodeError> {
    let triage::Survey { mut items, is_whole } = triage::survey(cell).await;
    items.retain(|item| item.urgency != Urgency::Note);
    let matter = |item: &Item| format!("{}:{}:{}", item.id, item.subject, name_of(&item.urgency));
    let earlier: Vec<String> = cell.store.fact(FOUND_FACT)?.unwrap_or_default();
    let found: Vec<_> = items.iter().map(matter).collect();
    for (item, matter) in items.iter().zip(&found) {
        if !PASSING.contains(&item.id.as_str()) || earlier.contains(matter) {
            let Item { id: kind, urgency, gist: what, remedy, .. } = item;
            cell.store.open_notice(&NewNotice { matter, kind, urgency: *urgency, what, remedy })?;
        }
    }
    if is_whole {
        cell.store.resolve_notices(&found)?;
    }
    if found == earlier { Ok(()) } else { cell.store.set_fact(FOUND_FACT, &found) }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Mutex};

    use axum::http::StatusCode;
    use serde_json::Value;

    use super::*;
    use crate::testing::{FINNEY, Habitat, act, mint};

    /// A webhook that turns its first request away, and the bodies that it was sent.
    async fn flaky_webhook() -> (Webhook, Arc<Mutex<Vec<Value>>>) {
        let bodies = Arc::new(Mutex::new(Vec::new()));
        let seen = bodies.clone();
        let take = move |axum::Json(body): axum::Json<Value>| {
            let mut seen = seen.lock().unwrap();
            seen.push(body);
            std::future::ready(if seen.len() == 1 { StatusCode::BAD_GATEWAY } else { StatusCode::NO_CONTENT })
        };
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let webhook = Webhook::at(&format!("http://{}", listener.local_addr().unwrap())).unwrap();
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(take)).into_future());
        (webhook, bodies)
    }

    #[tokio::test]
    async fn a_notice_is_posted_until_it_is_taken_and_is_marked_when_seen_and_when_resolved() {
        let (habitat, (webhook, bodies)) = (Habitat::new().await, flaky_webhook().await);
        let catalog = habitat.cell("A", |_| ()).await;
        let round = async || {
            attend(catalog.cell(), Some(&webhook)).await.unwrap();
            let notices = act(&catalog, "inbox_list", json!({ "all": true })).await["notices"].take();
            let marks = |notice: &Value| ["sentAt", "seenAt", "resolvedAt"].map(|mark| !notice[mark].is_null());
            (notices.as_array().unwrap().iter().map(marks).collect::<Vec<_>>(), bodies.lock().unwrap().len())
        };
        assert_eq!(round().await, (vec![], 0));

        act(&catalog, "guardian_suspend", json!({ "reason": "a drill" })).await;
        assert_eq!(round().await, (vec![[false; 3]], 1));
        assert_eq!(round().await, (vec![[true, false, false]], 2));
        assert_eq!(bodies.lock().unwrap()[1]["notice"]["kind"], "suspension");

        act(&catalog, "inbox_mark", json!({ "id": 1 })).await;
        assert_eq!(round().await, (vec![[true, true, false]], 2));
        assert_eq!(act(&catalog, "inbox_list", json!({})).await["notices"], json!([]));
        act(&catalog, "guardian_resume", json!({ "reason": "it is over" })).await;
        assert_eq!(round().await, (vec![[true; 3]], 2));
    }

    #[tokio::test]
    async fn what_the_watchers_may_mend_waits_a_round_and_no_notice_quotes_a_file() {
        let habitat = Habitat::new().await;
        let catalog = habitat.cell("A", |_| ()).await;
        let mut tender = mint(0, FINNEY);
        (tender["submitIn"], tender["settleIn"]) = (json!(60), json!(120));
        act(&catalog, "tender_mint", tender).await;
        habitat.chain.wait_until(habitat.chain.head().await.unwrap().time + 600).await.unwrap();
        std::fs::write(habitat.folder.path().join("A.json"), r#"{ "schema": "s3cret" }"#).unwrap();

        for kinds in [vec!["configuration"], vec!["escrow", "configuration"]] {
            attend(catalog.cell(), None).await.unwrap();
            let notices = catalog.cell().store.notices_before(i64::MAX, true).unwrap().items;
            assert_eq!(notices.iter().map(|notice| &notice.kind).collect::<Vec<_>>(), kinds);
            assert!(!json!(notices).to_string().contains("s3cret"));
        }
    }
}
