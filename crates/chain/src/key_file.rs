//! A file with one private key: as hex digits, or as an encrypted keystore, which is what geth and `cast wallet` write.
//!
//! No error quotes the file or a password.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use alloy::primitives::{Address, B128, B256, Bytes, hex};
use alloy::signers::k256::elliptic_curve::rand_core::OsRng;
use alloy::signers::local::PrivateKeySigner;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::files::{self, FileError, MIB};

/// The variable that holds the keystores' password. The same name ending in `_FILE` holds the path of a file with it.
pub const PASSWORD: &str = "FOGA_PASSWORD";

const LIMIT: u64 = 16 << 10;
/// scrypt's `n·r·p`: four times geth's standard, and so at most 1 GiB of memory.
const SCRYPT_WORK: u128 = 1 << 23;
const SCRYPT_BLOCKS: u128 = 1 << 10;
const PBKDF2_ROUNDS: u64 = 10_000_000;

/// Shows a question to the user, and reads the answer without echo.
pub type Prompt = fn(&str) -> io::Result<String>;

static PROMPT: OnceLock<Prompt> = OnceLock::new();

/// Lets a password that no variable gives be asked for.
pub fn install_prompt(prompt: Prompt) {
    PROMPT.get_or_init(|| prompt);
}

#[derive(Clone)]
pub struct KeyFile {
    path: PathBuf,
    contents: Contents,
}

#[derive(Clone)]
enum Contents {
    Plain(PrivateKeySigner),
    Encrypted(Keystore),
}

/// Version 3 of the Web3 Secret Storage Definition.
#[derive(Clone, Deserialize)]
struct Keystore {
    version: u64,
    address: Option<Address>,
    #[serde(alias = "Crypto")]
    crypto: Crypto,
}

#[derive(Clone, Deserialize)]
struct Crypto {
    cipher: String,
    cipherparams: CipherParameters,
    ciphertext: B256,
    #[serde(flatten)]
    derivation: Derivation,
    mac: B256,
}

#[derive(Clone, Deserialize)]
struct CipherParameters {
    iv: B128,
}

#[derive(Clone, Deserialize)]
#[serde(tag = "kdf", content = "kdfparams", rename_all = "lowercase")]
enum Derivation {
    Scrypt { dklen: u64, n: u64, r: u32, p: u32, salt: Bytes },
    Pbkdf2 { dklen: u64, c: u64, prf: String, salt: Bytes },
}

impl KeyFile {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let text = files::read_text(path, LIMIT)?;
        let contents = if text.trim_start().starts_with('{') {
            let foreign = |error: serde_json::Error| {
                let place = format!("line {}, column {}", error.line(), error.column());
                FileError::new(path, format!("not a keystore as geth and cast write them: see {place}"))
            };
            Contents::Encrypted(serde_json::from_str(text.trim()).map_err(foreign)?)
        } else {
            let key = text.trim().parse::<B256>().ok().and_then(|key| PrivateKeySigner::from_bytes(&key).ok());
            let neither = || FileError::new(path, "not a private key (0x and 64 hex digits), nor a keystore");
            Contents::Plain(key.ok_or_else(neither)?)
        };
        Ok(Self { path: path.to_owned(), contents })
    }

    pub fn is_encrypted(&self) -> bool {
        matches!(self.contents, Contents::Encrypted(_))
    }

    /// The key's address, if that shows without a password. `cast` writes none.
    pub fn address(&self) -> Option<Address> {
        match &self.contents {
            Contents::Plain(key) => Some(key.address()),
            Contents::Encrypted(keystore) => keystore.address,
        }
    }

    /// The key. A keystore's password comes from [`PASSWORD`], or else from the user.
    pub fn unlock(&self) -> Result<PrivateKeySigner, FileError> {
        self.unlock_with(|| configured_password()?.map_or_else(|| ask("Password for", &self.path), Ok))
    }

    pub fn unlock_with(
        &self,
        password: impl FnOnce() -> Result<String, String>,
    ) -> Result<PrivateKeySigner, FileError> {
        match &self.contents {
            Contents::Plain(key) => Ok(key.clone()),
            Contents::Encrypted(keystore) => {
                keystore.decrypt(password).map_err(|cause| FileError::new(&self.path, cause))
            }
        }
    }
}

