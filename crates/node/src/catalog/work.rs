//! An allowed job. Holding one is the only way for a capability to send a transaction.

use std::sync::Arc;

use foga_chain::Receipt;
use foga_chain::kernel::State;

use crate::cell::KeyedCall;
use crate::store::Job;
use crate::{Cell, NodeError, Role};

pub struct Work {
    cell: Arc<Cell>,
    job: Job,
    signer: Option<Role>,
}

impl Work {
    pub(super) fn new(cell: Arc<Cell>, job: Job, signer: Option<Role>) -> Self {
        Self { cell, job, signer }
    }

    /// Sends a step and waits for its receipt. A step that an earlier attempt sent is not sent again.
    pub async fn send(&self, step: &KeyedCall) -> Result<Receipt, NodeError> {
        let key = self.job.id.operation(&step.name);
        self.cell.store.add_step(&self.job.id, &key)?;
        self.cell.inherit(&key, step, &self.job)?;
        self.cell.send(&key, self.signer()?, step, Some(&self.job)).await
    }

    /// The keys of the steps so far.
    pub fn operations(&self) -> Result<Vec<String>, NodeError> {
        Ok(self.cell.store.job(self.job.id.as_str())?.map(|job| job.operations).unwrap_or_default())
    }

    /// Learns the outcome of what an interrupted attempt broadcast, which a new plan may no longer hold.
    pub(super) async fn finish_broadcasts(&self) -> Result<(), NodeError> {
        for key in &self.job.operations {
            let operation = self.cell.store.for_kernel().operation(key)?;
            if let Some(operation) = operation.filter(|operation| operation.state == State::Sent) {
                self.cell.resend(key, self.signer()?, &operation.call).await?;
            }
        }
        Ok(())
    }

    fn signer(&self) -> Result<Role, NodeError> {
        self.signer.ok_or_else(|| NodeError::Invalid(format!("{} sends no transactions", self.job.capability)))
    }
}
