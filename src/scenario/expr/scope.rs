//! What names mean at a step.

use std::collections::HashMap;
use std::sync::Arc;

use crate::scenario::value::Value;

/// How far a value can be trusted: the least of what it was computed from. The interpreter gives the levels a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Trust(pub u8);

impl Trust {
    /// That of a value written in the scenario.
    pub const FULL: Self = Self(u8::MAX);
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
}

pub type Names = HashMap<String, Binding>;

/// Frames of names, the innermost last, over frames that are shared and fixed.
#[derive(Clone, Default)]
pub struct Scope {
    inherited: Vec<Arc<Names>>,
    frames: Vec<Names>,
}

impl Scope {
    pub fn over(inherited: Vec<Arc<Names>>) -> Self {
        Self { inherited, frames: vec![Names::new()] }
    }

    pub fn get(&self, name: &str) -> Option<&Binding> {
        let inherited = self.inherited.iter().rev().map(|names| &**names);
        self.frames.iter().rev().chain(inherited).find_map(|names| names.get(name))
    }

    pub fn bind(&mut self, name: &str, binding: Binding) {
        if let Some(frame) = self.frames.last_mut() {
            frame.insert(name.to_owned(), binding);
        }
    }

    pub fn push(&mut self, frame: Names) {
        self.frames.push(frame);
    }

    pub fn pop(&mut self) -> Names {
        self.frames.pop().unwrap_or_default()
    }
}