impl Keystore {
    fn decrypt(&self, password: impl FnOnce() -> Result<String, String>) -> Result<PrivateKeySigner, String> {
        // The library reads a path, takes one spelling only, and panics on some values. So it gets a checked copy.
        let checked = self.checked()?.to_string();
        let password = password()?;
        let mut copy = tempfile::NamedTempFile::new().map_err(|error| error.to_string())?;
        copy.write_all(checked.as_bytes()).map_err(|error| error.to_string())?;
        let key = PrivateKeySigner::decrypt_keystore(copy.path(), password);
        let key = key.map_err(|_| "the password is wrong, or the keystore is damaged")?;
        match self.address {
            Some(stated) if stated != key.address() => {
                Err(format!("the keystore names {stated}, but holds the key of {}", key.address()))
            }
            _ => Ok(key),
        }
    }

    fn checked(&self) -> Result<Value, String> {
        let Crypto { cipher, cipherparams, ciphertext, derivation, mac } = &self.crypto;
        if self.version != 3 || cipher != "aes-128-ctr" {
            return Err("only keystores of version 3, with the cipher aes-128-ctr, are read".into());
        }
        let (kdf, parameters) = derivation.checked()?;
        Ok(json!({
            "version": 3,
            "id": "00000000-0000-0000-0000-000000000000",
            "crypto": {
                "cipher": cipher,
                "cipherparams": { "iv": hex::encode(cipherparams.iv) },
                "ciphertext": hex::encode(ciphertext),
                "kdf": kdf,
                "kdfparams": parameters,
                "mac": hex::encode(mac),
            },
        }))
    }
}

impl Derivation {
    fn checked(&self) -> Result<(&'static str, Value), String> {
        let (Self::Scrypt { dklen, salt, .. } | Self::Pbkdf2 { dklen, salt, .. }) = self;
        if !(32..=64).contains(dklen) {
            return Err(format!("kdfparams.dklen is {dklen}; expected 32 to 64"));
        }
        let salt = hex::encode(salt);
        match self {
            &Self::Scrypt { n, r, p, .. } => {
                let blocks = u128::from(r) * u128::from(p);
                // RFC 7914 has n below 2^(16r).
                if n < 2 || !n.is_power_of_two() || blocks == 0 || n.ilog2() / 16 >= r {
                    return Err(format!("kdfparams: n={n}, r={r}, p={p} are not parameters of scrypt"));
                }
                if blocks > SCRYPT_BLOCKS || u128::from(n) * blocks > SCRYPT_WORK {
                    let limits = format!("n·r·p may be {SCRYPT_WORK}, and r·p {SCRYPT_BLOCKS}");
                    return Err(format!("kdfparams: n={n}, r={r}, p={p} ask for too much: {limits}"));
                }
                Ok(("scrypt", json!({ "dklen": dklen, "n": n, "r": r, "p": p, "salt": salt })))
            }
            Self::Pbkdf2 { c, prf, .. } if prf == "hmac-sha256" && (1..=PBKDF2_ROUNDS).contains(c) => {
                Ok(("pbkdf2", json!({ "dklen": dklen, "c": c, "prf": prf, "salt": salt })))
            }
            Self::Pbkdf2 { .. } => Err(format!("kdfparams: expected hmac-sha256, and a c of 1 to {PBKDF2_ROUNDS}")),
        }
    }
}

/// Writes a key file that only its owner can read: a keystore if there is a password.
pub fn write(path: &Path, key: &PrivateKeySigner, password: Option<&str>) -> Result<(), FileError> {
    let Some(password) = password else { return files::write_secret(path, format!("{}\n", key.to_bytes()).as_bytes()) };
    let draft = tempfile::tempdir().map_err(|error| FileError::new(path, error))?;
    PrivateKeySigner::encrypt_keystore(draft.path(), &mut OsRng, key.to_bytes(), password, Some("key"))
        .map_err(|error| FileError::new(path, error))?;
    let mut keystore: Value = files::read_json(&draft.path().join("key"), LIMIT)?;
    // As geth writes it, so that the address shows without the password.
    keystore["address"] = hex::encode(key.address()).into();
    files::write_secret(path, format!("{keystore}\n").as_bytes())
}

/// The password for a keystore that is to be made at `path`. The user types it twice.
pub fn new_password(path: &Path) -> Result<String, FileError> {
    let typed = || match (ask("New password for", path)?, ask("Repeat the password for", path)?) {
        (first, second) if first == second => Ok(first),
        _ => Err("the two passwords differ".to_owned()),
    };
    match configured_password().and_then(|password| password.map_or_else(typed, Ok)) {
        Ok(password) if password.is_empty() => Err(FileError::new(path, "the password is empty")),
        password => password.map_err(|cause| FileError::new(path, cause)),
    }
}

