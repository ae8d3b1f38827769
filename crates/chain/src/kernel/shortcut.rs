//! Sending on an embedded chain that ends with this process. There is nothing to recover after a crash, and the chain
//! can take a transaction back, so one that succeeds needs neither an estimate nor the store.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use alloy::signers::local::PrivateKeySigner;

use super::{Kernel, KernelError};
use crate::chain::{Call, Receipt};

/// What was mined this way, by its key.
#[derive(Default)]
pub struct Shortcut(Mutex<HashMap<String, (Call, Receipt)>>);

impl Shortcut {
    /// `None` leaves the operation to the usual way, which finds out why it fails, or sends it with less gas if the
    /// signer cannot afford the most. The caller holds the signer's turn.
    pub async fn send(
        &self,
        kernel: &Kernel,
        key: &str,
        signer: &PrivateKeySigner,
        call: &Call,
    ) -> Result<Option<Receipt>, KernelError> {
        if let Some((bound, receipt)) = self.mined().get(key) {
            return if bound == call {
                Ok(Some(receipt.clone()))
            } else {
                Err(KernelError::Conflict { key: key.into() })
            };
        }
        if kernel.store.operation(key)?.is_some() {
            return Ok(None);
        }
        let receipt = kernel.chain.send_if_it_succeeds(signer, call).await;
        self.mined().extend(receipt.clone().map(|receipt| (key.to_owned(), (call.clone(), receipt))));
        Ok(receipt)
    }

    fn mined(&self) -> MutexGuard<'_, HashMap<String, (Call, Receipt)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
