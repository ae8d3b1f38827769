//! A configuration on disk.

use std::fs::File;
use std::path::{Path, PathBuf};

use foga_chain::files::{self, FileError, MIB};
use serde_json::{Value, json};

use super::Config;
use crate::keep_private;

const LIMIT: u64 = 4 * MIB;

/// Keys of FOGA 0.6.0 that have no effect here, and so deserve no warning.
const IGNORED: [&str; 2] = ["bundle", "runtime.heartbeatEverySeconds"];

/// A configuration, with the file that its relative paths start from.
#[derive(Clone, Debug)]
pub struct ConfigFile {
    pub path: PathBuf,
    pub config: Config,
}

impl ConfigFile {
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let (file, written) = Self::read(path)?;
        keep_private(path);
        let mut unknown = Vec::new();
        unknown_keys(&written, &json!(file.config), "", &mut unknown);
        for key in unknown.iter().filter(|key| !IGNORED.contains(&key.as_str())) {
            tracing::warn!("{}: the key {key:?} is unknown and has no effect", path.display());
        }
        Ok(file)
    }

    /// Writes a new file; an existing one is never replaced.
    pub fn create(path: &Path, config: Config) -> Result<Self, FileError> {
        check(&config).map_err(|cause| FileError::new(path, cause))?;
        if path.exists() {
            return Err(FileError::new(path, "exists already, and a configuration is never overwritten"));
        }
        write(path, &json!(config))?;
        Self::load(path)
    }

    /// Applies a change to the file as it now stands, so that neither edits since loading nor unknown keys are lost.
    pub fn update(path: &Path, change: impl FnOnce(&mut Config)) -> Result<Self, FileError> {
        let fail = |error| FileError::new(path, error);
        let target = path.canonicalize().map_err(fail)?;
        // The file is replaced rather than rewritten, so the lock is on its folder.
        let folder = File::open(target.parent().unwrap_or(&target)).map_err(fail)?;
        folder.lock().map_err(fail)?;

        let (mut file, mut written) = Self::read(path)?;
        let before = json!(file.config);
        change(&mut file.config);
        check(&file.config).map_err(|cause| FileError::new(path, cause))?;
        overlay(&mut written, &before, json!(file.config));
        write(&target, &written)?;
        Ok(file)
    }

    /// The configuration as the file now stands, without the warnings of [`ConfigFile::load`].
    pub fn current(path: &Path) -> Result<Config, FileError> {
        parse(path, &files::read_text(path, LIMIT)?)
    }

    /// A path of the configuration, from the file's folder.
    pub fn resolve(&self, path: &Path) -> PathBuf {
        self.path.parent().unwrap_or(&self.path).join(path)
    }

    fn read(path: &Path) -> Result<(Self, Value), FileError> {
        let text = files::read_text(path, LIMIT)?;
        let config = parse(path, &text)?;
        let absolute = std::path::absolute(path).map_err(|error| FileError::new(path, error))?;
        Ok((Self { path: absolute, config }, files::parse_json(path, &text)?))
    }
}

fn parse(path: &Path, text: &str) -> Result<Config, FileError> {
    let config = files::parse_json(path, text)?;
    check(&config).map(|()| config).map_err(|cause| FileError::new(path, cause))
}

/// The RPC URL may hold a secret.
fn write(path: &Path, config: &Value) -> Result<(), FileError> {
    files::write_secret(path, format!("{config:#}\n").as_bytes())
}

fn check(config: &Config) -> Result<(), String> {
    if config.identity.standing.as_ref().is_some_and(|standing| standing.issuers.is_empty()) {
        return Err("identity.standing.issuers: expected at least one address".into());
    }
    config.access.check()
}

fn unknown_keys(written: &Value, known: &Value, prefix: &str, found: &mut Vec<String>) {
    for (index, item) in written.as_array().into_iter().flatten().enumerate() {
        unknown_keys(item, &known[index], &format!("{prefix}{index}."), found);
    }
    for (key, value) in written.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null()) {
        match known.get(key) {
            Some(known) => unknown_keys(value, known, &format!("{prefix}{key}."), found),
            None => found.push(format!("{prefix}{key}")),
        }
    }
}

/// Turns `written` into `after`, but keeps the keys that `before` did not know either.
fn overlay(written: &mut Value, before: &Value, after: Value) {
    match (written, after) {
        (Value::Object(written), Value::Object(after)) => {
            written.retain(|key, _| after.contains_key(key) || before.get(key).is_none());
            for (key, value) in after {
                overlay(written.entry(&key).or_insert(Value::Null), &before[&key], value);
            }
        }
        (written, after) => *written = after,
    }
}

#[cfg(test)]
mod tests {
    use foga_chain::standards::wire::Uint;

    use super::*;

    fn minimal() -> Value {
        let role = "0xf39fd6e51aad88f6f4ce6ab8827279cfffb92266";
        json!({
            "schema": "foga.cell-config/1", "name": "D", "world": "world.json", "store": "cell.db",
            "identity": { "owner": role, "operator": role, "guardian": role },
            "presence": { "name": "D" },
        })
    }

    fn saved(text: &str) -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("cell.config.json");
        std::fs::write(&path, text).unwrap();
        (folder, path)
    }

    #[test]
    fn a_file_saved_on_windows_reads_like_a_clean_one() {
        let clean = format!("{:#}", minimal());
        let ((_a, unix), (_b, windows)) = (saved(&clean), saved(&format!("\u{feff}{}", clean.replace('\n', "\r\n"))));
        assert_eq!(ConfigFile::load(&unix).unwrap().config, ConfigFile::load(&windows).unwrap().config);
    }

    #[test]
    fn an_update_fills_in_defaults_and_keeps_unknown_keys() {
        let mut written = minimal();
        written["identity"]["x-note"] = json!("mine");
        let (_folder, path) = saved(&written.to_string());
        ConfigFile::update(&path, |config| config.identity.agent_id = Some(Uint::from(7))).unwrap();
        let after: Value = files::read_json(&path, LIMIT).unwrap();
        assert_eq!((&after["identity"]["x-note"], &after["identity"]["agentId"]), (&json!("mine"), &json!("7")));
        assert_eq!(after["policy"]["budget"]["dailyValueWei"], "2000000000000000");

        ConfigFile::update(&path, |config| config.identity.agent_id = None).unwrap();
        assert_eq!(ConfigFile::load(&path).unwrap().config.identity.agent_id, None);
    }

    #[test]
    fn a_bad_value_is_named_by_its_key() {
        let admin = json!({ "keys": [{ "id": "a", "sha256": format!("0x{}", "00".repeat(32)), "level": "admin" }] });
        for (key, value, named) in [
            ("policy", json!({ "budget": { "dailyValueWei": 5 } }), "policy.budget.dailyValueWei"),
            ("runtime", json!({ "http": { "publicUrl": "cell.example" } }), "runtime.http.publicUrl"),
            ("access", json!({ "signers": { "allow": [{}] } }), "access.signers.allow[0]"),
            ("access", admin, "level admin"),
            ("schema", json!("foga.cell-config/2"), "foga.cell-config/1"),
        ] {
            let mut written = minimal();
            written[key] = value;
            let (_folder, path) = saved(&written.to_string());
            let error = ConfigFile::load(&path).unwrap_err().to_string();
            assert!(error.contains(named), "{error}");
        }
    }
}
