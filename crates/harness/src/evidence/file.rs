//! `foga.evidence/1`.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use alloy::primitives::{Address, B256, Bytes, Sealed, U256, keccak256};
use foga_chain::{Chain, Excerpt, ForkPoint, Preimages, RecordedBlock, Recording, Trace};
use foga_scenario::abi::Abis;
use foga_scenario::{Files, Suite, recorded_source};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::contract::Contract;
use super::exchange::Exchange;
use super::setting::Setting;

pub const SCHEMA: &str = "foga.evidence/1";

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Evidence {
    pub schema: String,
    /// The version of foga that ran.
    pub version: String,
    /// An auditor's own words, which a signature then shows to be older than it.
    pub challenge: Option<String>,
    pub suites: Vec<SuiteRecord>,
    /// Each scenario, fragment, fixture and requirements file, by name.
    pub sources: BTreeMap<String, String>,
    pub abis: Arc<Abis>,
    /// Raw signed transactions by hash. Suites share most of a world's.
    transactions: BTreeMap<B256, Signed>,
    /// The header, trie nodes and code behind what forks have read. Suites share most of them.
    #[serde(default, skip_serializing_if = "Preimages::is_empty")]
    pub preimages: Preimages,
    pub signature: Option<Bytes>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
struct Signed {
    bytes: Bytes,
    /// Worked out when it is first asked for, whatever the file says that it is.
    #[serde(skip)]
    hash: OnceLock<B256>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct SuiteRecord {
    pub name: String,
    /// Whether the run says that these are its built-in scenarios. The doctor compares them either way.
    pub builtin: bool,
    /// Every scenario of the suite was selected.
    pub whole: bool,
    /// The name in `sources` of each file, by its path in the suite.
    pub files: BTreeMap<String, String>,
    /// Someone else's node, if one was tested.
    pub node: Option<String>,
    pub chain: ChainRecord,
    pub setting: Setting,
    /// By the step's path, not by arrival.
    pub steps: IndexMap<String, Exchange>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ChainRecord {
    /// `embedded`, `fork`, `anvil`, or an endpoint without its secrets.
    pub name: String,
    /// Present if the run started the chain, which can then be replayed.
    pub blocks: Option<Blocks>,
    /// What a replay would give, where there can be none: the contracts under test, and each step's trace.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub contracts: Vec<Contract>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub traces: BTreeMap<String, Trace>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blocks {
    format: u32,
    balances: BTreeMap<Address, U256>,
    /// From the first block on: each RLP header, with the hashes of its transactions.
    headers: Vec<(Bytes, Vec<B256>)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fork: Option<Excerpt>,
}

impl Evidence {
    pub fn new(abis: Arc<Abis>, challenge: Option<String>) -> Self {
        Self {
            schema: SCHEMA.to_owned(),
            version: env!("CARGO_PKG_VERSION").to_owned(),
            challenge,
            suites: Vec::new(),
            sources: BTreeMap::new(),
            abis,
            transactions: BTreeMap::new(),
            preimages: Preimages::default(),
            signature: None,
        }
    }

    pub fn keep_transaction(&mut self, signed: Sealed<Bytes>) -> B256 {
        let (bytes, hash) = signed.into_parts();
        self.transactions.insert(hash, Signed { bytes, hash: OnceLock::new() });
        hash
    }

    /// A user's file is named by its suite, since where it lies on their machine is nobody's business.
    pub fn keep_files(&mut self, suite: &Suite) -> BTreeMap<String, String> {
        let names = suite.files.iter().map(|(path, source)| {
            let mut name = if source.is_builtin { source.name.clone() } else { format!("{}/{path}", suite.name) };
            while self.sources.get(&name).is_some_and(|other| *other != source.text) {
                name.push('~');
            }
            self.sources.entry(name.clone()).or_insert_with(|| source.text.clone());
            (path.clone(), name)
        });
        names.collect()
    }

    pub fn keep_blocks(&mut self, Recording { format, balances, blocks, fork, preimages }: Recording) -> Blocks {
        self.preimages.join(preimages);
        let headers = blocks.into_iter().map(|RecordedBlock { header, transactions }| {
            (header, transactions.into_iter().map(|signed| self.keep_transaction(signed)).collect())
        });
        Blocks { format, balances, headers: headers.collect(), fork }
    }

    /// Each suite's files. Suites that name one source share it.
    pub fn files(&self) -> Result<Vec<Files>, String> {
        let sources: BTreeMap<_, _> =
            self.sources.iter().map(|(name, text)| (name, recorded_source(name, text))).collect();
        let file = |(path, name): (&String, &String)| match sources.get(name) {
            Some(source) => Ok((path.clone(), source.clone())),
            None => Err(format!("the source {name} is missing")),
        };
        self.suites.iter().map(|suite| suite.files.iter().map(file).collect()).collect()
    }

    pub fn transaction(&self, hash: B256) -> Result<&Bytes, String> {
        let signed = self.transactions.get(&hash).ok_or_else(|| format!("the transaction {hash} is missing"))?;
        if *signed.hash.get_or_init(|| keccak256(&signed.bytes)) == hash {
            Ok(&signed.bytes)
        } else {
            Err(format!("the transaction kept as {hash} has another hash"))
        }
    }

    /// A suite's chain, executed; or why its recording does not hold. `None` if the run recorded no blocks.
    pub fn replay(&self, suite: &SuiteRecord) -> Option<Result<Chain, String>> {
        let recording = self.recording(suite.chain.blocks.as_ref()?);
        Some(recording.and_then(|recording| Chain::replay(&recording).map_err(|why| why.to_string())))
    }

    fn recording(&self, Blocks { format, balances, headers, fork }: &Blocks) -> Result<Recording, String> {
        let blocks = headers.iter().map(|(header, hashes)| {
            let signed = |hash: &B256| Ok(Sealed::new_unchecked(self.transaction(*hash)?.clone(), *hash));
            let transactions = hashes.iter().map(signed).collect::<Result<_, String>>()?;
            Ok(RecordedBlock { header: header.clone(), transactions })
        });
        let (blocks, preimages) = (blocks.collect::<Result<_, String>>()?, self.preimages.clone());
        Ok(Recording { format: *format, balances: balances.clone(), blocks, fork: fork.clone(), preimages })
    }
}

impl SuiteRecord {
    /// The block that its chain was forked from.
    pub fn fork(&self) -> Option<ForkPoint> {
        Some(self.chain.blocks.as_ref()?.fork.as_ref()?.block)
    }
}

impl Blocks {
    /// The hashes of each block's transactions.
    pub fn transactions(&self) -> impl Iterator<Item = &[B256]> {
        self.headers.iter().map(|(_, hashes)| &hashes[..])
    }
}
