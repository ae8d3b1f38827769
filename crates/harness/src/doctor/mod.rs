//! Evidence in, rows out. [`examine`] recomputes the rows of one of our files, and an [`Assessment`] scores any rows:
//! a verdict for each standard in `score`, and what that shows of the `subject` in `conformance`.

mod assessment;
mod claims;
mod conformance;
mod document;
mod examination;
mod examine;
pub mod foga;
mod fork;
mod golden;
pub mod layers;
mod provenance;
mod recorded;
mod release;
mod score;
mod subject;
mod witness;

pub use assessment::{Assessment, Tested};
pub use claims::Scrutiny;
pub use conformance::{Conformance, Judgment};
pub use document::Document;
pub use examine::examine;
pub use golden::Golden;
pub use release::Release;
pub use score::{Counts, Demands, Outcome, Score};
pub use subject::Subject;
