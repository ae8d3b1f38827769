//! The order of steps: conditions, repetition, names, fragments and branches.

use std::collections::HashSet;
use std::sync::atomic::Ordering;

use foga_scenario::expr::{Binding, EvalError, Evaluator, Names, Scope, Skip, Trust};
use foga_scenario::value::{Room, Value, ValueError, error};
use foga_scenario::verbs::Means;
use foga_scenario::verbs::node_means::{CHAIN, DEMANDER, GUEST};
use foga_scenario::{Action, Fragment, Read, Step, Template, TemplateError};
use futures::future::{BoxFuture, join_all};

use super::rows::Failure;
use super::{Frame, Thread};

/// The most steps that a suite may take, repetitions included.
const MAX_STEPS_TAKEN: usize = if cfg!(test) { 10_000 } else { 1_000_000 };

impl<'a> Frame<'a> {
    /// The frame for the steps inside `step`, or for its repetition under `key`.
    pub(super) fn inside(&self, step: &'a Step, key: &str) -> Self {
        let mut label = self.label.clone();
        if matches!(step.action, Action::Use(_)) && key.is_empty() {
            label.push(step.name.trim_start_matches("use ").to_owned());
        }
        let proves = if step.proves.is_empty() { self.proves } else { &step.proves };
        Self { path: format!("{}{}{key}/", self.path, step.key), label, proves, trust: self.trust }
    }
}

impl<'a> Thread<'a> {
    pub(super) async fn steps(&mut self, steps: &'a [Step], frame: &Frame<'a>) {
        for step in steps {
            self.step(step, frame).await;
        }
    }

    pub(super) fn step<'s>(&'s mut self, step: &'a Step, frame: &'s Frame<'a>) -> BoxFuture<'s, ()> {
        Box::pin(async move {
            if self.context.setting.fail_fast && !self.cleanup && self.context.has_failed.load(Ordering::Relaxed) {
                self.stopped.get_or_insert_with(|| Skip::Blocked("--fail-fast stopped the run".into()));
            }
            let binding = match (self.stopped.clone().or_else(|| self.cannot(step)), &step.each) {
                (Some(skip), _) => self.skip(step, frame, "", skip),
                (None, None) => self.once(step, frame, "").await,
                (None, Some(each)) => self.repeat(step, each, frame, step.id.is_some()).await,
            };
            if let Some(id) = &step.id {
                self.scope.bind(id, binding);
            }
        })
    }

    pub(super) fn lacks(&self, requires: &[&Means]) -> Option<Skip> {
        let missing = requires.iter().find(|means| !self.context.setting.has(means.name))?;
        Some(Skip::NoMeans(missing.missing.into()))
    }

    /// What a step lacks. Beside someone else's node, the verbs that use the chain need means without saying so.
    fn cannot(&self, step: &Step) -> Option<Skip> {
        let implied: &[&Means] = match step.action {
            _ if !self.context.setting.has(GUEST.name) => &[],
            Action::Read(Read::Clock) => &[],
            Action::Call(_) | Action::Logs { .. } | Action::Read(_) | Action::Wait => &[&CHAIN],
            Action::Send(_) | Action::Deploy { .. } => &[&CHAIN, &DEMANDER],
            _ => &[],
        };
        self.lacks(&step.requires).or_else(|| self.lacks(implied))
    }

    pub(super) fn evaluate(&self, template: &Template) -> Result<(Value, Trust), TemplateError> {
        let mut evaluator = Evaluator::new(&self.scope, self.context.abis);
        Ok((template.evaluate(&mut evaluator)?, evaluator.trust))
    }

