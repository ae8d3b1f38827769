//! One recorded suite: its rows, computed again, and the `evidence` rows that say how far its recording holds.

use std::collections::HashSet;
use std::sync::PoisonError;

use alloy::primitives::{Address, keccak256};
use foga_chain::world::{Config, Plan, Roles};
use foga_chain::{Chain, Tracer};
use foga_scenario::Suite;
use foga_scenario::verbs::node_means::{CHAIN, GUEST};

use super::assessment::{EVIDENCE, Findings};
use super::claims::{self, STARTED, Scrutiny};
use super::fork;
use super::provenance::{self, Likeness};
use super::recorded::{Notes, Recorded};
use super::subject::{Node, Subject};
use super::witness::{self, Creations};
use crate::evidence::{Basis, Evidence, Request, Row, Setting, SuiteRecord, Verdict};
use crate::runner::{identify, interpret};

/// The most faults of one suite that get a row each.
const MOST_FAULTS: usize = 20;

pub struct Examined {
    pub rows: Vec<Row>,
    pub findings: Findings,
    /// What rests on nothing but the file's word, and what would settle it.
    pub unconfirmed: Option<String>,
}

pub struct Examination<'a> {
    evidence: &'a Evidence,
    record: &'a SuiteRecord,
    likeness: Likeness,
    /// The recorded one, with whatever the chain says otherwise put right.
    setting: Setting,
    rows: Vec<Row>,
    differs: Vec<String>,
    basis: Basis,
}

impl<'a> Examination<'a> {
    pub fn new(evidence: &'a Evidence, record: &'a SuiteRecord, likeness: Likeness) -> Self {
        Self {
            evidence,
            record,
            likeness,
            setting: record.setting.clone(),
            rows: Vec::new(),
            differs: Vec::new(),
            basis: Basis::Reported,
        }
    }

    fn row(&mut self, check: &str, verdict: Verdict, detail: impl Into<String>) {
        self.rows.push(Row::new(&self.record.name, EVIDENCE, check, verdict, detail).on(self.basis));
    }

    /// Passes, or fails with the first few of what is wrong.
    fn none_of(&mut self, check: &str, wrong: &[String], otherwise: Verdict) {
        let more = if wrong.len() > 5 { format!(", and {} more", wrong.len() - 5) } else { String::new() };
        let detail = wrong[..wrong.len().min(5)].join("; ") + &more;
        self.row(check, if wrong.is_empty() { Verdict::Pass } else { otherwise }, detail);
    }

    /// Like [`Self::none_of`], with no row unless something is wrong.
    fn object(&mut self, check: &str, wrong: &[String]) {
        if !wrong.is_empty() {
            self.none_of(check, wrong, Verdict::Fail);
        }
    }

