//! The agent's folder: a file for each tender, encrypted under a key derived from the agent's credential.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use alloy::primitives::FixedBytes;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use foga_chain::files::{self, FileError};
use foga_client::MAX_REPLY_BYTES;
use ring::aead::{Aad, CHACHA20_POLY1305, LessSafeKey, NONCE_LEN, Nonce};
use ring::hmac::{self, HMAC_SHA256};
use serde::{Deserialize, Serialize};

use super::assignment::Assignment;

const SCHEMA: &str = "foga.agent-errand/1";
const EXTENSION: &str = "errand";
/// An assignment holds parts of one reply, twice at most, in base64.
const MAX_FILE_BYTES: u64 = 4 * MAX_REPLY_BYTES;

#[derive(Serialize, Deserialize)]
struct Sealed {
    schema: String,
    nonce: FixedBytes<NONCE_LEN>,
    ciphertext: String,
}

pub struct Checkpoint {
    dir: PathBuf,
    key: LessSafeKey,
    /// The system frees it when the process ends, however that happens.
    _lock: File,
}

impl Checkpoint {
    /// A folder name for one credential at one node, which tells nothing of the credential.
    pub fn name(secret: &[u8], node: &str) -> String {
        alloy::hex::encode(&derive(secret, &format!("folder for {node}")).as_ref()[..8])
    }

    pub fn claim(dir: &Path, secret: &[u8]) -> Result<Self, FileError> {
        let lock = fs::create_dir_all(dir).and_then(|()| File::create(dir.join("agent.lock")));
        let lock = lock.map_err(|error| FileError::new(dir, error))?;
        lock.try_lock().map_err(|_| FileError::new(dir, "another agent is using this checkpoint"))?;
        let key = ring::aead::UnboundKey::new(&CHACHA20_POLY1305, derive(secret, "encryption").as_ref());
        let key = key.map_err(|_| FileError::new(dir, "no key could be derived"))?;
        Ok(Self { dir: dir.to_owned(), key: LessSafeKey::new(key), _lock: lock })
    }

    /// The store of a reviewer's transactions. They are public, so it is not encrypted.
    pub(super) fn operations(&self) -> PathBuf {
        self.dir.join("review.db")
    }

    pub(super) fn load(&self) -> Result<Vec<Assignment>, FileError> {
        let paths = fs::read_dir(&self.dir).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let paths: Vec<PathBuf> = paths.map_err(|error| FileError::new(&self.dir, error))?;
        let ours = paths.iter().filter(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
        ours.map(|path| self.open(path)).collect()
    }

    fn open(&self, path: &Path) -> Result<Assignment, FileError> {
        let Sealed { schema, nonce, ciphertext } = files::read_json(path, MAX_FILE_BYTES)?;
        if schema != SCHEMA {
            return Err(FileError::new(path, format!("it has the format {schema:?}, which needs a later foga")));
        }
        let mut bytes = STANDARD.decode(ciphertext).map_err(|error| FileError::new(path, error))?;
        let plain = self.key.open_in_place(Nonce::assume_unique_for_key(nonce.0), Aad::from(SCHEMA), &mut bytes);
        let plain = plain.map_err(|_| FileError::new(path, "it was written with another credential, or is damaged"))?;
        serde_json::from_slice(plain).map_err(|_| FileError::new(path, "it holds no assignment"))
    }

    pub(super) fn save(&self, assignment: &Assignment) -> Result<(), FileError> {
        let path = self.dir.join(format!("{}.{EXTENSION}", assignment.token));
        let nonce = FixedBytes::<NONCE_LEN>::random();
        let mut bytes = serde_json::to_vec(assignment).map_err(|error| FileError::new(&path, error))?;
        self.key
            .seal_in_place_append_tag(Nonce::assume_unique_for_key(nonce.0), Aad::from(SCHEMA), &mut bytes)
            .map_err(|_| FileError::new(&path, "it could not be encrypted"))?;
        let sealed = Sealed { schema: SCHEMA.to_owned(), nonce, ciphertext: STANDARD.encode(bytes) };
        files::write_secret(&path, &serde_json::to_vec(&sealed).map_err(|error| FileError::new(&path, error))?)
    }
}

/// HKDF's extraction step, with the purpose as its salt. A credential is random already, so it needs no stretching.
fn derive(secret: &[u8], purpose: &str) -> hmac::Tag {
    hmac::sign(&hmac::Key::new(HMAC_SHA256, format!("foga agent {purpose}").as_bytes()), secret)
}
