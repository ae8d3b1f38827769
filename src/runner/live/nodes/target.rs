//! The flags that point a run at someone else's node.

use std::collections::BTreeMap;
use std::path::Path;

use tokio::sync::Mutex;
use url::Url;

use super::{Fault, Node};
use crate::client::Client;
use crate::files;
use crate::node::entrances::auth::ApiKey;

/// The callers that scenarios expect, each with the means that stands for it.
const CALLERS: [(&str, &str); 3] = [("agent", "key"), ("other", "second-key"), ("operator", "operator-key")];

#[derive(Clone, Default, clap::Args)]
#[group(id = "node-target")]
pub struct Target {
    /// Test the node at this URL, and start none
    #[arg(long, value_name = "URL", value_parser = node_url)]
    pub node: Option<Url>,

    /// A file with an API key of that node which may act; the same as --caller agent=FILE
    #[arg(long, value_name = "FILE", requires = "node", value_parser = read_key)]
    api_key_file: Option<ApiKey>,

    /// A file with another of its API keys, and the name that scenarios know it by: other, operator
    #[arg(long = "caller", value_name = "NAME=FILE", requires = "node", value_parser = named_key)]
    callers: Vec<(String, ApiKey)>,
}

impl Target {
    pub fn is_foreign(&self) -> bool {
        self.node.is_some()
    }

    pub fn means(&self) -> Vec<&'static str> {
        let keys = self.keys();
        let callers = CALLERS.into_iter().filter(|(name, _)| !self.is_foreign() || keys.contains_key(*name));
        callers.map(|(_, means)| means).chain((!self.is_foreign()).then_some("own-node")).collect()
    }

    pub(super) fn node(&self) -> Result<Option<Node>, Fault> {
        let client = self.node.clone().map(Client::new).transpose()?;
        Ok(client.map(|client| Node { client, keys: Mutex::new(self.keys()), home: None }))
    }

    fn keys(&self) -> BTreeMap<String, ApiKey> {
        let agent = self.api_key_file.clone().map(|key| ("agent".to_owned(), key));
        agent.into_iter().chain(self.callers.clone()).collect()
    }
}

fn node_url(text: &str) -> Result<Url, String> {
    let url = Url::parse(text).map_err(|error| format!("{error}; write it as https://HOST"))?;
    Client::check_url(&url).map_err(|error| error.to_string())?;
    Ok(url)
}

fn read_key(path: &str) -> Result<ApiKey, String> {
    let text = files::read_text(Path::new(path), 4096).map_err(|error| error.cause)?;
    ApiKey::parse(text.trim()).ok_or_else(|| "the file does not hold an API key, foga.<id>.<secret>".to_owned())
}

fn named_key(text: &str) -> Result<(String, ApiKey), String> {
    let (name, path) = text.split_once('=').ok_or("expected NAME=FILE")?;
    Ok((name.to_owned(), read_key(path)?))
}
