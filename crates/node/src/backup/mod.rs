//! A cell as one tar archive, without its keys or its endpoint. [`write`] makes one, and [`restore`] unpacks it.
//!
//! The store in it is marked as behind the chain, so the cell catches up before it acts, however it is unpacked.

mod packing;
#[cfg(test)]
mod tests;
mod unpacking;

use std::collections::BTreeMap;
use std::io::{self, Read};

use alloy::primitives::B256;
use foga_chain::standards::wire::{Addr, Hex32};
use ring::digest::{Context, SHA256};
use serde::{Deserialize, Serialize};

pub use self::packing::write;
pub use self::unpacking::{Terms, restore};
use crate::config::Config;

/// The most that an archive's files may come to, and how many there may be.
const MAX_BYTES: u64 = 4 << 30;
const MAX_FILES: usize = 100_000;

const MANIFEST: &str = "backup.json";
const CONFIG: &str = "cell.config.json";
const WORLD: &str = "world.json";
const STORE: &str = "cell.sqlite";
const SKILLS: &str = "skills";
const INPUTS: &str = "inputs";
const DOCUMENTS: &str = "documents";

/// The archive's last file, so that one which was cut short has none.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Manifest {
    schema: Schema,
    account: Addr,
    created_at: String,
    /// The SHA-256 of each other file.
    files: BTreeMap<String, Hex32>,
}

#[derive(Serialize, Deserialize)]
enum Schema {
    #[serde(rename = "foga.backup/1")]
    V1,
}

/// Points a configuration at the archive's own files, and takes out the endpoint, whose URL often holds a key.
fn make_portable(config: &mut Config) {
    (config.world, config.store, config.rpc) = (WORLD.into(), STORE.into(), None);
    (config.skills.dir, config.skills.input_dir) = (SKILLS.into(), INPUTS.into());
    config.runtime.http.documents_dir = DOCUMENTS.into();
}

fn too_large() -> io::Error {
    io::Error::other(format!("a backup holds at most {MAX_FILES} files and {} GiB", MAX_BYTES >> 30))
}

/// A reader that hashes what passes through it.
struct Hashing<R> {
    source: R,
    context: Context,
}

impl<R> Hashing<R> {
    fn new(source: R) -> Self {
        Self { source, context: Context::new(&SHA256) }
    }

    fn finish(self) -> Hex32 {
        Hex32(B256::from_slice(self.context.finish().as_ref()))
    }
}

impl<R: Read> Read for Hashing<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.source.read(buffer).inspect(|length| self.context.update(&buffer[..*length]))
    }
}