    pub async fn run(
        mut self,
        suite: &Suite,
        replayed: Option<Result<Chain, String>>,
        scrutiny: &Scrutiny,
        signer: Option<Address>,
    ) -> Examined {
        let (evidence, record, release) = (self.evidence, self.record, self.likeness.release);
        let chain = self.witness(replayed, scrutiny.rpc.clone()).await;
        let creations = witness::creations(evidence, record);
        let is_ours = |name: &str, code: &[u8]| release.edition.is_creation_of(name, code, &record.setting.world);
        let other = creations.iter().filter(|(name, codes)| codes.iter().any(|code| !is_ours(name, code)));
        self.setting.replaced = other.map(|(name, _)| name.clone()).collect();
        if let Some(chain) = &chain {
            self.check_setting(chain).await;
        }
        self.object("its labels are true to the recording", &claims::false_labels(record));
        self.object("one build fills each role", &self.mixed_builds(chain.as_ref(), &creations).await);

        let driver = Recorded {
            evidence,
            record,
            setting: &self.setting,
            roles: Roles::funded(record.fork()),
            witness: chain.clone().map(|chain| (chain, self.basis)),
            tracer: chain.clone().map(Tracer::new),
            creations: &creations,
            notes: Default::default(),
        };
        // Whoever edits an expectation under a built-in name chooses its verdict.
        let best = if self.likeness.is_imitation { Basis::Reported } else { driver.best() };
        let mut rows = interpret(suite, &self.setting, &evidence.abis, &driver, best).await;
        let notes = driver.notes.into_inner().unwrap_or_else(PoisonError::into_inner);
        self.check_steps(&notes);
        if let Some(chain) = chain.as_ref().filter(|chain| chain.is_ours() && notes.faults.is_empty()) {
            let unexplained = self.unexplained(chain, &notes).await;
            self.none_of("every block is a step's or a node's", &unexplained, Verdict::Fail);
        }
        self.check_provenance();

        let subject = self.subject(chain.as_ref(), &creations).await;
        // A read that fails need not be a step's own: it may be of a trace, or of the subject.
        if let Some(gap) = chain.as_ref().and_then(Chain::gap) {
            self.row("it holds all that the replay reads", Verdict::Unknown, gap.to_string());
        }
        if let Some(world) = &scrutiny.world {
            self.none_of(
                "it is about this world",
                &claims::other_world(record, &subject.contracts, world),
                Verdict::Fail,
            );
        }
        let unconfirmed = self.unconfirmed(scrutiny, signer, subject.node.as_ref()).await;
        let has_doubt = self.rows.iter().any(|row| matches!(row.verdict, Verdict::Fail | Verdict::Unknown));
        let is_sound = !has_doubt && (unconfirmed.is_none() || scrutiny.accepts_reported);
        // The file's name for an endpoint is only its word, where the auditor has given one.
        let asked = chain.as_ref().filter(|chain| !chain.is_ours());
        let chain = asked.map_or(&*record.chain.name, Chain::describe).to_owned();
        rows.append(&mut self.rows);
        let Self { likeness, setting, differs, .. } = self;
        Examined { rows, findings: Findings { likeness, setting, subject, differs, chain, is_sound }, unconfirmed }
    }

    fn check_provenance(&mut self) {
        let (check, Likeness { release, differs, .. }) =
            ("the scenarios and requirements are the built-in ones", &self.likeness);
        let (release, otherwise) =
            (*release, if self.record.builtin { Verdict::Unknown } else { Verdict::NotApplicable });
        match differs.clone() {
            none if none.is_empty() => {
                self.row(check, Verdict::Pass, format!("the built-in suite of {}", release.version))
            }
            differs => self.none_of(check, &differs, otherwise),
        }
        self.differs.extend(provenance::of_setting(&self.setting, self.record.fork(), release));
        self.none_of("the code and the roles are the built-in ones", &self.differs.clone(), Verdict::NotApplicable);
    }

    async fn subject(&self, chain: Option<&Chain>, creations: &Creations) -> Subject {
        let (record, setting) = (self.record, &self.setting);
        let contracts = match chain {
            None if !record.chain.contracts.is_empty() => record.chain.contracts.clone(),
            _ => identify::contracts(setting, &record.steps, chain).await,
        };
        let deployed = creations.iter().filter_map(|(name, codes)| {
            Some((
                setting.role_of_deployed(name)?,
                codes.first().filter(|_| setting.replaced.contains(name)).map(keccak256),
            ))
        });
        Subject::of_suite(record, setting, contracts, deployed)
    }

    /// The contracts that steps deployed from several builds, or from another than the world's of the same role.
    async fn mixed_builds(&self, chain: Option<&Chain>, creations: &Creations) -> Vec<String> {
        let mut mixed = Vec::new();
        for (name, codes) in creations.iter().filter(|(name, _)| self.setting.replaced.contains(*name)) {
            let role = Plan::builtin().role_of(name).filter(|role| self.setting.is_other(role));
            let is_the_worlds = match (role.and_then(|role| self.setting.world.contracts.get(role)), chain) {
                (Some(entry), Some(chain)) => match entry.creation(chain).await {
                    Ok(sent) => sent.is_some_and(|sent| codes.iter().all(|code| sent.data.starts_with(code))),
                    Err(_) => true,
                },
                _ => true,
            };
            mixed.extend(
                (codes.len() > 1 || !is_the_worlds).then(|| format!("{name} was deployed from several builds")),
            );
        }
        mixed
    }

