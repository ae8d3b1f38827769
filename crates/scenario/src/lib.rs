//! The scenario language: files in, a checked [`Suite`] out. Start at [`Loader`].
//!
//! There is one parser. It resolves every contract, function, name and requirement as it goes, so a suite that loads
//! is a suite that `foga lint` accepts.

pub mod abi;
mod builtin;
mod contracts;
pub mod documents;
mod error;
pub mod exploration;
pub mod expr;
mod folder;
mod manifest;
mod parse;
pub mod project;
mod requirements;
pub mod schema;
mod select;
mod source;
mod step;
mod template;
pub mod value;
pub mod verbs;
mod yaml;

pub use builtin::{builtin_files, builtin_scenarios, builtin_standards, builtin_suites, is_default, recorded_source};
pub use error::LoadError;
pub use folder::{Files, Folder, scenario_name};
pub use parse::{Loader, slug};
pub use requirements::{Level, Of, Requirement, Standard};
pub use select::{Selected, Selection, Within, select};
pub use source::{Place, Source, is_active, nearest};
pub use step::{Action, Check, Fragment, Item, Read, Scenario, Step, Suite, Target};
pub use template::{Template, TemplateError};
