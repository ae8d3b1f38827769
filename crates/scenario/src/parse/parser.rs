//! What the parts of the parser share.

use std::collections::HashMap;
use std::sync::Arc;

use crate::abi::Abis;
use crate::documents::Schema;
use crate::folder::{Files, Folder};
use crate::requirements::Requirements;
use crate::source::Problems;
use crate::step::Fragment;

/// The state of loading one suite.
pub struct Parser<'a> {
    pub abis: &'a Abis,
    pub is_recording: bool,
    /// Where a fragment is looked for, in order.
    pub searched: Vec<&'a Folder>,
    pub folder: &'a Folder,
    pub requirements: Requirements,
    pub files: Files,
    /// `None` for one that is being parsed, or that has a problem.
    pub fragments: HashMap<String, Option<Arc<Fragment>>>,
    pub schemas: HashMap<String, Arc<Schema>>,
    pub using: Vec<String>,
    pub problems: Problems,
}
