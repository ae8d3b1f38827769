//! Everything that a report says.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use alloy::primitives::Address;
use foga_chain::ForkPoint;
use foga_chain::world::{Plan, World, contract_name};
use foga_scenario::{Standard, Suite};
use indexmap::IndexMap;
use serde::Serialize;

use super::provenance::{self, Likeness, Provenance};
use super::release::Release;
use super::subject::{Node, Subject};
use crate::evidence::{Basis, Contract, Evidence, Request, Row, Setting, SuiteRecord, Verdict};

/// The standard of the checks on an evidence file itself. They vouch for the file, not for what it tested.
pub const EVIDENCE: &str = "evidence";

#[derive(Default)]
pub struct Assessment {
    pub subject: Subject,
    pub tested: Vec<Tested>,
    pub rows: Vec<Row>,
    pub requirements: Vec<Arc<Standard>>,
    /// Absent where no scenario was involved.
    pub provenance: Option<Provenance>,
    pub drift: Vec<Drift>,
    /// The ids of the Fails that a user's golden expects.
    pub known_failures: HashSet<String>,
    pub notes: Vec<String>,
    /// What rests on nothing but a file's word, each with what would settle it.
    pub unconfirmed: BTreeSet<String>,
    /// The standards that get a line even if they have no row.
    pub asked: Vec<String>,
    /// The command that runs each scenario again as it ran here.
    pub commands: HashMap<String, String>,
    /// How long each scenario took, if it ran here.
    pub times: IndexMap<String, Duration>,
}

#[derive(Debug, Serialize)]
pub struct Drift {
    pub id: String,
    pub change: String,
}

/// The circumstances of one suite or file.
#[derive(Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tested {
    pub suite: String,
    /// Whether every scenario of the suite was selected.
    pub whole: bool,
    pub chain: String,
    pub chain_id: u64,
    /// The block that the chain was forked from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fork: Option<ForkPoint>,
    pub world_id: String,
    /// The first and the last.
    pub blocks: Option<(u64, u64)>,
    pub node: Option<String>,
    /// Of the foga that ran.
    pub version: Option<String>,
    /// The release whose built-in suite it is, going by its files.
    pub builtin_of: Option<String>,
    pub seed: Option<u64>,
    pub signer: Option<Address>,
    /// Only under a signature.
    pub challenge: Option<String>,
    /// The built-in golden applies.
    #[serde(skip)]
    pub is_reference_run: bool,
    /// Nothing casts doubt on its recording.
    #[serde(skip)]
    pub(super) is_sound: bool,
    #[serde(skip)]
    pub(super) is_builtin: bool,
    /// Its scenarios that are today's built-in ones.
    #[serde(skip)]
    pub(super) current: HashSet<String>,
    /// The built-in suite whose exploration has found it.
    #[serde(skip)]
    pub(super) counterexample_of: Option<&'static str>,
    /// The requirements files that it has.
    #[serde(skip)]
    pub(super) declares: HashSet<String>,
    /// The user's contracts in it.
    #[serde(skip)]
    pub(super) contracts: Vec<Contract>,
    /// A step deployed one of them, so its code ran whatever the rows say.
    #[serde(skip)]
    pub(super) has_deployed: bool,
    /// They are only ours as another release deployed them, which nobody has brought to be tested.
    pub(super) is_of_another_release: bool,
}

/// What a run or the doctor has found of one suite, besides its rows.
pub(super) struct Findings {
    pub likeness: Likeness,
    pub setting: Setting,
    pub subject: Subject,
    /// How its chain and world are not the built-in ones.
    pub differs: Vec<String>,
    /// The chain's name, as far as it is known to be true.
    pub chain: String,
    pub is_sound: bool,
}

/// What is found in one of FOGA's own files.
#[derive(Debug)]
pub struct Review {
    pub rows: Vec<Row>,
    /// What a reader should know, though it decides no row.
    pub notes: Vec<String>,
    pub world_id: String,
    pub chain_id: u64,
    pub blocks: Option<(u64, u64)>,
    /// The cell that it is about, if it is about one.
    pub account: Option<Address>,
}

impl Assessment {
    /// The assessment of a run that has just ended. `contracts` are those that each suite tested.
    pub fn of_run(evidence: &Evidence, suites: &[Arc<Suite>], contracts: Vec<Vec<Contract>>, rows: Vec<Row>) -> Self {
        let mut assessment = Self { rows, ..Self::default() };
        let signer = evidence.signature.as_ref().and_then(|bytes| bytes.first_chunk::<20>()).map(Address::from);
        for ((suite, record), contracts) in suites.iter().zip(&evidence.suites).zip(contracts) {
            let (release, setting) = (Release::current(), record.setting.clone());
            let findings = Findings {
                likeness: Likeness::to(release, suite, Vec::new()),
                subject: Subject::of_suite(record, &setting, contracts, []),
                differs: provenance::of_setting(&setting, record.fork(), release),
                setting,
                chain: record.chain.name.clone(),
                is_sound: true,
            };
            assessment.add_suite(evidence, suite, record, findings, signer);
        }
        assessment
    }

