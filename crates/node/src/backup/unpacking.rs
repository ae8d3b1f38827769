//! Unpacking a backup: whole or not at all, and only into a folder that holds nothing.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::{Component, Path, PathBuf};

use foga_chain::files::{self, FileError, MIB};
use foga_chain::standards::wire::{Addr, Hex32};
use foga_chain::unix;
use serde::Serialize;

use super::*;
use crate::NodeError;
use crate::config::ConfigFile;

#[derive(Default)]
pub struct Terms {
    /// The endpoint to write into the configuration.
    pub rpc: Option<String>,
    /// Whether API keys and allowed signers get their access back, though it may have been revoked since the backup.
    pub with_access: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Restored {
    pub config_path: PathBuf,
    account: Addr,
    backed_up_at: String,
    /// The API keys and the allowed signers that were left out.
    pub without_access: Vec<String>,
}

pub fn restore(archive: &Path, dir: &Path, terms: Terms) -> Result<Restored, NodeError> {
    let failed = |error| FileError::new(dir, error);
    let source = File::open(archive).map_err(|error| FileError::new(archive, error))?;
    let place = dir.canonicalize().or_else(|_| std::path::absolute(dir)).map_err(failed)?;
    if place.exists() && fs::read_dir(&place).map_err(failed)?.next().is_some() {
        return Err(FileError::new(dir, "this folder holds other files, and a restore overwrites nothing").into());
    }
    // Filled beside its place and then renamed, which fails if the folder is no longer empty.
    let parent = place.parent().unwrap_or(&place);
    fs::create_dir_all(parent).map_err(failed)?;
    let draft = tempfile::Builder::new().permissions(unix::permissions(0o700)).tempdir_in(parent).map_err(failed)?;

    let unsound = |cause: String| FileError::new(archive, format!("not a whole backup of a cell: {cause}"));
    let mut hashes = unpack(source, draft.path()).map_err(|error| FileError::new(archive, error))?;
    hashes.remove(MANIFEST).ok_or_else(|| unsound(format!("it has no {MANIFEST}")))?;
    let manifest: Manifest =
        files::read_json(&draft.path().join(MANIFEST), 64 * MIB).map_err(|error| unsound(error.cause))?;
    let mut names = manifest.files.keys().chain(hashes.keys()).map(String::as_str).chain([CONFIG, WORLD, STORE]);
    if let Some(name) = names.find(|name| hashes.get(*name).is_none_or(|hash| manifest.files.get(*name) != Some(hash)))
    {
        return Err(unsound(format!("{name:?} is missing, added or changed")).into());
    }

    let mut without_access = Vec::new();
    ConfigFile::update(&draft.path().join(CONFIG), |config| {
        make_portable(config);
        config.rpc = terms.rpc;
        if !terms.with_access {
            without_access.extend(config.access.keys.drain(..).map(|key| key.id));
            without_access.extend(config.access.signers.allow.drain(..).map(|signer| signer.to_string()));
        }
    })?;
    fs::remove_file(draft.path().join(MANIFEST)).map_err(failed)?;
    fs::create_dir_all(draft.path().join(INPUTS)).map_err(failed)?;
    fs::rename(draft.path(), &place).map_err(failed)?;
    let _renamed = draft.keep();
    let Manifest { account, created_at: backed_up_at, .. } = manifest;
    Ok(Restored { config_path: dir.join(CONFIG), account, backed_up_at, without_access })
}

/// Writes an archive's files below `folder`, and returns their hashes. It makes no link, so no path can lead out.
fn unpack(source: File, folder: &Path) -> io::Result<BTreeMap<String, Hex32>> {
    let unreadable = |_| io::Error::other("not a tar archive, or one that is cut short or compressed");
    let (mut archive, mut hashes, mut bytes) = (tar::Archive::new(BufReader::new(source)), BTreeMap::new(), 0_u64);
    for (index, entry) in archive.entries()?.enumerate() {
        let entry = entry.map_err(unreadable)?;
        bytes = bytes.saturating_add(entry.size());
        if bytes > MAX_BYTES || index == MAX_FILES {
            return Err(too_large());
        }
        let (path, kind) = (entry.path()?.into_owned(), entry.header().entry_type());
        let refused = |cause: &str| io::Error::other(format!("{path:?} {cause}"));
        let name: PathBuf = path.components().filter(|part| *part != Component::CurDir).collect();
        if !name.components().all(|part| matches!(part, Component::Normal(_))) {
            return Err(refused("leads out of the folder"));
        }
        if kind.is_dir() {
            continue;
        }
        if !kind.is_file() {
            return Err(refused("is a link or a device, and a backup holds only plain files"));
        }
        let target = folder.join(&name);
        let file = fs::create_dir_all(target.parent().unwrap_or(folder)).and_then(|()| unix::create_private(&target));
        let mut file = file.map_err(|error| refused(&format!("cannot be written: {error}")))?;
        let mut contents = Hashing::new(entry);
        io::copy(&mut contents, &mut file)?;
        file.sync_all()?;
        hashes.insert(name.to_string_lossy().into_owned(), contents.finish());
    }
    Ok(hashes)
}
