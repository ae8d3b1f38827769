//! `foga keys`. No command prints a secret.

use std::path::{Path, PathBuf};

use alloy::signers::local::coins_bip39::{English, Entropy, Mnemonic};
use foga_chain::world::{ROLES, Roles};
use foga_chain::{files, key_file};
use foga_node::Keys;
use foga_node::wallet::Keeping;
use miette::{Result, bail, miette};
use serde_json::{Map, Value, json};

use super::Exit;
use crate::cli::print;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a new phrase that only you can read, and show its roles' addresses
    #[command(after_help = "Example:\n  foga keys new")]
    New {
        /// Where the phrase goes [default: FOGA_MNEMONIC_FILE, or ~/.foga/genesis.mnemonic]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Show each role's address; W is the treasury, which funds the rest
    #[command(after_help = "Example:\n  foga keys show")]
    Show,
    /// Write one role's key to a file that only you can read
    #[command(after_help = "Example:\n  foga keys export --role operator.A --out operator.key")]
    Export {
        #[arg(long, value_parser = ROLES)]
        role: String,
        /// [default: <role>.key, beside the phrase]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
        /// Write an encrypted keystore. The password comes from FOGA_PASSWORD_FILE or FOGA_PASSWORD, or is asked for
        #[arg(long)]
        encrypt: bool,
    },
    /// Judge this environment as a node would: it must hold the operator's key and no other. Exit 6 if not
    #[command(after_help = "Example:\n  FOGA_OPERATOR_KEY_FILE=operator.key foga keys check")]
    Check,
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Self::New { out } => {
                let path = out.unwrap_or_else(Roles::phrase_file);
                let entropy = Entropy::Sixteen(alloy::primitives::B128::random().0);
                let phrase = Mnemonic::<English>::new_from_entropy(entropy).to_phrase();
                write_new(&path, || files::write_secret(&path, format!("{phrase}\n").as_bytes()))?;
                show(&Roles::from_phrase(&phrase)?)
            }
            Self::Check => check(),
            Self::Show => show(&Roles::from_env()?),
            Self::Export { role, out, encrypt } => {
                let roles = Roles::from_env()?;
                let key = roles.get(&role).ok_or_else(|| miette!("there is no role {role}"))?;
                let path = out.unwrap_or_else(|| Roles::phrase_file().with_file_name(format!("{role}.key")));
                let keeping = if encrypt { Keeping::Encrypted } else { Keeping::Plain };
                write_new(&path, || key_file::write(&path, key, keeping.password(&path)?.as_deref()))?;
                print(&format!("{}\n", key.address())).map(|()| Exit::Success)
            }
        }
    }
}

fn check() -> Result<Exit> {
    let unset = || "neither FOGA_OPERATOR_KEY nor FOGA_OPERATOR_KEY_FILE is set".to_owned();
    let operator =
        Keys::for_node(None).map_err(|error| error.to_string()).and_then(|keys| keys.operator.ok_or_else(unset));
    let (verdict, exit) = match operator {
        Ok(key) => (json!({ "ok": true, "operator": key.address().to_string() }), Exit::Success),
        Err(reason) => (json!({ "ok": false, "reason": reason }), Exit::KeysUnfit),
    };
    print(&format!("{verdict:#}\n")).map(|()| exit)
}

fn write_new(path: &Path, write: impl FnOnce() -> Result<(), files::FileError>) -> Result<()> {
    if path.symlink_metadata().is_ok() {
        bail!("{} exists, and a secret is never overwritten; choose another --out", path.display());
    }
    write()?;
    eprintln!("wrote {}", path.display());
    Ok(())
}

fn show(roles: &Roles) -> Result<Exit> {
    let addresses: Map<String, Value> =
        roles.iter().map(|(role, key)| (role.into(), key.address().to_string().into())).collect();
    print(&format!("{:#}\n", Value::Object(addresses))).map(|()| Exit::Success)
}
