//! The reviewer's transactions: each stored before it is sent, sent once, and paid for within the day's cap.

use alloy::primitives::U256;
use alloy::signers::local::PrivateKeySigner;
use foga_chain::kernel::{Crash, Kernel, KernelError, Operation, Outcome, State, Store};
use foga_chain::standards::encoding::shorten;
use foga_chain::{Call, ChainError};
use jiff::{SignedDuration, Timestamp};

use super::seat::Act;
use super::{Halt, Steps};

/// How often an act may pass its estimate and then fail, as it does when another member is quicker.
const TRIES: u32 = 3;
/// An operation that a crash left in flight is among the latest, since they are sent one at a time.
const LATEST: u32 = 16;

pub struct Clerk {
    pub kernel: Kernel,
    pub store: Store,
    pub key: PrivateKeySigner,
    /// The most wei in fees within 24 hours.
    pub cap: U256,
    pub crash_after: Option<u64>,
}

pub enum Delivered {
    Mined,
    /// The chain would not take it as things stand.
    Refused(String),
    /// The cap or the key's balance has no room for it.
    Unpaid(String),
    GivenUp(String),
}

impl Clerk {
    /// Sees through what was broadcast before a crash or an outage.
    pub async fn finish_broadcasts(&self) -> Result<(), Halt> {
        for operation in self.store.operations(LATEST)?.iter().filter(|operation| operation.state == State::Sent) {
            self.send(&self.kernel, &operation.key, &operation.call).await?;
        }
        Ok(())
    }

    pub async fn deliver(&self, act: &Act, steps: &mut Steps) -> Result<Delivered, Halt> {
        let Some(key) = self.unfailed_key(act)? else {
            return Ok(Delivered::GivenUp(format!("its transaction has failed {TRIES} times")));
        };
        let (chain, call) = (self.kernel.chain(), Call { from: self.key.address(), ..act.call.clone() });
        // The kernel would keep a revert as the key's outcome for good.
        let gas = match chain.estimate(&call).await {
            Ok(gas) => gas,
            Err(ChainError::Reverted(revert)) => return Ok(Delivered::Refused(told(format!("it {revert}")))),
            Err(ChainError::Rejected(reason)) => return Ok(Delivered::Unpaid(told(reason))),
            Err(outage) => return Err(outage.into()),
        };
        // Unless a reorganisation has undone it, this costs nothing and sends nothing.
        if self.store.operation(&key)?.is_some_and(|operation| operation.state == State::Confirmed) {
            return self.send(&self.kernel, &key, &call).await;
        }
        let (spent, fee) = (self.spent()?, U256::from(gas) * U256::from(chain.fees().await?.max));
        if spent + fee > self.cap {
            return Ok(Delivered::Unpaid(format!("its fee would pass --daily-gas-wei, of which {spent} is spent")));
        }
        let after = (Some(steps.take()?) == self.crash_after).then(|| key.clone());
        self.send(&self.kernel.clone().with_crash(Crash { before: None, after }), &key, &call).await
    }

    fn unfailed_key(&self, act: &Act) -> Result<Option<String>, Halt> {
        for key in (1..=TRIES).map(|number| format!("{}#{number}", act.key)) {
            if self.store.operation(&key)?.is_none_or(|operation| operation.state != State::Failed) {
                return Ok(Some(key));
            }
        }
        Ok(None)
    }

    async fn send(&self, kernel: &Kernel, key: &str, call: &Call) -> Result<Delivered, Halt> {
        match kernel.send(key, &self.key, call).await {
            Ok(Outcome::Mined(_)) => Ok(Delivered::Mined),
            Ok(Outcome::Reverted { revert, .. }) => Ok(Delivered::Refused(told(format!("it {revert}")))),
            Err(KernelError::Chain(ChainError::Rejected(reason))) => Ok(Delivered::Unpaid(told(reason))),
            Err(error @ KernelError::Ambiguous { .. }) => Ok(Delivered::GivenUp(told(error.to_string()))),
            Err(error) => Err(error.into()),
        }
    }

    fn spent(&self) -> Result<U256, Halt> {
        let recent = self.store.operations_since(Timestamp::now() - SignedDuration::from_hours(24))?;
        Ok(recent.iter().filter_map(Operation::receipt).map(|receipt| receipt.fee).sum())
    }
}

fn told(words: String) -> String {
    shorten(&words, 300)
}
