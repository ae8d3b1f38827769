//! A package as a file system in memory.

use std::collections::BTreeMap;

use alloy::primitives::Bytes;
use foga_chain::standards::encoding::shorten;

use super::call::{Errno, Fault, stop};

/// A file's or a folder's place in the [`Tree`].
pub type NodeId = usize;

pub const ROOT: NodeId = 0;

pub struct Tree(Vec<Node>);

#[derive(Default)]
pub struct Node {
    /// `None` for a folder.
    pub contents: Option<Bytes>,
    /// In the order of their names.
    pub children: Vec<(String, NodeId)>,
    parent: Option<NodeId>,
}

impl Node {
    fn place_of(&self, name: &[u8]) -> Result<usize, usize> {
        self.children.binary_search_by(|(other, _)| other.as_bytes().cmp(name))
    }
}

impl Tree {
    pub fn new(files: BTreeMap<String, Bytes>) -> Self {
        let mut nodes = vec![Node::default()];
        for (path, contents) in files {
            let mut at = ROOT;
            for name in path.split('/') {
                at = match nodes[at].place_of(name.as_bytes()) {
                    Ok(place) => nodes[at].children[place].1,
                    Err(place) => {
                        let child = nodes.len();
                        nodes.push(Node { parent: Some(at), ..Node::default() });
                        nodes[at].children.insert(place, (name.to_owned(), child));
                        child
                    }
                };
            }
            nodes[at].contents = Some(contents);
        }
        Self(nodes)
    }

    pub fn node(&self, id: NodeId) -> &Node {
        &self.0[id]
    }

    /// What a path names, seen from a folder. A path that leads out of the package ends the run.
    pub fn resolve(&self, mut at: NodeId, path: &[u8]) -> Result<NodeId, Fault> {
        let escape = || stop(format!("reached for the file {:?}, outside its package", shown(path)));
        if path.starts_with(b"/") {
            return Err(escape());
        }
        for name in path.split(|byte| *byte == b'/') {
            let folder = Some(self.node(at)).filter(|node| node.contents.is_none()).ok_or(Errno::NotFolder)?;
            at = match name {
                b"" | b"." => at,
                b".." => folder.parent.ok_or_else(escape)?,
                _ => folder.children[folder.place_of(name).map_err(|_| Errno::NoEntry)?].1,
            };
        }
        Ok(at)
    }
}

/// A path, short enough for a message.
pub fn shown(path: &[u8]) -> String {
    shorten(&String::from_utf8_lossy(&path[..path.len().min(512)]), 100)
}