    /// A value that depends on a skipped step is skipped with it.
    fn binding(&self, template: &Template, frame: &Frame<'a>) -> Result<Binding, TemplateError> {
        if let Some(named) =
            template.expr().and_then(|expr| Evaluator::new(&self.scope, self.context.abis).binding(expr))
        {
            return Ok(named.at_most(frame.trust));
        }
        if !template.fields().is_empty() {
            let mut room = Room::default();
            let fields = template.fields().iter().map(|(key, field)| {
                let binding = self.binding(field, frame)?;
                room.take(binding.weight()).map(|()| (key.clone(), binding)).map_err(|why| template.fault(why))
            });
            let parts = Binding::of_parts(fields.collect::<Result<_, TemplateError>>()?, frame.trust);
            return parts.within_limits().map_err(|why| template.fault(why));
        }
        match self.evaluate(template) {
            Ok((value, trust)) => Ok(Binding::Known(value, trust.min(frame.trust))),
            Err(TemplateError { error: EvalError::Skipped(skip), .. }) => Ok(Binding::Skipped(skip)),
            Err(fault) => Err(fault),
        }
    }

    /// The results are kept only if something can read them.
    async fn repeat(&mut self, step: &'a Step, each: &Template, frame: &Frame<'a>, is_read: bool) -> Binding {
        let keyed =
            |(items, trust): (Value, Trust)| Ok((instances(&items).map_err(|why| each.fault(why))?, items, trust));
        let (instances, items, trust) = match self.evaluate(each).and_then(keyed) {
            Ok(found) => found,
            Err(fault) => return self.give_up(step, frame, "", fault.into(), frame.trust),
        };
        let (mut yielded, mut room) = (Vec::new(), Room::default());
        let outer = Frame { trust: frame.trust.min(trust), ..frame.clone() };
        for (key, item) in instances {
            if self.context.steps_taken.load(Ordering::Relaxed) >= MAX_STEPS_TAKEN {
                return self.stop_at_the_limit(step, &outer, "");
            }
            let mut frame = outer.clone();
            frame.label.push(key.clone());
            let names = [("item", item), ("key", key.as_str().into())];
            self.scope.push(names.map(|(name, value)| (name.to_owned(), Binding::Known(value, outer.trust))).into());
            let binding = match self.stopped.clone() {
                Some(skip) => {
                    // Its rows take room all the same.
                    self.context.steps_taken.fetch_add(step.size(), Ordering::Relaxed);
                    self.skip(step, &frame, &format!("[{key}]"), skip)
                }
                None => self.once(step, &frame, &format!("[{key}]")).await,
            };
            self.scope.pop();
            if is_read && !matches!(binding, Binding::Skipped(Skip::NotApplicable(_))) {
                if let Err(why) = room.take(binding.weight()) {
                    return self.give_up(step, &outer, "", each.fault(why).into(), outer.trust);
                }
                yielded.push((key, binding));
            }
        }
        match items {
            Value::Map(_) => Binding::of_parts(yielded, outer.trust),
            _ => Binding::of_items(yielded.iter().map(|(_, binding)| binding), outer.trust),
        }
    }

    /// What is left cannot be observed. That is no fault of the subject's, and no Pass.
    fn stop_at_the_limit(&mut self, step: &'a Step, frame: &Frame<'a>, key: &str) -> Binding {
        let detail = format!("a suite may take {MAX_STEPS_TAKEN} steps");
        self.stopped = Some(Skip::Blocked(detail.as_str().into()));
        self.give_up(step, frame, key, Failure::Unknown { detail, place: step.head.clone() }, frame.trust)
    }