    /// What is claimed of an outside node or chain with nothing to show for it.
    async fn unconfirmed(&self, scrutiny: &Scrutiny, signer: Option<Address>, node: Option<&Node>) -> Option<String> {
        if signer.is_some() && signer == scrutiny.signer {
            return None;
        }
        let Some(node) = node else {
            let why = "the chain's answers are only the file's word: read them again with --rpc, or name who signed with --signer";
            return (self.basis == Basis::Reported).then(|| why.to_owned());
        };
        let last = self.record.steps.values().filter_map(|step| step.observation.moment()).map(|at| at.block).max();
        let settles = match (signer, scrutiny.rpc.as_ref().filter(|chain| chain.id() == self.setting.world.chain_id)) {
            (None, _) => "have the cell's operator sign a run, with foga run --sign",
            (Some(_), None) => {
                "give --rpc, to see whether the cell's operator signed it, or name who did with --signer"
            }
            (Some(signer), Some(chain)) if claims::is_operator(chain, node, signer, last).await => return None,
            (Some(_), Some(_)) => "it is not the cell's operator who signed it; name who did with --signer",
        };
        Some(format!("the node's answers are only the file's word: {settles}"))
    }

    /// The chain to ask again: the recorded one, executed, or the auditor's.
    async fn witness(&mut self, replayed: Option<Result<Chain, String>>, rpc: Option<Chain>) -> Option<Chain> {
        let (check, chain_id) = ("the chain confirms the recording", self.setting.world.chain_id);
        let (mut of_replay, forked) =
            (Basis::Replayed, self.record.chain.blocks.as_ref().and_then(|it| it.fork.as_ref()));
        if let Some(forked) = forked {
            let (verdict, detail, basis) = fork::confirm(forked, &self.evidence.preimages, rpc.as_ref()).await;
            self.rows.push(Row::new(&self.record.name, EVIDENCE, fork::CHECK, verdict, detail).on(Basis::Chain));
            of_replay = basis;
        } else if self.record.chain.blocks.is_some() && rpc.is_some() {
            self.row(
                "it is about the chain at --rpc",
                Verdict::Unknown,
                "the run was on a chain of its own, which needs no --rpc",
            );
        }
        // Someone else's node was tested without its chain, so no step asked one.
        let rpc =
            rpc.filter(|chain| chain.id() != chain_id || self.setting.has(CHAIN.name) || !self.setting.has(GUEST.name));
        let is_claimed = |chain: Chain| match self.setting.dev && chain_id == chain.id() {
            true => Ok(chain),
            false => Err("the run claims another chain than it recorded".to_owned()),
        };
        let (chain, basis) = match (replayed, rpc) {
            (Some(replayed), _) => (replayed.and_then(is_claimed), of_replay),
            (None, Some(chain)) if chain.id() == chain_id => (Ok(chain), Basis::Chain),
            (None, Some(chain)) => {
                self.row(
                    check,
                    Verdict::Unknown,
                    format!("--rpc serves chain {}, and the run was on {chain_id}", chain.id()),
                );
                return None;
            }
            (None, None) if STARTED.contains(&self.record.chain.name.as_str()) => {
                (Err("the run started its chain, but recorded no blocks".into()), Basis::Reported)
            }
            (None, None) => {
                self.row(
                    check,
                    Verdict::NotTested,
                    "the run did not start its chain, which cannot be replayed; --rpc reads it again",
                );
                return None;
            }
        };
        match chain {
            Ok(chain) => {
                self.basis = basis;
                self.row(
                    check,
                    Verdict::Pass,
                    if chain.is_ours() { "every block was executed" } else { "it is the run's chain" },
                );
                Some(chain)
            }
            Err(why) => {
                self.row(check, Verdict::Fail, why);
                None
            }
        }
    }

