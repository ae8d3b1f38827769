//! The contract bundle, and a world: one instance of those contracts on one chain.
//!
//! `plan` says what a world holds, `deploy` adds what one lacks, and `file` is the address book that results.
//! `origin` tells our code from other people's by the digests of an `edition`.

mod artifact;
mod builds;
mod bundle;
mod config;
mod deploy;
mod edition;
mod error;
mod file;
mod funding;
mod holdings;
mod origin;
mod plan;
mod replacements;
mod roles;
pub mod sourcify;
mod terms;
#[cfg(test)]
mod tests;

pub use artifact::Artifact;
pub use builds::{Build, Compiled, Location, SourceFile, SourceMap};
pub use bundle::Bundle;
pub use config::{Config, fill_variables};
pub use deploy::{Deployment, Making, Recipes, builtin, deploy};
pub use edition::Edition;
pub use error::WorldError;
pub use file::{Entry, World};
pub use funding::{Funding, Spending, fund_dev_roles, guard};
pub use origin::Origin;
pub use plan::{OWN, Plan, Term, contract_name};
pub use replacements::{Filling, Replacements};
pub use roles::{ROLES, Roles, key_from_env};
