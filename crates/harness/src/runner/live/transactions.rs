//! Requests to a chain: reads, and `send` and `deploy`, each as one keyed operation of the kernel.

use alloy::signers::local::PrivateKeySigner;
use foga_chain::kernel::{Kernel, KernelError, Outcome};
use foga_chain::world::{Bundle, World};
use foga_chain::{Call, Chain};

use super::RequestError;
use crate::evidence::{Message, Observation, Request};
use crate::runner::reads;

pub fn creation(world: &World, bundle: &Bundle, contract: &str, message: &Message) -> Result<Call, RequestError> {
    let code =
        bundle.code(contract).ok_or_else(|| RequestError::Refused(format!("{contract} has no code to deploy")))?;
    // Someone else's world need not hold the libraries that ours are built on.
    let fault =
        if code.is_ours && !code.artifact.links.is_empty() { RequestError::Unobserved } else { RequestError::Refused };
    let code = world.link_from(bundle, code).map_err(|why| fault(why.to_string()))?;
    Ok(Call { data: [&code[..], &message.data].concat().into(), ..message.call(None) })
}

pub async fn send(
    kernel: &Kernel,
    key: &PrivateKeySigner,
    path: &str,
    call: Call,
) -> Result<Observation, RequestError> {
    let chain = kernel.chain();
    let receipt = match kernel.send(path, key, &call).await {
        Ok(Outcome::Mined(receipt) | Outcome::Reverted { receipt: Some(receipt), .. }) => receipt,
        Ok(Outcome::Reverted { receipt: None, .. }) => return unsent(chain, &call).await,
        // On a public chain, a signer without funds or a fee that is too low says nothing about the contracts.
        Err(KernelError::Chain(error)) if chain.is_dev() => return Err(error.into()),
        Err(error) => return Err(RequestError::Unobserved(error.to_string())),
    };
    let sent = chain.transaction(receipt.tx).await?;
    let sent = sent.ok_or_else(|| RequestError::Unobserved(format!("the endpoint has lost {}", receipt.tx)))?;
    Ok(reads::outcome(chain, &sent, receipt).await?)
}

/// Sees a revert again at a named block, where the doctor can too.
async fn unsent(chain: &Chain, call: &Call) -> Result<Observation, RequestError> {
    let at = chain.head().await?;
    let passed = |_| Observation::Unobserved("it reverted when it was estimated, and then did not".into());
    Ok(reads::reverted_at(at.into(), chain.simulate(call, Some(at.number)).await.map(passed))?)
}

pub async fn read(chain: &Chain, request: &Request) -> Result<Observation, RequestError> {
    let head = chain.head().await?;
    let at = match request.block() {
        Some(number) if number > head.number => {
            return Err(RequestError::Refused(format!("there is no block {number} yet")));
        }
        Some(number) => chain.block(number).await?,
        None => head,
    };
    Ok(reads::read(chain, request, at).await.ok_or_else(|| RequestError::Refused("no chain answers that".into()))??)
}

#[cfg(test)]
mod tests {
    use alloy::primitives::{Address, Bytes, U256};
    use foga_chain::world::Config;

    use super::*;
    use crate::evidence::Signer;

    #[test]
    fn a_world_without_our_libraries_fails_nobody() {
        let from = Signer { role: "W".into(), address: Address::ZERO };
        let message = Message { from, value: U256::ZERO, data: Bytes::new(), gas: None };
        let empty = Config::local().world(jiff::Timestamp::UNIX_EPOCH);
        let created = |contract| creation(&empty, &Bundle::builtin(), contract, &message);
        assert!(matches!(created("SwarmRegistry"), Err(RequestError::Unobserved(why)) if why.contains("LifecycleLib")));
        assert!(matches!(created("ITaskToken"), Err(RequestError::Refused(_))));
    }
}
