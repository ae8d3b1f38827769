//! The nodes of a suite.

#[derive(Default)]
pub struct Nodes;

impl Nodes {
    pub async fn shut_down(&self) {}
}

#[derive(clap::Args, Clone, Default)]
pub struct Target {
    /// Test the node at this URL instead of starting our own.
    #[arg(long, value_name = "URL")]
    pub node: Option<url::Url>,
}

impl Target {
    pub fn means(&self, _dev: bool) -> Vec<&'static str> {
        if self.node.is_none() { vec!["own-node"] } else { Vec::new() }
    }
}
