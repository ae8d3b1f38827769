//! Making a backup. It needs no key and no chain, and holds up no running node.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, Read};
use std::path::{Path, PathBuf};

use alloy::signers::local::coins_bip39::{English, Mnemonic};
use foga_chain::files::{self, FileError};
use foga_chain::key_file::KeyFile;
use foga_chain::standards::wire::Hex32;
use foga_client::ApiKey;
use serde::Serialize;
use serde_json::json;
use walkdir::WalkDir;

use super::*;
use crate::NodeError;
use crate::config::ConfigFile;
use crate::store::{Store, Time};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Written {
    path: PathBuf,
    files: usize,
    /// The links, and what looks like a key, among the inputs and the documents.
    pub left_out: Vec<PathBuf>,
}

/// Writes the archive of the cell at `config`. Only its owner can read it, and it never replaces a file.
pub fn write(config: &Path, out: &Path) -> Result<Written, NodeError> {
    let failed = |error| FileError::new(out, error);
    if out.symlink_metadata().is_ok() {
        return Err(FileError::new(out, "exists already, and is never overwritten").into());
    }
    let file = ConfigFile::load(config)?;
    let account = file.config.identity.account.ok_or(NodeError::Unborn)?;
    let path = std::path::absolute(out).map_err(failed)?;
    let mut draft = tempfile::Builder::new();
    let draft = draft.permissions(foga_chain::unix::permissions(0o700));
    let draft = draft.tempdir_in(path.parent().unwrap_or(&path)).map_err(failed)?;
    snapshot(&file.resolve(&file.config.store), &draft.path().join(STORE))?;

    // Read after the store: a job changes the configuration before it ends, and so can go on with a later one.
    let file = ConfigFile { config: ConfigFile::current(config)?, ..file };
    let mut sources = Sources::default();
    sources.files.push((STORE.into(), draft.path().join(STORE)));
    sources.files.push((WORLD.into(), file.resolve(&file.config.world)));
    sources.add_packages(&file)?;
    sources.add_folder(&file, INPUTS, &file.config.skills.input_dir, draft.path())?;
    sources.add_folder(&file, DOCUMENTS, &file.config.runtime.http.documents_dir, draft.path())?;

    let whole = draft.path().join("whole.tar");
    let mut archive = Archive::new(foga_chain::unix::create_private(&whole).map_err(failed)?);
    let mut portable = file.config;
    make_portable(&mut portable);
    archive.add_json(CONFIG, &portable).map_err(failed)?;
    for (name, source) in &sources.files {
        archive.add_file(name, source).map_err(|error| FileError::new(source, error))?;
    }
    let files = archive.hashes.len();
    let (created_at, hashes) = (Time::now().to_string(), archive.hashes.clone());
    archive.add_json(MANIFEST, &Manifest { schema: Schema::V1, account, created_at, files: hashes }).map_err(failed)?;
    archive.finish().map_err(failed)?;
    tempfile::TempPath::try_from_path(whole)
        .map_err(failed)?
        .persist_noclobber(&path)
        .map_err(|it| failed(it.error))?;
    Ok(Written { path, files, left_out: sources.left_out })
}

/// Copies the store as it stands between two of its transactions.
fn snapshot(store: &Path, copy: &Path) -> Result<(), NodeError> {
    if Store::is_missing(store) {
        return Err(NodeError::NoStore(store.to_owned()));
    }
    let name = copy.to_str().ok_or_else(|| FileError::new(copy, "the path is not UTF-8"))?;
    foga_chain::unix::create_private(copy).map_err(|error| FileError::new(copy, error))?;
    Store::open(store)?.with(|db| db.execute("VACUUM INTO ?", [name]))?;
    let copy = Store::open(copy)?;
    copy.fall_behind_from_here()?;
    copy.with(|db| db.query_one("PRAGMA wal_checkpoint(TRUNCATE)", [], |_| Ok(())))
}

#[derive(Default)]
struct Sources {
    /// Each file's name in the archive, and its path here.
    files: Vec<(String, PathBuf)>,
    left_out: Vec<PathBuf>,
}

