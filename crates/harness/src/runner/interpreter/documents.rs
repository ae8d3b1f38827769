//! Whether a value fits a schema. What rests on one that does not is skipped, so that one fault is one Fail.

use foga_scenario::Step;
use foga_scenario::documents::{Schema, Syntax, Unread};
use foga_scenario::expr::{Binding, Skip};
use foga_scenario::value::Value;

use super::rows::Failure;
use super::{Frame, Thread};

impl<'a> Thread<'a> {
    pub(super) fn fits(
        &mut self,
        step: &'a Step,
        frame: &Frame<'a>,
        key: &str,
        schema: &Schema,
        syntax: Option<Syntax>,
    ) -> Binding {
        let (_, input) = &step.inputs[0];
        let (given, trust) = match self.evaluate(input) {
            Ok((given, trust)) => (given, trust.min(frame.trust)),
            Err(fault) => return self.give_up(step, frame, key, fault.into(), frame.trust),
        };
        let unread = |why| match why {
            Unread::Malformed(detail) => Failure::at(&step.head, detail),
            Unread::Undecided(detail) => Failure::Unknown { detail, place: step.head.clone() },
        };
        let read = || match syntax {
            Some(syntax) => syntax.read(&given.bytes().map_err(|why| input.fault(why))?).map_err(unread),
            None => Ok(given),
        };
        let admit = |value| schema.admit(&value).map(|()| value).map_err(|why| Failure::at(&step.head, why));
        match read().and_then(admit) {
            Ok(value) => self.judge(step, frame, key, Value::map([("result", value)]), None, trust),
            Err(failure) => {
                let row = self.row(step, frame, key, Err(failure), trust);
                Binding::Skipped(Skip::NoMeans(format!("rests on {}, which did not pass", row.id).into()))
            }
        }
    }
}