    /// One instance of a step; `key` is that of its repetition.
    async fn once(&mut self, step: &'a Step, frame: &Frame<'a>, key: &str) -> Binding {
        let mut frame = frame.clone();
        if self.context.steps_taken.fetch_add(1, Ordering::Relaxed) >= MAX_STEPS_TAKEN {
            return self.stop_at_the_limit(step, &frame, key);
        }
        if let Err(why) = self.scope.within_limits() {
            return self.give_up(step, &frame, key, Failure::at(&step.head, why.0), frame.trust);
        }
        if let Some(when) = &step.when {
            let tested = self
                .evaluate(when)
                .and_then(|(value, trust)| Ok((value.bool().map_err(|why| when.fault(why))?, trust)));
            let (holds, trust) = match tested {
                Ok(tested) => tested,
                Err(fault) => return self.give_up(step, &frame, key, fault.into(), frame.trust),
            };
            frame.trust = frame.trust.min(trust);
            if !holds {
                let condition = &when.place.source.text[when.place.span.clone()];
                return self.skip(step, &frame, key, Skip::NotApplicable(format!("only when {condition}").into()));
            }
        }
        let skipped = |reason: String| Failure::Skipped(Skip::NoMeans(reason.into()));
        let unknown = |detail| Failure::Unknown { detail, place: step.head.clone() };
        match self.reason(step.skip.as_ref()).and_then(|skip| match skip {
            Some(reason) => Ok(Some(skipped(reason))),
            None => Ok(self.reason(step.unknown.as_ref())?.map(unknown)),
        }) {
            Ok(None) => {}
            Ok(Some(failure)) => return self.give_up(step, &frame, key, failure, frame.trust),
            Err(fault) => return self.give_up(step, &frame, key, fault.into(), frame.trust),
        }
        let done = match &step.action {
            Action::None => Ok(Binding::Known(Value::Null, frame.trust)),
            Action::Let => self.bind_all(step, &frame),
            Action::Group(steps) => {
                self.steps(steps, &frame.inside(step, key)).await;
                Ok(Binding::Known(Value::Null, frame.trust))
            }
            Action::Parallel(branches) => Ok(self.parallel(branches, &frame.inside(step, key)).await),
            Action::Use(fragment) => self.fragment(step, fragment, &frame.inside(step, key)).await,
            Action::Declares { role, item } => return self.declares(step, &frame, role, item),
            Action::Fits { schema, syntax } => return self.fits(step, &frame, key, schema, *syntax),
            _ => return self.perform(step, &frame, key).await,
        };
        match (done, self.stopped.clone()) {
            (Err(fault), _) => self.give_up(step, &frame, key, fault.into(), frame.trust),
            (Ok(_), Some(skip)) => self.skip_own_row(step, &frame, key, skip),
            (Ok(binding), None) => {
                match binding.whole() {
                    Ok((value, trust)) => self.judge(step, &frame, key, value, None, trust),
                    Err(skip) => self.skip_own_row(step, &frame, key, skip),
                };
                binding
            }
        }
    }

    /// The text that a `skip` or an `unknown` gives, if any.
    fn reason(&self, template: Option<&Template>) -> Result<Option<String>, TemplateError> {
        let Some(template) = template else { return Ok(None) };
        match self.evaluate(template)?.0 {
            Value::Null => Ok(None),
            reason => Ok(Some(reason.text().map_err(|why| template.fault(why))?.to_owned())),
        }
    }

    fn bind_all(&mut self, step: &Step, frame: &Frame<'a>) -> Result<Binding, TemplateError> {
        for (name, template) in step.input("let").map_or(&[][..], Template::fields) {
            let binding = self.binding(template, frame)?;
            self.scope.bind(name, binding);
            self.scope.within_limits().map_err(|why| template.fault(why))?;
        }
        Ok(Binding::Known(Value::Null, frame.trust))
    }

