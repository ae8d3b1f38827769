//! A wallet: a private folder with one key file a role, encrypted or not, and `wallet.json` to list them.

use std::fs;
use std::path::{Component, Path, PathBuf};

use alloy::primitives::Address;
use alloy::signers::local::PrivateKeySigner;
use foga_chain::files::{self, FileError, MIB};
use foga_chain::key_file::{self, KeyFile};
use foga_chain::unix;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::keep_private;

const SCHEMA: &str = "foga.wallet/1";
const INDEX: &str = "wallet.json";

/// The role that stands in for any other in a one-key wallet.
pub const SIGNER: &str = "signer";

/// The roles of a wallet that keeps a cell's three keys apart.
pub const CELL_ROLES: [&str; 3] = ["owner", "operator", "guardian"];

#[derive(Debug, thiserror::Error, miette::Diagnostic)]
pub enum WalletError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}: no wallet here", .0.display())]
    #[diagnostic(help("make one with `foga wallet new`"))]
    Missing(PathBuf),
    #[error("{}: this folder holds other files, so no wallet was made in it", .0.display())]
    Occupied(PathBuf),
    #[error("the wallet has no {role} key; its roles are {known}")]
    NoRole { role: String, known: String },
    #[error("{0:?} is not a wallet name: use 1 to 64 letters, digits, `-` or `_`")]
    Name(String),
    #[error("neither FOGA_HOME nor HOME is set")]
    NoHome,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Index {
    schema: String,
    name: String,
    created_at: String,
    roles: IndexMap<String, Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    /// For the reader only: the address in use is derived from the key.
    address: String,
    file: PathBuf,
}

/// One key of a wallet. An encrypted one stays locked until it is needed.
#[derive(Clone)]
pub struct RoleKey {
    pub file: PathBuf,
    contents: KeyFile,
}

impl RoleKey {
    /// Reads a key file, and keeps it private.
    pub fn read(file: &Path) -> Result<Self, FileError> {
        let contents = KeyFile::read(file)?;
        keep_private(file);
        Ok(Self { file: file.to_owned(), contents })
    }

    pub fn signer(&self) -> Result<PrivateKeySigner, FileError> {
        self.contents.unlock()
    }

    /// The address, for which a keystore that states none is unlocked.
    pub fn address(&self) -> Result<Address, FileError> {
        self.stated_address().map_or_else(|| self.signer().map(|key| key.address()), Ok)
    }

    /// The address, if that shows without a password.
    pub fn stated_address(&self) -> Option<Address> {
        self.contents.address()
    }

    pub fn is_encrypted(&self) -> bool {
        self.contents.is_encrypted()
    }
}

/// How the keys of a new wallet are kept.
#[derive(Clone, Copy, PartialEq)]
pub enum Keeping {
    Plain,
    Encrypted,
}

impl Keeping {
    /// The password for a new key file, if it is to have one.
    pub fn password(self, file: &Path) -> Result<Option<String>, FileError> {
        (self == Self::Encrypted).then(|| key_file::new_password(file)).transpose()
    }
}

pub struct Wallet {
    pub dir: PathBuf,
    pub name: String,
    pub roles: IndexMap<String, RoleKey>,
}

