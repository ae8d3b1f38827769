//! The built-in kinds of document, and telling them apart.

use super::{Schema, Syntax, Unread};
use crate::builtin::SHARED;
use crate::folder::yaml_stem;

/// The folder of fragments that has one for each kind.
pub const FRAGMENTS: &str = "documents";

pub fn kinds() -> Vec<String> {
    let folder = format!("fragments/{FRAGMENTS}/");
    SHARED.list(&folder).filter_map(|path| yaml_stem(&path[folder.len()..])).map(str::to_owned).collect()
}

/// The kinds whose marks a document bears, by `schemas/marks.json`. A kind may have none.
pub fn recognise(bytes: &[u8]) -> Result<Vec<String>, Unread> {
    let value = Syntax::Json.read(bytes).or_else(|why| Syntax::DagCbor.read(bytes).or(Err(why)))?;
    let is_marked =
        |kind: &String| Schema::builtin(&format!("marks#{kind}")).is_ok_and(|marks| marks.admit(&value).is_ok());
    Ok(kinds().into_iter().filter(is_marked).collect())
}
