//! The interpreter, and the live driver it sends requests to.
//!
//! [`interpret`] knows chains and nodes only through [`Driver`]. `run` gives it the live one; the doctor gives it a
//! recording, so both compute the same rows in the same way.

mod driver;
mod explanation;
pub mod exploration;
pub mod identify;
mod interpreter;
mod live;
pub mod reads;
mod recipes;
pub mod seeded;
mod suites;
pub mod traces;

pub use driver::{Ask, Driver, Observed};
pub use explanation::{Coverage, Explaining};
pub use interpreter::interpret;
pub use live::{
    ChainChoice, Forecast, Options, OwnNode, Reach, RequestError, SkillRun, StageError, Target, mark_finished,
    spare_unfinished,
};
pub use recipes::Maker;
pub use suites::{Progress, Run, builtin_abis, run};
