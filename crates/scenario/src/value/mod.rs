//! The values of the language. They are exact, and a conversion that could mislead is an error.

mod compare;
mod data;
mod error;
mod json;
mod literal;
mod room;

pub use compare::{Mismatch, TextRule};
pub(crate) use data::Fields;
pub use data::{Value, literal};
pub use error::{ValueError, error};
pub(crate) use literal::Int;
pub(crate) use room::MAX_WEIGHT;
pub use room::Room;
