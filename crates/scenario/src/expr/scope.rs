//! What names mean at a step.

use std::collections::HashMap;
use std::sync::Arc;

use crate::value::{MAX_WEIGHT, Value, ValueError, error};

const MAX_BOUND: usize = 2 * MAX_WEIGHT;

/// What a value rests on. The interpreter gives the numbers a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trust {
    /// The least among what it was computed from.
    pub level: u8,
    /// A bit for each contract whose code gave any of that.
    pub sources: u128,
}

impl Trust {
    /// That of a value written in the scenario.
    pub const FULL: Self = Self { level: u8::MAX, sources: 0 };

    /// That of a value which is computed from both.
    pub fn min(self, other: Self) -> Self {
        Self { level: self.level.min(other.level), sources: self.sources | other.sources }
    }
}

/// Why a step was not attempted. Whatever uses its name is skipped for the same reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Skip {
    /// Its `when` was false.
    NotApplicable(Arc<str>),
    /// A means was missing.
    NoMeans(Arc<str>),
    /// A step that it rests on could not be done.
    Blocked(Arc<str>),
}

#[derive(Clone, Debug)]
pub enum Binding {
    Known(Value, Trust),
    Skipped(Skip),
    /// A mapping whose fields came about separately, so that one which is only reported or skipped does not spoil the rest.
    Parts(Arc<Parts>),
}

#[derive(Debug)]
pub struct Parts {
    fields: Names,
    whole: Result<(Value, Trust), Skip>,
    /// No field is trusted more.
    best: Trust,
}

impl Binding {
    /// `best` is the trust in the set of keys, which no field may exceed.
    pub fn of_parts(fields: Vec<(String, Self)>, best: Trust) -> Self {
        let mut trust = best;
        let values = fields.iter().map(|(key, field)| {
            let (value, own) = field.whole()?;
            trust = trust.min(own);
            Ok((key.clone(), value))
        });
        let whole = values.collect::<Result<Vec<_>, Skip>>().map(|values| (Value::map(values), trust));
        Self::Parts(Arc::new(Parts {
            fields: fields.into_iter().map(|(key, field)| (key, field.at_most(best))).collect(),
            whole,
            best,
        }))
    }

    /// A list, which is no better than its weakest item.
    pub fn of_items<'a>(items: impl IntoIterator<Item = &'a Self>, best: Trust) -> Self {
        match items.into_iter().map(Self::whole).collect::<Result<(Vec<Value>, Vec<Trust>), Skip>>() {
            Ok((values, trusts)) => Self::Known(Value::list(values), trusts.into_iter().fold(best, Trust::min)),
            Err(skip) => Self::Skipped(skip),
        }
    }

    pub fn within_limits(self) -> Result<Self, ValueError> {
        self.whole().map_or(Ok(()), |(value, _)| super::within_limits(value).map(drop)).map(|()| self)
    }

    pub fn whole(&self) -> Result<(Value, Trust), Skip> {
        match self {
            Self::Known(value, trust) => Ok((value.clone(), *trust)),
            Self::Skipped(skip) => Err(skip.clone()),
            Self::Parts(parts) => parts.whole.clone(),
        }
    }

    pub fn weight(&self) -> usize {
        self.whole().map_or(0, |(value, _)| value.weight())
    }

    pub fn part(&self, key: &str) -> Option<&Self> {
        if let Self::Parts(parts) = self { parts.fields.get(key) } else { None }
    }

    /// The same binding, with no part trusted more than `most`.
    pub fn at_most(&self, most: Trust) -> Self {
        match self {
            Self::Parts(parts) if parts.best.level > most.level => {
                self.whole().map_or_else(Self::Skipped, |(value, trust)| Self::Known(value, trust.min(most)))
            }
            Self::Known(value, trust) => Self::Known(value.clone(), most.min(*trust)),
            _ => self.clone(),
        }
    }
}

pub type Names = HashMap<String, Binding>;

/// Frames of names, the innermost last. Clones share them, and binding in a frame that is still shared copies it.
#[derive(Clone, Default)]
pub struct Scope {
    frames: Vec<Arc<Names>>,
    /// What has been bound in each of them.
    weights: Vec<usize>,
}

impl Scope {
    pub fn over(mut frames: Vec<Arc<Names>>) -> Self {
        frames.push(Arc::default());
        Self { weights: vec![0; frames.len()], frames }
    }

    pub fn get(&self, name: &str) -> Option<&Binding> {
        self.frames.iter().rev().find_map(|names| names.get(name))
    }

    /// The names of the innermost frame.
    pub fn own(&self) -> impl Iterator<Item = (&String, &Binding)> {
        self.frames.last().into_iter().flat_map(|names| names.iter())
    }

    pub fn bind(&mut self, name: &str, binding: Binding) {
        if let Some((frame, weight)) = self.frames.last_mut().zip(self.weights.last_mut()) {
            *weight += binding.weight();
            let replaced = Arc::make_mut(frame).insert(name.to_owned(), binding);
            *weight = weight.saturating_sub(replaced.map_or(0, |replaced| replaced.weight()));
        }
    }

    /// Refuses names that are each small enough, and together are not.
    pub fn within_limits(&self) -> Result<(), ValueError> {
        match self.weights.iter().sum::<usize>() > MAX_BOUND {
            true => error(format!("the names of a scenario or a fragment may hold {MAX_BOUND} bytes together")),
            false => Ok(()),
        }
    }

    pub fn push(&mut self, frame: Names) {
        self.frames.push(Arc::new(frame));
        self.weights.push(0);
    }

    pub fn pop(&mut self) -> Names {
        self.weights.pop();
        self.frames.pop().map(Arc::unwrap_or_clone).unwrap_or_default()
    }
}
