//! Reading users' files within a size limit, and writing ours whole or not at all.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::unix;

pub const MIB: u64 = 1 << 20;
/// How the name of a [`scratch_folder`] starts.
const SCRATCH: &str = ".foga-scratch-";

/// A file that could not be read or written, with the cause.
#[derive(Debug, thiserror::Error, miette::Diagnostic)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub cause: String,
}

impl FileError {
    pub fn new(path: &Path, cause: impl ToString) -> Self {
        Self { path: path.to_owned(), cause: cause.to_string() }
    }
}

/// Reads a file of at most `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::with_capacity(path.metadata().map_or(0, |file| file.len().min(limit)) as usize);
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .map_err(|error| FileError::new(path, error))?;
    if bytes.len() as u64 > limit {
        return Err(FileError::new(path, format!("larger than the limit of {limit} bytes")));
    }
    Ok(bytes)
}

/// Reads a UTF-8 file of at most `limit` bytes, less its byte-order mark.
pub fn read_text(path: &Path, limit: u64) -> Result<String, FileError> {
    let bytes = read_bytes(path, limit)?;
    let mut text = String::from_utf8(bytes).map_err(|error| FileError::new(path, format!("not UTF-8: {error}")))?;
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    Ok(text)
}

/// Reads a JSON file. An error names the key, the line and the column.
pub fn read_json<T: DeserializeOwned>(path: &Path, limit: u64) -> Result<T, FileError> {
    parse_json(path, &read_text(path, limit)?)
}

/// Parses the text of the JSON file at `path`.
pub fn parse_json<T: DeserializeOwned>(path: &Path, text: &str) -> Result<T, FileError> {
    // Keeping track of the key is slow, and only an error needs it.
    if let Ok(value) = serde_json::from_str(text) {
        return Ok(value);
    }
    let mut json = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut json)
        .map_err(|error| FileError::new(path, crate::json::explain(error)))?;
    json.end().map_err(|error| FileError::new(path, error))?;
    Ok(value)
}

/// Replaces a file atomically, creating its folder.
pub fn write(path: &Path, contents: &[u8]) -> Result<(), FileError> {
    replace(path, contents, 0o666, true).map_err(|error| FileError::new(path, error))
}

/// Like [`write`], for what can be made again: it does not wait for the disk.
pub fn write_derived(path: &Path, contents: &[u8]) -> Result<(), FileError> {
    replace(path, contents, 0o666, false).map_err(|error| FileError::new(path, error))
}

/// Like [`write`], for a file that only its owner may read.
pub fn write_secret(path: &Path, contents: &[u8]) -> Result<(), FileError> {
    replace(path, contents, 0o600, true).map_err(|error| FileError::new(path, error))
}

/// Like [`write`], as indented JSON.
pub fn write_json(path: &Path, value: &impl Serialize) -> Result<(), FileError> {
    let mut json = serde_json::to_vec_pretty(value).map_err(|error| FileError::new(path, error))?;
    json.push(b'\n');
    write(path, &json)
}

/// `foga` in the user's cache folder.
pub fn cache_folder() -> Option<PathBuf> {
    let chosen = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|folder| folder.is_absolute());
    Some(chosen.or_else(|| Some(std::env::home_dir()?.join(".cache")))?.join("foga"))
}

/// Takes other users' access to a file or a folder away, and tells whether they had any.
pub fn make_private(path: &Path) -> Result<bool, FileError> {
    let failed = |error| FileError::new(path, error);
    let metadata = path.metadata().map_err(failed)?;
    let shared = unix::is_shared(&metadata) && (metadata.is_file() || metadata.is_dir());
    if shared {
        std::fs::set_permissions(path, unix::permissions(unix::mode(&metadata) & 0o700)).map_err(failed)?;
    }
    Ok(shared)
}

/// A temporary folder for what dies with this process and its chain. No write below it waits for the disk.
pub fn scratch_folder() -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new().prefix(SCRATCH).tempdir()
}

/// Whether a file or folder lies in a [`scratch_folder`]. Only its real place tells, so no setting can cost a cell its
/// durability, and neither can a link or a copy.
pub fn is_scratch(path: &Path) -> bool {
    let is_named_so = |folder: &std::ffi::OsStr| folder.as_encoded_bytes().starts_with(SCRATCH.as_bytes());
    path.canonicalize().is_ok_and(|real| real.iter().any(is_named_so))
}

fn replace(path: &Path, contents: &[u8], mode: u32, must_last: bool) -> io::Result<()> {
    let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut partial = tempfile::Builder::new().permissions(unix::permissions(mode)).tempfile_in(folder)?;
    partial.write_all(contents)?;
    if must_last && !is_scratch(folder) {
        partial.as_file().sync_all()?;
    }
    partial.persist(path)?;
    Ok(())
}