    /// Whose code a contract has decides how leniently it is judged, so that is not left to the file.
    async fn check_setting(&mut self, chain: &Chain) {
        let check = "the world's code is what the run says it is";
        let edition = &self.likeness.release.edition;
        match edition.origins(&self.setting.world, chain, Some(self.setting.start_block)).await {
            Ok(origins) => {
                let wrong = origins.iter().filter(|(key, origin)| self.setting.origins.get(*key) != Some(origin));
                self.none_of(
                    check,
                    &wrong.map(|(key, origin)| format!("{key} {}", origin.describe())).collect::<Vec<_>>(),
                    Verdict::Fail,
                );
                self.setting.origins = origins;
            }
            Err(why) => self.row(check, Verdict::Unknown, why.to_string()),
        }
        if chain.is_ours() && chain.fork().is_none() {
            let (world, began) = (&self.setting.world, chain.block(0).await.ok());
            let id =
                began.map(|block| Config::local().world(block.timestamp()).world_id).filter(|id| *id != world.world_id);
            let departures = edition.departures(world, chain, self.setting.start_block).await;
            self.object(
                "its world is the one that a run deploys",
                id.map(|id| format!("that one's id is {id}")).as_slice(),
            );
            self.differs.extend(departures.unwrap_or_else(|why| vec![why.to_string()]));
        }
    }

    fn check_steps(&mut self, notes: &Notes) {
        for (path, why) in notes.faults.iter().take(MOST_FAULTS) {
            self.row(&format!("the recording of {path} holds"), Verdict::Fail, why);
        }
        if notes.faults.is_empty() {
            self.none_of("each recorded step holds", &notes.unconfirmed, Verdict::Unknown);
            let unasked = self.record.steps.keys().filter(|path| !notes.asked.contains(*path));
            self.none_of(
                "no step is recorded that the scenarios do not take",
                &unasked.cloned().collect::<Vec<_>>(),
                Verdict::Fail,
            );
        }
    }

    /// The blocks after the world's that no step made. A transaction is a node's if a step gave a node its sender's key.
    async fn unexplained(&self, chain: &Chain, notes: &Notes) -> Vec<String> {
        let mut node_keys = HashSet::new();
        for exchange in self.record.steps.values() {
            if let Request::Tool { verb, value, options } = &exchange.request
                && matches!(verb.as_str(), "node" | "foga")
            {
                options.values().for_each(|option| roles_in(option, &mut node_keys));
                // A run that a scenario starts on a dev chain has every role's key.
                if verb == "foga" && value[0] == "run" {
                    node_keys.extend(self.setting.roles.values());
                }
            }
        }
        let was_cut_short = self.record.steps.values().any(|step| step.observation.is_interruption());
        let blocks =
            (chain.first_block()..).zip(self.record.chain.blocks.iter().flat_map(|blocks| blocks.transactions()));
        let mut unexplained = Vec::new();
        for (number, hashes) in blocks.filter(|(number, _)| *number > self.setting.start_block) {
            if hashes.is_empty() && !notes.waits.contains(&number) {
                unexplained.push(format!("no wait made block {number}"));
            }
            for hash in hashes.iter().filter(|hash| !notes.bound.contains(*hash)) {
                let sender = chain.transaction(*hash).await.ok().flatten().map(|sent| sent.from);
                if !sender.is_some_and(|sender| node_keys.contains(&sender)) {
                    unexplained.push(format!("no step sent {hash} in block {number}"));
                }
            }
        }
        // Ctrl-C can land between a step's block and its record. That step is Unknown already.
        if was_cut_short && unexplained.len() == 1 { Vec::new() } else { unexplained }
    }
}

fn roles_in(json: &serde_json::Value, found: &mut HashSet<Address>) {
    if json.get("role").is_some() {
        found.extend(json["address"].as_str().and_then(|address| address.parse::<Address>().ok()));
    }
    let fields = json.as_object().into_iter().flat_map(|fields| fields.values());
    fields.chain(json.as_array().into_iter().flatten()).for_each(|inner| roles_in(inner, found));
}