    async fn fragment(
        &mut self,
        step: &Step,
        fragment: &'a Fragment,
        frame: &Frame<'a>,
    ) -> Result<Binding, TemplateError> {
        let mut given = Names::new();
        match step.input("with") {
            Some(with) if with.expr().is_some() => {
                let (value, trust) = self.evaluate(with)?;
                let fields = value.fields().map_err(|why| with.fault(why))?.clone();
                given.extend(fields.into_iter().map(|(name, value)| (name, Binding::Known(value, trust))));
            }
            with => {
                for (name, template) in with.map_or(&[][..], Template::fields) {
                    given.insert(name.clone(), self.binding(template, frame)?);
                }
            }
        }
        let caller = std::mem::replace(&mut self.scope, Scope::over(vec![self.context.globals.clone()]));
        let outputs = async {
            for (name, default) in &fragment.params {
                let binding = match (given.remove(name), default) {
                    (Some(binding), _) => binding,
                    (None, Some(default)) => self.binding(default, frame)?,
                    (None, None) => {
                        let error = ValueError(format!("the parameter `{name}` is missing")).into();
                        return Err(TemplateError { place: step.head.clone(), error });
                    }
                };
                self.scope.bind(name, binding);
            }
            self.steps(&fragment.steps, frame).await;
            match &fragment.outputs {
                Some(outputs) if self.stopped.is_none() => self.binding(outputs, frame),
                _ => Ok(Binding::Known(Value::Null, frame.trust)),
            }
        }
        .await;
        self.scope = caller;
        outputs
    }

    async fn parallel(&mut self, branches: &'a [Step], frame: &Frame<'a>) -> Binding {
        let running = branches.iter().map(|branch| {
            let mut thread = Thread { scope: self.scope.clone(), stopped: None, rows: Vec::new(), ..*self };
            async move {
                thread.scope.push(Names::new());
                let binding = match (thread.cannot(branch), &branch.each) {
                    (Some(skip), _) => thread.skip(branch, frame, "", skip),
                    (None, Some(each)) => thread.boxed_repeat(branch, each, frame).await,
                    (None, None) => thread.boxed_once(branch, frame).await,
                };
                // The branch lets go of the shared frames here, or binding its names below would copy them.
                let names = std::mem::take(&mut thread.scope).pop();
                (thread, names, binding)
            }
        });
        let mut results = Vec::new();
        for (branch, (mut thread, names, binding)) in branches.iter().zip(join_all(running).await) {
            let id = branch.id.clone().map(|id| (id, binding.clone()));
            names.into_iter().chain(id).for_each(|(name, binding)| self.scope.bind(&name, binding));
            self.rows.append(&mut thread.rows);
            self.floor = self.floor.max(thread.floor);
            self.has_met_others |= thread.has_met_others;
            self.stopped = self.stopped.take().or(thread.stopped);
            results.push(binding);
        }
        Binding::of_parts(vec![("results".to_owned(), Binding::of_items(&results, frame.trust))], frame.trust)
    }

    fn boxed_once<'s>(&'s mut self, step: &'a Step, frame: &'s Frame<'a>) -> BoxFuture<'s, Binding> {
        Box::pin(self.once(step, frame, ""))
    }

    fn boxed_repeat<'s>(
        &'s mut self,
        step: &'a Step,
        each: &'s Template,
        frame: &'s Frame<'a>,
    ) -> BoxFuture<'s, Binding> {
        Box::pin(self.repeat(step, each, frame, true))
    }
}

/// Each item with its key, which goes into row ids and so is never a position.
fn instances(items: &Value) -> Result<Vec<(String, Value)>, ValueError> {
    let keyed = |item: &Value| {
        let key = item.get("name").or_else(|| item.get("role")).unwrap_or(item);
        let key = key.text().map(str::to_owned).or_else(|_| key.stringified());
        Ok((
            key.or_else(|_| error(format!("{item} has no `name`: give it one, or repeat over a mapping")))?,
            item.clone(),
        ))
    };
    let instances: Vec<(String, Value)> = match items {
        Value::Map(map) => map.items.clone().into_iter().collect(),
        _ => items.items()?.iter().map(keyed).collect::<Result<_, ValueError>>()?,
    };
    let mut seen = HashSet::new();
    match instances.iter().find(|(key, _)| !seen.insert(key)) {
        Some((key, _)) => error(format!("two items are both `{key}`")),
        None if instances.is_empty() => error("there is nothing to repeat over"),
        None => Ok(instances),
    }
}
