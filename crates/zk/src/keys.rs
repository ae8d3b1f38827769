//! Proving keys, made on first use and cached; and the signers' and provers' keys, derived from their accounts' keys.

use std::fs::File;
use std::path::Path;
use std::sync::OnceLock;

use alloy::primitives::{B256, U256, keccak256};
use alloy::sol_types::SolValue;
use foga_chain::files::{self, FileError};
use foga_chain::standards::encoding::sha256;

use super::groth16::{self, ProvingKey};
use super::shelf::Shelf;
use super::{Pattern, SigningKey, credential, predicate};

/// Where the randomness of a set-up and of a proof comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetUp {
    /// A published seed, so that runs repeat exactly. Anyone can forge these proofs.
    Dev,
    /// The operating system's randomness, which is not kept.
    Fresh,
}

impl SetUp {
    pub fn seed(self, purpose: &str) -> B256 {
        match self {
            Self::Dev => keccak256(format!("foga.zk.dev:{purpose}")),
            Self::Fresh => B256::random(),
        }
    }
}

/// The user's key for a pattern, from `foga/zk` in their cache folder. A process keeps what it has loaded.
pub fn proving_key(pattern: Pattern, set_up: SetUp) -> Result<&'static ProvingKey, FileError> {
    static LOADED: [[OnceLock<ProvingKey>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
    let loaded = &LOADED[pattern as usize][set_up as usize];
    match loaded.get() {
        Some(key) => Ok(key),
        None => load(pattern, set_up).map(|key| loaded.get_or_init(|| key)),
    }
}

fn load(pattern: Pattern, set_up: SetUp) -> Result<ProvingKey, FileError> {
    let cache = files::cache_folder();
    let cache = cache.ok_or_else(|| FileError::new(Path::new("~/.cache"), "no home folder: set XDG_CACHE_HOME"))?;
    let origin = match set_up {
        SetUp::Dev => "dev",
        SetUp::Fresh => "fresh",
    };
    let path = cache.join(format!("zk/{}.{origin}.key", pattern.revision()));
    let bytes = cached(&path, || {
        let seed = set_up.seed(pattern.revision()).0;
        let key = match pattern {
            Pattern::Credential => groth16::set_up(credential::Circuit::default(), seed),
            Pattern::Predicate => groth16::set_up(predicate::Circuit::blank(), seed),
        };
        key.map_err(|error| FileError::new(&path, error))
    })?;
    // Off a dev chain each proof is blinded anew, so none repeats.
    let shelf = (set_up == SetUp::Dev).then(|| Shelf::new(path.with_extension("proofs")));
    ProvingKey::from_trusted_bytes(pattern, bytes, shelf).map_err(|error| FileError::new(&path, error))
}

/// The file's contents, made first if it is absent or damaged. They are stored after their SHA-256.
fn cached(path: &Path, make: impl FnOnce() -> Result<Vec<u8>, FileError>) -> Result<Vec<u8>, FileError> {
    // Two runs at once must not each deploy a fresh key of which only one is kept.
    let lock = || {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let file = File::create(path.with_extension("lock"))?;
        file.lock().map(|()| file)
    };
    let _lock = lock().map_err(|error| FileError::new(path, format!("{error}; XDG_CACHE_HOME moves the cache")))?;

    let mut stored = match std::fs::read(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Vec::new(),
        read => read.map_err(|error| FileError::new(path, error))?,
    };
    if stored.split_at_checked(32).is_some_and(|(sum, rest)| *sum == sha256(rest)[..]) {
        stored.drain(..32);
        return Ok(stored);
    }
    let contents = make()?;
    files::write(path, &[&sha256(&contents)[..], &contents].concat())?;
    Ok(contents)
}

/// The key with which an account issues credentials, or signs records.
pub fn signing_key(pattern: Pattern, account_key: B256) -> SigningKey {
    let purpose = match pattern {
        Pattern::Credential => "foga.kya.attestor:W",
        Pattern::Predicate => "foga.kya.source:completions",
    };
    SigningKey::from_seed(&keccak256((keccak256(purpose), account_key).abi_encode()))
}

/// An account's secret under one scheme, cut to 248 bits to fit the field.
pub fn prover_secret(account_key: B256, scheme_id: B256) -> B256 {
    let hash = keccak256((keccak256("foga.kya.secret"), account_key, scheme_id).abi_encode());
    (U256::from_be_bytes(hash.0) >> 8_u8).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_made_once_and_again_only_if_its_file_is_damaged() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("zk/a.key");
        let racers = std::thread::scope(|scope| {
            let path = &path;
            let racers = [1, 2, 3].map(|n| scope.spawn(move || cached(path, || Ok(vec![n; 64])).unwrap()));
            racers.map(|racer| racer.join().unwrap())
        });
        assert!(racers.iter().all(|key| *key == racers[0]));

        let whole = std::fs::read(&path).unwrap();
        std::fs::write(&path, &whole[..whole.len() - 1]).unwrap();
        assert_eq!(cached(&path, || Ok(vec![4])).unwrap(), [4]);
    }

    #[test]
    fn only_a_dev_seed_repeats() {
        assert_eq!(SetUp::Dev.seed("a"), SetUp::Dev.seed("a"));
        assert_ne!(SetUp::Fresh.seed("a"), SetUp::Fresh.seed("a"));
    }
}
