//! One compiled contract.

use std::collections::BTreeMap;
use std::sync::Arc;

use alloy::json_abi::{JsonAbi, Param};
use alloy::primitives::{Address, Bytes};
use serde::{Deserialize, Serialize};

use super::error::WorldError;

/// A library's name to the byte offsets at which its address goes.
pub type Links = BTreeMap<String, Vec<usize>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Artifact {
    #[serde(default)]
    pub name: String,
    pub source: String,
    pub abi: Arc<JsonAbi>,
    /// Creation code, with zeros for libraries. Empty for an interface.
    pub bytecode: Bytes,
    pub links: Links,
    pub runtime: Bytes,
    pub runtime_links: Links,
    /// The offsets in `runtime` of the words that the constructor fills in.
    pub immutables: Vec<usize>,
}

impl Artifact {
    /// The creation code with each library's address in place.
    pub fn link(&self, library: &dyn Fn(&str) -> Option<Address>) -> Result<Bytes, WorldError> {
        let invalid = |cause: String| WorldError::Invalid(format!("{} {cause}", self.name));
        if self.bytecode.is_empty() {
            return Err(invalid("has no code: it is an interface or abstract".to_owned()));
        }
        let mut code = self.bytecode.to_vec();
        for (name, offsets) in &self.links {
            let address = library(name).ok_or_else(|| invalid(format!("links {name}, which this world lacks")))?;
            for &offset in offsets {
                let slot = code.get_mut(offset..).and_then(|rest| rest.first_chunk_mut::<20>());
                *slot.ok_or_else(|| invalid(format!("links {name} outside its code")))? = address.into_array();
            }
        }
        Ok(code.into())
    }

    /// A library's code opens by pushing its own address.
    pub fn is_library(&self) -> bool {
        self.runtime.first() == Some(&0x73) && self.runtime.get(1..21) == Some(&[0; 20])
    }

    pub fn constructor(&self) -> &[Param] {
        self.abi.constructor().map_or(&[], |constructor| &constructor.inputs)
    }
}
