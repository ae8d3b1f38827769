//! JSON-RPC, to a chain that this process started or to URLs.

use std::sync::Arc;

use serde_json::{Value, json};

use super::complaint::{self, Complaint};
use super::embedded::Embedded;
use super::endpoint::{Answer, Failure, Request};
use super::error::ChainError;
use super::local::Local;
use super::remote::{self, Remote, Retry};

pub(super) const BATCH: usize = 20;

pub(super) enum Rpc {
    Embedded(Local, Arc<Embedded>),
    Anvil(Local),
    /// With its URLs as they were given.
    Remote(Remote, String),
}

impl Rpc {
    pub fn embedded(&self) -> Option<&Embedded> {
        match self {
            Self::Embedded(_, embedded) => Some(embedded),
            _ => None,
        }
    }

    /// Asks again while the failure is one that may pass.
    pub async fn request(&self, method: &'static str, params: Value) -> Answer {
        self.request_with((method, params), None, Complaint::may_pass).await
    }

    /// Only a node that has the block `witness` is believed. A chain that this process started is one node, which
    /// neither lags nor is busy.
    pub async fn request_with(&self, request: Request, witness: Option<u64>, retry: Retry) -> Answer {
        match self {
            Self::Embedded(_, embedded) => match embedded.answer(request.0, &request.1).await {
                Ok(answer) => answer.map_err(|error| own_failure(&error)),
                Err(why) => Err(unread(why)),
            },
            Self::Anvil(local) => local.execute(request.0, request.1).await.map_err(|error| own_failure(&error)),
            Self::Remote(remote, _) => Box::pin(remote.request(request, witness, retry)).await,
        }
    }

    /// An answer that is not worth a second attempt, from a method that few endpoints offer.
    pub async fn try_once(&self, method: &'static str, params: Value) -> Option<Value> {
        self.request_with((method, params), None, |_| false).await.ok()
    }

    /// Whether the endpoint has a method that takes no arguments.
    pub async fn supports(&self, method: &'static str) -> Result<bool, ChainError> {
        match self.request_with((method, json!([])), None, Complaint::is_outage).await {
            Ok(_) => Ok(true),
            Err(failure) if failure.complaint.is_outage() => Err(failure.into()),
            Err(_) => Ok(false),
        }
    }

    /// Whatever a batch leaves unobserved is asked again alone, with retries, until those run out for one request.
    pub async fn answers(&self, requests: &[Request]) -> Vec<Answer> {
        let (mut answers, mut outage) = (Vec::new(), None::<Failure>);
        for chunk in requests.chunks(BATCH) {
            let together = match self {
                Self::Remote(remote, _) if outage.is_none() => Box::pin(remote.batch(chunk)).await,
                _ => Vec::new(),
            };
            let mut together = together.into_iter();
            for (method, params) in chunk {
                let answer = match (together.next().filter(remote::is_result), &outage) {
                    (Some(answer), _) => answer,
                    (None, Some(failure)) => Err(failure.clone()),
                    (None, None) => self.request(method, params.clone()).await,
                };
                outage = outage.or_else(|| answer.as_ref().err().filter(|it| it.complaint.may_pass()).cloned());
                answers.push(answer);
            }
        }
        answers
    }
}

/// The `error` object of a chain that this process started.
pub(super) fn own_failure(error: &Value) -> Failure {
    Failure::new(Complaint::of(error), "the dev chain", &complaint::message(error))
}

/// A fork could not fetch what a request reads.
pub(super) fn unread(why: ChainError) -> Failure {
    Failure::new(Complaint::Down, "the dev chain", &why.to_string())
}