/// `$FOGA_HOME`, by default `~/.foga`.
pub fn home() -> Result<PathBuf, WalletError> {
    let chosen = std::env::var_os("FOGA_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(std::env::home_dir()?.join(".foga"))).ok_or(WalletError::NoHome)
}

/// The folder of the wallet of this name, or of the default one.
pub fn locate(name: Option<&str>) -> Result<PathBuf, WalletError> {
    let plain = |name: &str| name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    match name {
        None | Some("default") => Ok(home()?.join("wallet")),
        Some(name) if (1..=64).contains(&name.len()) && plain(name) => Ok(home()?.join("wallets").join(name)),
        Some(name) => Err(WalletError::Name(name.to_owned())),
    }
}

impl Wallet {
    pub fn exists(dir: &Path) -> bool {
        dir.join(INDEX).exists()
    }

    pub fn open(dir: &Path) -> Result<Self, WalletError> {
        if !Self::exists(dir) {
            return Err(WalletError::Missing(dir.to_owned()));
        }
        let path = dir.join(INDEX);
        let index: Index = files::read_json(&path, MIB)?;
        if index.schema != SCHEMA {
            return Err(FileError::new(&path, format!("schema is {:?}, not {SCHEMA}", index.schema)).into());
        }
        let mut roles = IndexMap::new();
        for (role, entry) in index.roles {
            // Only the file's name counts, so a wallet can be moved and can name nothing outside its folder.
            let Some(Component::Normal(name)) = entry.file.components().next_back() else {
                return Err(FileError::new(&path, format!("roles.{role}.file names no file")).into());
            };
            let file = dir.join(name);
            // An owner's or a guardian's key may have been moved to a safer place.
            if file.exists() {
                roles.insert(role, RoleKey::read(&file)?);
            }
        }
        Ok(Self { dir: dir.to_owned(), name: index.name, roles })
    }

    /// Makes a wallet with a new key for each role, in a folder that is empty or does not exist.
    pub fn create(dir: &Path, name: &str, roles: &[&str], keeping: Keeping) -> Result<Self, WalletError> {
        let failed = |error| FileError::new(dir, error);
        fs::create_dir_all(dir).map_err(failed)?;
        if fs::read_dir(dir).map_err(failed)?.next().is_some() {
            return Err(WalletError::Occupied(dir.to_owned()));
        }
        // Filled beside its place and then renamed, which fails if the folder is no longer empty. So an interruption
        // leaves no half wallet, and of two racing commands neither replaces the other's key.
        let place = dir.canonicalize().map_err(failed)?;
        let draft = tempfile::Builder::new()
            .permissions(unix::permissions(0o700))
            .tempdir_in(place.parent().unwrap_or(&place))
            .map_err(failed)?;
        let mut entries = IndexMap::new();
        for role in roles {
            let (signer, file) = (PrivateKeySigner::random(), PathBuf::from(format!("{role}.key")));
            key_file::write(&draft.path().join(&file), &signer, keeping.password(&dir.join(&file))?.as_deref())?;
            entries.insert((*role).to_owned(), Entry { address: signer.address().to_string(), file });
        }
        let created_at = format!("{:.3}", jiff::Timestamp::now());
        let index = Index { schema: SCHEMA.to_owned(), name: name.to_owned(), created_at, roles: entries };
        files::write_json(&draft.path().join(INDEX), &index)?;
        fs::rename(draft.path(), &place).map_err(failed)?;
        let _renamed = draft.keep();
        Self::open(&place).map(|wallet| Self { dir: dir.to_owned(), ..wallet })
    }

    /// The key of a role; in a one-key wallet, `signer` fills the owner's, operator's and guardian's.
    pub fn key(&self, role: &str) -> Result<&RoleKey, WalletError> {
        let stand_in = || self.roles.get(SIGNER).filter(|_| CELL_ROLES.contains(&role));
        self.roles.get(role).or_else(stand_in).ok_or_else(|| WalletError::NoRole {
            role: role.to_owned(),
            known: self.roles.keys().cloned().collect::<Vec<_>>().join(", "),
        })
    }
}

/// The key in a file, which is kept private.
pub fn read_key(path: &Path) -> Result<PrivateKeySigner, FileError> {
    RoleKey::read(path)?.signer()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_key_stands_in_for_the_three_roles_of_a_cell() {
        let home = tempfile::tempdir().unwrap();
        let wallet = Wallet::create(&home.path().join("w"), "default", &[SIGNER], Keeping::Plain).unwrap();
        let address = wallet.key(SIGNER).unwrap().address().unwrap();
        assert!(CELL_ROLES.iter().all(|role| wallet.key(role).unwrap().address().unwrap() == address));
        assert!(matches!(wallet.key("funder"), Err(WalletError::NoRole { .. })));
        assert!(!unix::is_shared(&fs::metadata(&wallet.roles[SIGNER].file).unwrap()));
        assert!(!unix::is_shared(&fs::metadata(&wallet.dir).unwrap()));
    }

    #[test]
    fn a_wallet_opens_without_the_keys_that_were_moved_away() {
        let home = tempfile::tempdir().unwrap();
        let made = Wallet::create(&home.path().join("w"), "default", &CELL_ROLES, Keeping::Plain).unwrap();
        fs::remove_file(&made.roles["owner"].file).unwrap();
        let roles = Wallet::open(&made.dir).unwrap().roles;
        assert_eq!(roles.keys().collect::<Vec<_>>(), ["operator", "guardian"]);
    }

    #[test]
    fn a_wallet_is_never_made_over_other_files() {
        let dir = tempfile::tempdir().unwrap();
        fs::write(dir.path().join("signer.key"), "precious").unwrap();
        assert!(matches!(
            Wallet::create(dir.path(), "default", &[SIGNER], Keeping::Plain),
            Err(WalletError::Occupied(_))
        ));
        assert_eq!(fs::read_to_string(dir.path().join("signer.key")).unwrap(), "precious");
    }

    #[test]
    fn a_name_cannot_leave_the_wallets_folder() {
        assert!(matches!(locate(Some("../x")), Err(WalletError::Name(_))));
    }
}
