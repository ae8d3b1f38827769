//! Preimages on disk: a file for each block hash, with a line of hex for each.
//!
//! Nothing in it is believed, since a line is found only by its hash. A run can do without it, so no failure here is one
//! of the run's.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use alloy::primitives::{B256, Bytes, hex};

use super::Preimages;
use crate::files::{self, MIB};

/// Past this, the blocks that were used longest ago are dropped.
const MOST_BLOCKS: usize = 32;
/// A larger file is begun again.
const FILE_LIMIT: u64 = 256 * MIB;

pub(super) struct Cache(File);

pub(super) fn folder() -> Option<PathBuf> {
    Some(files::cache_folder()?.join("forks"))
}

impl Cache {
    pub fn open(folder: &Path, block: B256) -> io::Result<(Self, Preimages)> {
        fs::create_dir_all(folder)?;
        let path = folder.join(block.to_string());
        let file = File::options().create(true).append(true).open(&path)?;
        let text = files::read_bytes(&path, FILE_LIMIT).or_else(|_| file.set_len(0).map(|()| Vec::new()))?;
        file.set_modified(SystemTime::now())?;
        drop_oldest(folder)?;
        let lines = text.split(|byte| *byte == b'\n').filter_map(|line| hex::decode(line).ok());
        Ok((Self(file), Vec::from_iter(lines.map(Bytes::from)).into()))
    }

    /// One write, so that runs side by side do not mix their lines. A line that a crash cut short spoils no later one.
    pub fn add(&self, preimages: &[Bytes]) {
        let lines: String = preimages.iter().map(|bytes| format!("\n{}", hex::encode(bytes))).collect();
        let _ = (&self.0).write_all(lines.as_bytes());
    }
}

fn drop_oldest(folder: &Path) -> io::Result<()> {
    let blocks = fs::read_dir(folder)?.flatten().filter(|it| it.file_name().to_string_lossy().parse::<B256>().is_ok());
    let mut blocks = Vec::from_iter(blocks.filter_map(|it| Some((it.metadata().ok()?.modified().ok()?, it.path()))));
    blocks.sort();
    for (_, path) in blocks.iter().rev().skip(MOST_BLOCKS) {
        let _ = fs::remove_file(path);
    }
    Ok(())
}
