//! The keys that a process holds, and the rule that a running node holds the operator's alone.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use alloy::primitives::{Address, B256};
use alloy::signers::local::PrivateKeySigner;
use foga_chain::files::FileError;
use foga_client::Role;

use super::NodeError;
use super::wallet::{RoleKey, Wallet};

#[derive(Clone, Default)]
pub struct Keys {
    pub operator: Option<PrivateKeySigner>,
    pub owner: Option<PrivateKeySigner>,
    pub guardian: Option<PrivateKeySigner>,
}

impl Keys {
    /// The keys of `roles` that the wallet has or, without a wallet, the environment.
    pub fn load(roles: &[Role], wallet: Option<&Path>) -> Result<Self, NodeError> {
        let mut keys = Self::default();
        for role in roles {
            let key = match find(*role, wallet)? {
                Some(Given::File(key)) => Some(key.signer()?),
                Some(Given::Variable(key)) => Some(key),
                None => None,
            };
            match role {
                Role::Owner => keys.owner = key,
                Role::Operator => keys.operator = key,
                Role::Guardian => keys.guardian = key,
            }
        }
        Ok(keys)
    }

    /// The address of the key that [`Keys::load`] would give a role, as far as that shows without a password.
    pub fn stated_address(role: Role, wallet: Option<&Path>) -> Result<Option<Address>, NodeError> {
        Ok(find(role, wallet)?.and_then(|given| match given {
            Given::File(key) => key.stated_address(),
            Given::Variable(key) => Some(key.address()),
        }))
    }

    /// The operator's key, if there is one, for a process that takes requests from others.
    pub fn for_node(wallet: Option<&Path>) -> Result<Self, NodeError> {
        let foreign = foreign_variables();
        if !foreign.is_empty() {
            let names = foreign.join(", ");
            return Err(NodeError::Invalid(format!("a node holds the operator's key and no other: unset {names}")));
        }
        Self::load(&[Role::Operator], wallet)
    }

    pub fn of(&self, role: Role) -> Option<&PrivateKeySigner> {
        match role {
            Role::Owner => self.owner.as_ref(),
            Role::Operator => self.operator.as_ref(),
            Role::Guardian => self.guardian.as_ref(),
        }
    }
}

/// The names of the variables that give this process more than the operator's key.
pub fn foreign_variables() -> Vec<String> {
    let foreign = |name: &String| {
        let secret = name.strip_suffix("_FILE").unwrap_or(name);
        ["FOGA_MNEMONIC", "FOGA_DEPLOYER_PK", "FOGA_OWNER_KEY", "FOGA_GUARDIAN_KEY"].contains(&secret)
            || name.starts_with("FOGA_KEY_")
    };
    let set = std::env::vars_os().filter(|(_, value)| !value.is_empty());
    let mut names: Vec<_> = set.filter_map(|(name, _)| name.into_string().ok()).filter(foreign).collect();
    names.sort();
    names
}

/// The key files in the folder from which the operator's key comes, each with its address.
pub fn files_beside_operator(wallet: Option<&Path>) -> Vec<(PathBuf, Address)> {
    let [_, file] = variables(Role::Operator);
    let file = file.and_then(|file| std::path::absolute(file).ok());
    let folder = wallet.or(file.as_deref().and_then(Path::parent));
    let entries = folder.and_then(|folder| folder.read_dir().ok()).into_iter().flatten().flatten();
    let is_key = |path: &PathBuf| path.extension().is_some_and(|extension| extension == "key") && path.is_file();
    let paths: BTreeSet<_> = entries.map(|entry| entry.path()).filter(is_key).collect();
    paths
        .into_iter()
        .filter_map(|path| RoleKey::read(&path).ok()?.stated_address().map(|address| (path, address)))
        .collect()
}

/// The values of a role's two variables: the key itself, and the path of its file.
fn variables(role: Role) -> [Option<std::ffi::OsString>; 2] {
    ["", "_FILE"].map(|suffix| std::env::var_os(role.variable() + suffix).filter(|value| !value.is_empty()))
}

enum Given {
    File(Box<RoleKey>),
    Variable(PrivateKeySigner),
}

fn find(role: Role, wallet: Option<&Path>) -> Result<Option<Given>, NodeError> {
    match wallet {
        Some(wallet) => from_wallet(&Wallet::open(wallet)?, role),
        None => from_environment(role),
    }
}

fn from_wallet(wallet: &Wallet, role: Role) -> Result<Option<Given>, NodeError> {
    if variables(role).iter().any(Option::is_some) {
        let name = role.variable();
        return Err(NodeError::Invalid(format!("the {role}'s key is given twice: by --wallet and by {name}[_FILE]")));
    }
    let Ok(key) = wallet.key(&role.to_string()) else { return Ok(None) };
    check_private(&key.file)?;
    Ok(Some(Given::File(Box::new(key.clone()))))
}

fn from_environment(role: Role) -> Result<Option<Given>, NodeError> {
    let name = role.variable();
    match variables(role) {
        [None, None] => Ok(None),
        [Some(_), Some(_)] => Err(NodeError::Invalid(format!("{name} and {name}_FILE are both set; keep one"))),
        [Some(key), None] => {
            let key = key.to_str().and_then(|key| key.trim().parse::<B256>().ok());
            let signer = key.and_then(|key| PrivateKeySigner::from_bytes(&key).ok());
            let invalid = || NodeError::Invalid(format!("{name} is not a private key (0x and 64 hex digits)"));
            signer.map(Given::Variable).map(Some).ok_or_else(invalid)
        }
        [None, Some(path)] => {
            let path = Path::new(&path);
            // The path stays out of the message, in case the key itself was put there by mistake.
            let unusable = |error: FileError| NodeError::Invalid(format!("the file in {name}_FILE: {}", error.cause));
            let key = RoleKey::read(path).map_err(unusable)?;
            check_private(path).map(|()| Some(Given::File(Box::new(key)))).map_err(unusable)
        }
    }
}

/// Reading a key has made its file private, unless that is someone else's or on a read-only disk.
fn check_private(path: &Path) -> Result<(), FileError> {
    let metadata = path.metadata().map_err(|error| FileError::new(path, error))?;
    if !metadata.is_file() {
        return Err(FileError::new(path, "not a regular file"));
    }
    if foga_chain::unix::is_shared(&metadata) {
        return Err(FileError::new(path, "other users have access to this key; run chmod 600 on it"));
    }
    Ok(())
}
