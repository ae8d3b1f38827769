//! Typed views that are asked together: of one block, and in one request.

use std::sync::{Mutex, PoisonError};

use alloy::primitives::{Address, Bytes};
use alloy::sol_types::SolCall;
use serde_json::json;
use tokio::sync::OnceCell;

use super::{Call, Chain, ChainError, wire};

type Answer = Result<Bytes, ChainError>;

/// Whatever has been asked is sent when the first of its answers is awaited, so give them all to one `try_join!`.
pub struct Views<'a> {
    chain: &'a Chain,
    asked: Mutex<Vec<Call>>,
    answers: OnceCell<Result<Vec<Answer>, ChainError>>,
}

impl Chain {
    /// [`Chain::call`] with a typed function. An answer that does not decode was not observed.
    pub async fn view<C: SolCall>(&self, to: Address, call: &C, at: Option<u64>) -> Result<C::Return, ChainError> {
        required::<C>(to, self.call(&Call::new(to, call.abi_encode()), at).await)
    }

    /// Like [`Chain::view`] of the latest block, but `None` if the call reverts or there is no such function.
    pub async fn try_view<C: SolCall>(&self, to: Address, call: &C) -> Result<Option<C::Return>, ChainError> {
        optional::<C>(self.call(&Call::new(to, call.abi_encode()), None).await)
    }

    /// Views of the latest block.
    pub fn views(&self) -> Views<'_> {
        Views { chain: self, asked: Mutex::default(), answers: OnceCell::new() }
    }
}

impl Views<'_> {
    /// As [`Chain::view`].
    pub fn view<C: SolCall>(&self, to: Address, call: C) -> impl Future<Output = Result<C::Return, ChainError>> {
        let answer = self.ask(Call::new(to, call.abi_encode()));
        async move { required::<C>(to, answer.await) }
    }

    /// As [`Chain::try_view`].
    pub fn try_view<C: SolCall>(
        &self,
        to: Address,
        call: C,
    ) -> impl Future<Output = Result<Option<C::Return>, ChainError>> {
        let answer = self.ask(Call::new(to, call.abi_encode()));
        async move { optional::<C>(answer.await) }
    }

    fn ask(&self, call: Call) -> impl Future<Output = Answer> {
        let mut asked = self.asked.lock().unwrap_or_else(PoisonError::into_inner);
        let position = asked.len();
        asked.push(call.clone());
        async move {
            let answers = self.answers.get_or_init(|| Box::pin(self.send())).await;
            match answers.as_ref().map_err(Clone::clone)?.get(position) {
                Some(answer) => answer.clone(),
                // It was asked after the others had gone.
                None => Box::pin(self.chain.call(&call, None)).await,
            }
        }
    }

    async fn send(&self) -> Result<Vec<Answer>, ChainError> {
        let (method, block) = ("eth_call", self.chain.tag(None).await?);
        let asked = self.asked.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let requests = Vec::from_iter(asked.iter().map(|call| (method, json!([wire::call(call), block]))));
        Ok(self.chain.batch(&requests).await.into_iter().map(|answer| wire::parse(method, answer?)).collect())
    }
}

fn required<C: SolCall>(to: Address, answer: Answer) -> Result<C::Return, ChainError> {
    C::abi_decode_returns_validate(&answer?)
        .map_err(|error| ChainError::Unavailable(format!("{to} gave no valid answer to {}: {error}", C::SIGNATURE)))
}

fn optional<C: SolCall>(answer: Answer) -> Result<Option<C::Return>, ChainError> {
    match answer {
        Ok(answer) => Ok(C::abi_decode_returns_validate(&answer).ok()),
        Err(ChainError::Reverted(_)) => Ok(None),
        Err(error) => Err(error),
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use alloy::primitives::U256;

    use super::*;
    use crate::chain::testing::{CLOCK, REFUSER, deploy, refuse, through};

    alloy::sol! {
        function time() returns (uint256);
    }

    #[tokio::test]
    async fn views_are_of_one_block_and_each_has_its_own_answer() {
        let (own, asked) = (Chain::embedded(), Arc::new(Mutex::new(Vec::new())));
        let (clock, refuser, log) = (deploy(&own, CLOCK).await, deploy(&own, REFUSER).await, asked.clone());
        let chain = through(&own, move |request| {
            let mut log = log.lock().unwrap();
            log.push(request.method.to_owned());
            // Only the first view meets a limit, and has to be asked again.
            if log.len() == 3 { refuse(-32005, "over the plan") } else { request.forward() }
        });
        let (chain, now) = (chain.await, U256::from(own.head().await.unwrap().time));
        let views = chain.views();
        let (told, refused, absent, missed) = tokio::join!(
            views.view(clock, timeCall),
            views.try_view(refuser, timeCall),
            views.try_view(Address::ZERO, timeCall),
            views.view(refuser, timeCall),
        );
        assert_eq!((told, refused, absent), (Ok(now), Ok(None), Ok(None)));
        assert!(matches!(missed, Err(ChainError::Reverted(_))));
        assert_eq!(*asked.lock().unwrap(), [&["eth_chainId", "eth_blockNumber"][..], &["eth_call"; 5]].concat());
        assert_eq!(views.view(clock, timeCall).await, Ok(now), "one that comes late goes alone");
    }
}