fn configured_password() -> Result<Option<String>, String> {
    match ["", "_FILE"].map(|suffix| std::env::var_os(format!("{PASSWORD}{suffix}")).filter(|it| !it.is_empty())) {
        [None, None] => Ok(None),
        [Some(_), Some(_)] => Err(format!("{PASSWORD} and {PASSWORD}_FILE are both set; keep one")),
        [Some(password), None] => password.into_string().map(Some).map_err(|_| format!("{PASSWORD} is not UTF-8")),
        // The path stays out of the message, in case the password itself was put there by mistake.
        [None, Some(path)] => match files::read_text(Path::new(&path), MIB) {
            Ok(text) => Ok(Some(text.split(['\r', '\n']).next().unwrap_or_default().to_owned())),
            Err(error) => Err(format!("the file in {PASSWORD}_FILE: {}", error.cause)),
        },
    }
}

fn ask(question: &str, path: &Path) -> Result<String, String> {
    let unasked = || format!("a keystore needs a password: set {PASSWORD}_FILE or {PASSWORD}, or use a terminal");
    let prompt = PROMPT.get().ok_or_else(unasked)?;
    prompt(&format!("{question} {}: ", path.display())).map_err(|error| format!("no password was read: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What comes of opening a new keystore with `password`, once `edit` has made its text.
    fn reopened(password: &str, edit: impl FnOnce(Value) -> String) -> Result<(), String> {
        let (folder, key) = (tempfile::tempdir().unwrap(), PrivateKeySigner::random());
        let path = folder.path().join("key");
        write(&path, &key, Some("sésame")).unwrap();
        let written = std::fs::read_to_string(&path).unwrap();
        assert!(!written.contains(&hex::encode(key.to_bytes())));
        assert_eq!(KeyFile::read(&path).unwrap().address(), Some(key.address()));

        std::fs::write(&path, edit(serde_json::from_str(&written).unwrap())).unwrap();
        let opened = KeyFile::read(&path).and_then(|file| file.unlock_with(|| Ok(password.to_owned())));
        opened.map(|opened| assert_eq!(opened, key)).map_err(|error| error.cause)
    }

    #[test]
    fn a_keystore_opens_with_its_password_however_it_was_saved() {
        let on_windows = |keystore| format!("\u{feff}{keystore:#}\n").replace('\n', "\r\n");
        assert_eq!(reopened("sésame", on_windows), Ok(()));
        assert_eq!(reopened("sésame", |keystore| keystore.to_string().replace("crypto", "Crypto")), Ok(()));
        assert!(reopened("sesame", on_windows).unwrap_err().contains("password is wrong"));
    }

    #[test]
    fn absurd_parameters_are_named_before_any_work_is_done() {
        for (place, value, named) in [
            ("/crypto/kdfparams/n", json!(1_u64 << 40), "too much"),
            ("/crypto/kdfparams/p", json!(u32::MAX), "too much"),
            ("/crypto/kdfparams/n", json!(1000), "not parameters of scrypt"),
            ("/crypto/kdfparams/r", json!(0), "not parameters of scrypt"),
            ("/crypto/kdfparams/dklen", json!(16), "dklen"),
            ("/crypto/cipherparams/iv", json!("00"), "not a keystore"),
            ("/crypto/cipher", json!("aes-128-cbc"), "aes-128-ctr"),
            ("/address", json!("11".repeat(20)), "holds the key of"),
        ] {
            let edit = |mut keystore: Value| {
                *keystore.pointer_mut(place).unwrap() = value;
                keystore.to_string()
            };
            let error = reopened("sésame", edit).unwrap_err();
            assert!(error.contains(named), "{place}: {error}");
        }
        let endless = Derivation::Pbkdf2 { dklen: 32, c: u64::MAX, prf: "hmac-sha256".into(), salt: Bytes::new() };
        assert!(endless.checked().is_err());
    }

    #[test]
    fn a_key_saved_by_another_editor_reads_the_same_and_a_broken_one_is_not_quoted() {
        let dir = tempfile::tempdir().unwrap();
        let (file, key) = (dir.path().join("k"), PrivateKeySigner::random());
        let digits = format!("{:X}", key.to_bytes());
        std::fs::write(&file, format!("\u{feff}{digits}\r\n\r\n")).unwrap();
        assert_eq!(KeyFile::read(&file).unwrap().unlock().unwrap(), key);
        for broken in [digits[1..].to_owned(), json!({ "version": digits }).to_string()] {
            std::fs::write(&file, broken).unwrap();
            assert!(!KeyFile::read(&file).err().unwrap().to_string().contains(&digits[1..20]));
        }
    }
}
