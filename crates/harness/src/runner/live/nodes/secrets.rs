//! Keeping keys out of what a step yields, whatever a process prints or a node echoes.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::{LazyLock, PoisonError, RwLock};

use alloy::signers::local::PrivateKeySigner;
use foga_client::ApiKey;
use regex::{Captures, Regex};
use serde_json::Value;

const MASK: &str = "<secret>";

/// An API key as a node makes it, which the run may not have seen before.
static NEW_KEY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(foga\.[A-Za-z0-9_-]+\.)[A-Za-z0-9_-]{32}").expect("the pattern is valid"));

#[derive(Default)]
pub struct Secrets(RwLock<BTreeSet<String>>);

impl Secrets {
    pub fn add_signer(&self, signer: &PrivateKeySigner) {
        self.add(format!("{:x}", signer.to_bytes()));
    }

    pub fn add_api_key(&self, key: &ApiKey) {
        self.add(key.secret().to_owned());
    }

    pub fn add(&self, secret: String) {
        self.0.write().unwrap_or_else(PoisonError::into_inner).insert(secret);
    }

    /// Masks every secret in `text`, and tells whether there was one.
    pub fn mask(&self, text: &mut String) -> bool {
        self.without(text).is_some_and(|masked| std::mem::replace(text, masked) != *text)
    }

    pub fn masked(&self, mut value: Value) -> Value {
        each_text(&mut value, &|text| self.without(text));
        value
    }

    fn without(&self, text: &str) -> Option<String> {
        let mut masked = NEW_KEY.replace_all(text, |key: &Captures<'_>| format!("{}{MASK}", &key[1]));
        for secret in self.0.read().unwrap_or_else(PoisonError::into_inner).iter() {
            if masked.contains(secret) {
                masked = masked.replace(secret, MASK).into();
            }
        }
        if let Cow::Owned(masked) = masked { Some(masked) } else { None }
    }
}

/// Replaces every text in a value, keys too, for which `change` gives another.
pub fn each_text(value: &mut Value, change: &dyn Fn(&str) -> Option<String>) {
    match value {
        Value::String(text) => change(text).into_iter().for_each(|changed| *text = changed),
        Value::Array(items) => items.iter_mut().for_each(|item| each_text(item, change)),
        Value::Object(fields) => {
            fields.values_mut().for_each(|field| each_text(field, change));
            if fields.keys().any(|key| change(key).is_some()) {
                *fields =
                    std::mem::take(fields).into_iter().map(|(key, it)| (change(&key).unwrap_or(key), it)).collect();
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn known_keys_and_new_api_keys_are_masked_at_any_depth() {
        let (secrets, signer) = (Secrets::default(), PrivateKeySigner::random());
        secrets.add_signer(&signer);
        secrets.add_api_key(&ApiKey::parse("foga.theirs.short-secret").unwrap());
        let new = ApiKey::generate("new").unwrap();
        let echoed =
            json!({ "a": [format!("key {}", signer.to_bytes())], new.reveal(): "Bearer foga.theirs.short-secret" });
        let expected = json!({ "a": ["key 0x<secret>"], "foga.new.<secret>": "Bearer foga.theirs.<secret>" });
        assert_eq!(secrets.masked(echoed), expected);
        assert!(!secrets.mask(&mut "foga.wallet/1".to_owned()));
    }
}