    /// Adds layers 1-4 of a deployment, as `source` showed it.
    pub fn add_world(&mut self, world: &World, source: &str, rows: Vec<Row>) {
        let (chain, chain_id, world_id) = (source.to_owned(), world.chain_id, world.world_id.clone());
        self.tested.push(Tested {
            suite: format!("the world {world_id}"),
            chain,
            chain_id,
            world_id,
            ..Tested::default()
        });
        self.take_its_word(&rows, "the imported results are only their file's word: read the chain with --rpc");
        self.rows.extend(rows);
    }

    /// Makes a deployment the subject, where no evidence names one.
    pub fn speak_of(&mut self, world: &World) {
        let contracts = world.contracts.iter().map(|(key, entry)| Contract {
            role: key.clone(),
            name: contract_name(key).to_owned(),
            address: entry.address,
            code_hash: entry.code_hash,
            implementation: None,
            as_forked: None,
        });
        self.subject = Subject::outside(contracts.collect(), None);
    }

    /// Adds one of FOGA's own files.
    pub fn add_review(&mut self, path: &Path, Review { rows, notes, world_id, chain_id, blocks, account }: Review) {
        let (suite, chain) = (path.display().to_string(), world_id.clone());
        self.take_its_word(&rows, &format!("{suite} is unsigned, and its reported rows are only its author's word"));
        self.tested.push(Tested { suite, chain, chain_id, world_id, blocks, ..Tested::default() });
        self.subject.join(Subject::outside(Vec::new(), Some(Node { url: None, account })));
        self.rows.extend(rows);
        self.notes.extend(notes);
    }

    fn take_its_word(&mut self, rows: &[Row], why: &str) {
        let is_reported =
            |row: &Row| (row.verdict, row.basis) == (Verdict::Pass, Basis::Reported) && row.standard != EVIDENCE;
        self.unconfirmed.extend(rows.iter().any(is_reported).then(|| why.to_owned()));
    }

    pub(super) fn add_suite(
        &mut self,
        evidence: &Evidence,
        suite: &Suite,
        record: &SuiteRecord,
        findings: Findings,
        signer: Option<Address>,
    ) {
        let Findings { likeness, setting, subject, differs, chain, is_sound } = findings;
        let last = record.steps.values().filter_map(|step| step.observation.moment()).map(|at| at.block).max();
        let is_unchanged = likeness.differs.is_empty() && likeness.release.is_current() && differs.is_empty();
        // A test's helper from other code could answer anything.
        let has_our_helpers = setting
            .replaced
            .iter()
            .all(|name| !likeness.release.edition.has(name) || Plan::builtin().role_of(name).is_some());
        let is_builtin = likeness.is_builtin(suite);
        self.tested.push(Tested {
            suite: record.name.clone(),
            whole: record.whole,
            chain,
            chain_id: setting.world.chain_id,
            fork: record.fork(),
            world_id: setting.world.world_id.clone(),
            blocks: Some((setting.start_block, last.unwrap_or_default().max(setting.start_block))),
            node: subject.node.as_ref().and_then(|node| node.url.clone()),
            version: Some(evidence.version.clone()),
            builtin_of: is_builtin.then(|| likeness.release.version.clone()),
            seed: Some(setting.seed),
            signer,
            challenge: evidence.challenge.clone().filter(|_| signer.is_some()),
            is_reference_run: record.builtin && is_unchanged && setting.dev && subject.node.is_none(),
            is_sound,
            is_builtin: is_builtin && has_our_helpers,
            current: likeness.current,
            counterexample_of: likeness.counterexample_of.filter(|_| has_our_helpers && is_sound),
            declares: suite.requirements.standards.iter().map(|standard| standard.file.clone()).collect(),
            is_of_another_release: setting.are_all_from_bundles(&subject.contracts),
            contracts: subject.contracts.clone(),
            has_deployed: subject.contracts.iter().any(|it| !setting.world.contracts.contains_key(&it.role)),
        });
        let has_role = |name: &&str| Plan::builtin().role_of(name).is_some();
        let deployed = BTreeSet::from_iter(record.steps.values().filter_map(|step| match &step.request {
            Request::Deploy { contract, .. } => Some(contract.as_str()),
            _ => None,
        }));
        let copies = Vec::from_iter(
            deployed.into_iter().filter(has_role).filter(|name| setting.role_of_deployed(name).is_none()),
        );
        if !copies.is_empty() {
            let (suite, names) = (&suite.name, copies.join(", "));
            self.notes.push(format!(
                "{suite} deploys another {names} than the world's; rows on that say nothing of the subject"
            ));
        }
        for standard in &suite.requirements.standards {
            if self.requirements.iter().all(|known| known.file != standard.file) {
                self.requirements.push(standard.clone());
            }
        }
        self.subject.join(subject);
        let provenance = self.provenance.get_or_insert_with(|| Provenance::new(likeness.release));
        provenance.add(suite, likeness.differs.into_iter().chain(differs));
    }
}