impl Sources {
    /// A package is public and is hashed whole, so none of its files is left out.
    fn add_packages(&mut self, file: &ConfigFile) -> Result<(), FileError> {
        let folder = file.resolve(&file.config.skills.dir);
        for package in folder.read_dir().into_iter().flatten() {
            let package = package.map_err(|error| FileError::new(&folder, error))?;
            let name = package.file_name().to_string_lossy().into_owned();
            if file.config.skills.held.contains_key(&name) || package.path().join("SKILL.md").exists() {
                self.add_tree(file, &format!("{SKILLS}/{name}"), &package.path(), |_| false)?;
            }
        }
        Ok(())
    }

    fn add_folder(&mut self, file: &ConfigFile, name: &str, folder: &Path, draft: &Path) -> Result<(), FileError> {
        let folder = file.resolve(folder);
        if draft.canonicalize().is_ok_and(|draft| is_within(&draft, &folder)) {
            return Err(FileError::new(&folder, "a backup cannot be written into a folder that it holds"));
        }
        if folder.exists() { self.add_tree(file, name, &folder, holds_a_key) } else { Ok(()) }
    }

    fn add_tree(
        &mut self,
        file: &ConfigFile,
        name: &str,
        folder: &Path,
        is_secret: fn(&Path) -> bool,
    ) -> Result<(), FileError> {
        if [&file.path, &file.resolve(&file.config.store)].into_iter().any(|own| is_within(own, folder)) {
            return Err(FileError::new(
                folder,
                format!("the cell's own files are here; give {name} a folder of its own"),
            ));
        }
        for entry in WalkDir::new(folder).min_depth(1).sort_by_file_name() {
            let entry = entry.map_err(|error| FileError::new(folder, error))?;
            let (kind, path) = (entry.file_type(), entry.into_path());
            if kind.is_file() && !is_secret(&path) {
                let inner = path.strip_prefix(folder).ok().and_then(Path::to_str);
                let inner = inner.ok_or_else(|| FileError::new(&path, "the name is not UTF-8"))?;
                self.files.push((format!("{name}/{inner}"), path));
            } else if !kind.is_dir() {
                self.left_out.push(path);
            }
        }
        Ok(())
    }
}

fn is_within(path: &Path, folder: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| folder.canonicalize().is_ok_and(|folder| path.starts_with(folder)))
}

fn holds_a_key(path: &Path) -> bool {
    let Ok(text) = files::read_text(path, 16 << 10) else { return false };
    let is_phrase = Mnemonic::<English>::new_from_phrase(text.trim()).is_ok();
    is_phrase || ApiKey::parse(text.trim()).is_some() || KeyFile::read(path).is_ok()
}

struct Archive {
    builder: tar::Builder<BufWriter<File>>,
    hashes: BTreeMap<String, Hex32>,
    bytes: u64,
}

impl Archive {
    fn new(file: File) -> Self {
        Self { builder: tar::Builder::new(BufWriter::new(file)), hashes: BTreeMap::new(), bytes: 0 }
    }

    fn add_json(&mut self, name: &str, value: &impl Serialize) -> io::Result<()> {
        let text = format!("{:#}\n", json!(value));
        self.add(name, text.len() as u64, text.as_bytes())
    }

    fn add_file(&mut self, name: &str, path: &Path) -> io::Result<()> {
        let file = File::open(path)?;
        self.add(name, file.metadata()?.len(), file)
    }

    fn add(&mut self, name: &str, size: u64, contents: impl Read) -> io::Result<()> {
        self.bytes = self.bytes.saturating_add(size);
        if self.bytes > MAX_BYTES || self.hashes.len() == MAX_FILES {
            return Err(too_large());
        }
        let mut header = tar::Header::new_gnu();
        header.set_size(size);
        header.set_mode(0o600);
        header.set_mtime((Time::now().0 / 1000).cast_unsigned());
        let mut reader = Hashing::new(contents.take(size));
        self.builder.append_data(&mut header, name, &mut reader)?;
        if reader.source.limit() > 0 {
            return Err(io::Error::other("it changed while it was read"));
        }
        self.hashes.insert(name.to_owned(), reader.finish());
        Ok(())
    }

    fn finish(self) -> io::Result<()> {
        self.builder.into_inner()?.into_inner()?.sync_all()
    }
}
