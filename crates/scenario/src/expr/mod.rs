//! The expression language: [`Expr::parse`] reads it, and [`Evaluator`] gives it a value in a [`Scope`].

mod documents;
mod encodings;
mod eval;
mod functions;
mod limits;
mod parse;
mod scope;
mod signature;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;

pub use eval::{EvalError, Evaluator};
pub(crate) use limits::within_limits;
pub use scope::{Binding, Names, Scope, Skip, Trust};
pub(crate) use tree::Expr;
use tree::{Fold, Operator};
