//! Which tender a model will not have. Strangers write tenders, and one text must not use up the day's calls.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use foga_chain::standards::wire::Uint;

use super::situation::Prospect;

/// How long a tender is not shown after the model has balked at it alone.
const BAR: Duration = Duration::from_secs(24 * 3600);

/// The tenders of the prompts that the model refused or could not finish. It is not stored.
#[derive(Default)]
pub struct Suspects(HashMap<Uint, Option<Instant>>);

impl Suspects {
    /// Leaves out the tenders that are barred, and the suspects that need no step.
    pub fn screen(&mut self, prospects: &mut Vec<Prospect>) {
        self.0.retain(|id, _| prospects.iter().any(|prospect| prospect.tender.token_id == *id));
        prospects.retain(|prospect| {
            let is_free = |barred: &Option<Instant>| barred.is_none_or(|since| since.elapsed() >= BAR);
            self.0.get(&prospect.tender.token_id).is_none_or(|barred| prospect.actionable && is_free(barred))
        });
    }

    /// Leaves a suspect alone if it is first, and otherwise out. Tells whether one is now alone.
    pub fn isolate(&self, prospects: &mut Vec<Prospect>) -> bool {
        let is_first = prospects.first().is_some_and(|first| self.has(first));
        if is_first {
            prospects.truncate(1)
        } else {
            prospects.retain(|prospect| !self.has(prospect))
        }
        is_first
    }

    /// Notes that the model balked at a prompt with these tenders.
    pub fn blame(&mut self, shown: &[Prospect]) {
        for prospect in shown {
            let (id, was_alone) = (prospect.tender.token_id, self.has(prospect));
            if was_alone {
                tracing::warn!("the model will not work on tender {id}, which is left aside for a day");
            }
            self.0.insert(id, was_alone.then(Instant::now));
        }
    }

    fn has(&self, prospect: &Prospect) -> bool {
        self.0.contains_key(&prospect.tender.token_id)
    }
}
