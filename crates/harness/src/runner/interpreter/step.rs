//! One step that goes to the driver, from its request to its row.

use std::time::{Duration, Instant};

use foga_scenario::expr::{Binding, EvalError, Skip, Trust};
use foga_scenario::value::Value;
use foga_scenario::{Action, Check, Step, TemplateError};

use super::attribution::Attribution;
use super::requests::{Asked, ask};
use super::rows::Failure;
use super::yields::Yielded;
use super::{Frame, Thread};
use crate::evidence::{Moment, Observation, Request, Verdict};
use crate::runner::Ask;

const DEFAULT_TIMEOUT: u64 = 30;
const MAX_TIMEOUT: u64 = 86_400;

/// What came of asking.
struct Answer {
    yielded: Result<Yielded, Failure>,
    trust: Trust,
    attribution: Attribution,
    moment: Option<Moment>,
    doubt: Option<String>,
    was_interrupted: bool,
    ends_the_wait: bool,
}

impl<'a> Thread<'a> {
    pub(super) async fn perform(&mut self, step: &'a Step, frame: &Frame<'a>, key: &str) -> Binding {
        let prepared = ask(self.context, &self.scope, step).and_then(|asked| Ok((asked, self.timeout(step)?)));
        let (asked, timeout) = match prepared {
            Ok(prepared) => prepared,
            Err(TemplateError { error: EvalError::Skipped(skip), .. })
                if matches!(step.action, Action::Send(_)) && self.lacks_target(step) =>
            {
                // Later steps may rest on its effect without naming it.
                self.stopped = Some(skip.clone());
                return self.skip(step, frame, key, skip);
            }
            Err(fault) => return self.give_up(step, frame, key, fault.into(), frame.trust),
        };
        if let Some(skip) = self.context.lacks_function(&asked.request) {
            return self.give_up(step, frame, key, Failure::Skipped(skip), frame.trust);
        }
        let Answer { yielded, trust, attribution, moment, doubt, was_interrupted, .. } =
            self.answer(step, &asked, &self.path(step, frame, key), timeout).await;
        let trust = trust.min(frame.trust);
        let expects_revert = step.checks.iter().any(|check| matches!(check, Check::Reverts { .. }));
        let rows_before = self.rows.len();
        let binding = match yielded {
            Ok(yielded) if step.may_revert => self.judge(step, frame, key, yielded.either_way(), None, trust),
            Ok(Yielded { revert: Some(revert), .. }) if !expects_revert => {
                let refusal = self.refusal(&revert, asked.via_account, &attribution);
                self.give_up(
                    step,
                    frame,
                    key,
                    Failure::mismatch(&step.head, "", "success".into(), refusal.to_string()),
                    trust,
                )
            }
            Ok(Yielded { value, revert }) => {
                let refusal = revert.map(|revert| self.refusal(&revert, asked.via_account, &attribution));
                self.judge(step, frame, key, value, refusal.as_ref(), trust)
            }
            Err(failure) => self.give_up(step, frame, key, failure, trust),
        };
        if was_interrupted {
            self.stopped = Some(Skip::Blocked(Observation::INTERRUPTED.into()));
        }
        if let Some(row) = self.rows.get_mut(rows_before) {
            if let Some(doubt) = doubt.filter(|_| row.verdict == Verdict::Pass) {
                (row.verdict, row.detail) = (Verdict::Unknown, doubt);
            }
            row.ran = self.context.cast().names(attribution.roles);
            row.moment = moment;
            row.transaction = self.context.decoded(&asked.request, &binding);
        }
        binding
    }

    fn lacks_target(&self, step: &Step) -> bool {
        let Action::Send(foga_scenario::Target::Function { contract, .. }) = &step.action else { return false };
        let in_world = |binding: &Binding| matches!(binding, Binding::Known(world, _) if world.get(contract).is_some());
        step.input("at").is_none() && !self.context.globals.get("world").is_some_and(in_world)
    }

    fn timeout(&self, step: &Step) -> Result<Duration, TemplateError> {
        let Some(timeout) = &step.timeout else { return Ok(Duration::from_secs(DEFAULT_TIMEOUT)) };
        let seconds = self.evaluate(timeout)?.0.u64().map_err(|why| timeout.fault(why))?;
        Ok(Duration::from_secs(seconds.min(MAX_TIMEOUT)))
    }

    /// Asks until `until` holds or time is up, and gives the last attempt that was answered.
    async fn answer(&mut self, step: &'a Step, asked: &Asked, path: &str, timeout: Duration) -> Answer {
        let (since, mut attempt) = (Instant::now(), 0);
        let mut last = self.attempt(step, asked, path, attempt).await;
        while let Some(until) = &step.until {
            let holds = match &last.yielded {
                Ok(yielded) => self.with_yields(step, &yielded.value, last.trust, |thread| {
                    thread.expect(until, &mut Trust::FULL.clone()).is_ok()
                }),
                Err(_) => false,
            };
            if holds || last.ends_the_wait || !self.context.driver.again(attempt, since, timeout).await {
                break;
            }
            attempt += 1;
            let next = self.attempt(step, asked, path, attempt).await;
            if next.ends_the_wait || !matches!(next.yielded, Err(Failure::Unknown { .. })) {
                last = next;
            }
        }
        last
    }

    async fn attempt(&mut self, step: &'a Step, asked: &Asked, path: &str, attempt: u32) -> Answer {
        let ask = Ask { path, request: &asked.request, floor: self.floor, attempt, cleanup: self.cleanup };
        let observed = self.context.driver.observe(&ask).await;
        let moment = observed.observation.moment();
        self.floor = moment.map_or(self.floor, |moment| moment.block.max(self.floor));
        // A mined transaction is a fact of the chain wherever its arguments came from. A read answers only the
        // question that it was asked, and is no better than that.
        let is_fact = matches!(observed.observation, Observation::Mined { .. } | Observation::Waited { .. });
        let trust = Trust::from(observed.basis).min(if is_fact { Trust::FULL } else { asked.trust });
        let attribution = self.context.attribute(step, asked, &observed.observation, observed.trace);
        self.has_met_others |= !attribution.others.is_empty();
        Answer {
            was_interrupted: observed.observation.is_interruption(),
            ends_the_wait: observed.observation.ends_the_wait(),
            yielded: self.context.yielded(step, asked, observed.observation, &attribution),
            trust: Trust { sources: attribution.roles, ..trust },
            attribution,
            moment,
            doubt: observed.doubt,
        }
    }
}

impl super::Context<'_> {
    /// A transaction's call, events and gas, for a report.
    fn decoded(&self, request: &Request, binding: &Binding) -> Option<serde_json::Value> {
        let Request::Send { to, message } = request else { return None };
        let sent = [
            ("from", message.from.role.as_str().into()),
            ("call", self.inner_call(Some(*to), message.value, &message.data)),
        ];
        let yielded = if let Binding::Known(value, _) = binding { Some(value) } else { None };
        let mined = ["tx", "gas", "events"].into_iter().filter_map(|key| Some((key, yielded?.get(key)?.clone())));
        Some(Value::map(sent.into_iter().chain(mined)).to_json())
    }
}
