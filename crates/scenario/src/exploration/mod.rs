//! Explorations: a setup, the actions to try after it in any order, and the invariants that hold after each.
//!
//! `sequence` is a list of actions with what was drawn for them, and `writing` makes an ordinary scenario of one.

mod sequence;
mod writing;

use alloy::json_abi::Param;

pub use self::sequence::{Pick, Sequence, Turn};
pub use self::writing::{Difference, literal};
use crate::step::{Step, Suite};
use crate::template::Template;
use crate::yaml::Node;

/// The folder of a suite that holds its explorations.
pub(crate) const FOLDER: &str = "explorations/";
/// The folder of `--out` that holds a suite for each counterexample.
pub const COUNTEREXAMPLES: &str = "counterexamples";
/// The one scenario of such a suite.
pub(crate) const SCENARIO: &str = "sequence";

pub struct Exploration {
    /// `<suite>/<the file's name without its extension>`.
    pub name: String,
    /// It has the name that a counterexample will have. Its one scenario is the setup, then a group of steps for each
    /// of `actions`, then the invariants.
    pub suite: Suite,
    pub actions: Vec<Move>,
    pub(crate) written: Written,
}

/// An action, less its steps.
pub struct Move {
    pub weight: u32,
    /// One for each field of the group's input `draw`.
    pub draws: Vec<Draw>,
}

/// Where a name gets its value.
pub enum Draw {
    /// An item of a list, which is written out or which an expression gives.
    Item,
    /// A value of an ABI type.
    Typed(Param),
}

/// The YAML that a counterexample repeats.
#[derive(Default)]
pub(crate) struct Written {
    pub setup: Vec<Node>,
    pub actions: Vec<Node>,
    pub invariants: Vec<Node>,
}

impl Exploration {
    fn steps(&self) -> &[Step] {
        &self.suite.scenarios[0].steps
    }

    pub fn setup(&self) -> &[Step] {
        &self.steps()[..self.written.setup.len()]
    }

    /// The steps of an action, as a group with its name, `when` and `proves`.
    pub fn action(&self, position: usize) -> &Step {
        &self.steps()[self.written.setup.len() + position]
    }

    /// Each name that an action draws, with the list or type that is written for it.
    pub fn drawn(&self, position: usize) -> &[(String, Template)] {
        self.action(position).input("draw").map_or(&[], Template::fields)
    }

    pub fn invariants(&self) -> &[Step] {
        &self.steps()[self.written.setup.len() + self.actions.len()..]
    }

    /// Whether one of its checks guards a requirement of this standard.
    pub fn guards(&self, standard: &str) -> bool {
        let ids = self.suite.steps().flat_map(|step| &step.proves);
        ids.filter_map(|id| self.suite.requirements.get(id)).any(|(of, _)| of.id == standard)
    }
}
