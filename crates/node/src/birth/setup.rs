//! What a birth and a migration share: the owner's keyed steps that raise an account and give it a public identity.

use alloy::primitives::{Address, B256, U256, keccak256};
use alloy::sol_types::SolValue;
use foga_chain::Receipt;
use foga_chain::kernel::State as Delivery;
use foga_chain::standards::account::{CONTRACT, ICellAccount};
use foga_chain::standards::encoding::{account_ref, content_hash, data_uri, jcs, name_of, without_nulls};
use foga_chain::standards::erc8434::{IAIDRegistry, State};
use foga_chain::standards::erc8444::{IARDRegistry, Kind};
use foga_chain::standards::erc8454::IUnitRegistry;
use foga_chain::standards::wire::{Addr, Hex32, Uint};
use foga_chain::world::Bundle;
use serde_json::{Value, json};

use super::scope::{self, COMMITMENTS, DERISKING, GROUPS, OPTIONAL};
use crate::cell::{KeyedCall, event};
use crate::config::Config;
use crate::documents::{self, Profile, specification};
use crate::{Cell, NodeError, Role};

/// The specification is enforced by the account and by contracts.
const ENFORCEMENT: u16 = 18;
/// The guardian may suspend and resume, but not terminate.
const GUARDIAN_RIGHTS: u8 = 3;

/// The making of one account.
pub struct Setup<'a> {
    pub cell: &'a Cell,
    /// The configuration of the cell being made, filled in as it goes.
    pub config: Config,
    prefix: String,
    /// The keys of the steps so far.
    pub operations: Vec<String>,
}

impl<'a> Setup<'a> {
    pub fn new(cell: &'a Cell, config: Config, prefix: String) -> Result<Self, NodeError> {
        cell.key(Role::Owner)?;
        Ok(Self { cell, config, prefix, operations: Vec::new() })
    }

    /// Whether an earlier run has asked for a step.
    pub fn has_begun(&self, step: &str) -> Result<bool, NodeError> {
        Ok(self.cell.store.operation(&format!("{}.{step}", self.prefix))?.is_some())
    }

    /// Sends a step, unless an earlier run did: then that one's receipt is the answer, whatever it asked for.
    pub async fn send(&mut self, step: KeyedCall) -> Result<Receipt, NodeError> {
        let (first, call) = (format!("{}.{}", self.prefix, step.name), step.call(self.config.identity.owner.0));
        let (mut key, mut tries) = (first.clone(), 1);
        let receipt = loop {
            let earlier = self.cell.store.for_kernel().operation(&key)?;
            match earlier.as_ref().map(|earlier| (earlier.state, &earlier.call)) {
                Some((Delivery::Sent | Delivery::Confirmed, asked)) => {
                    break self.cell.resend(&key, Role::Owner, asked).await?;
                }
                Some((Delivery::Prepared, asked)) if *asked == call => {
                    break self.cell.resend(&key, Role::Owner, asked).await?;
                }
                None => break self.cell.send(&key, Role::Owner, &step, None).await?,
                // It reverted, or was never sent and is no longer what is wanted. Its key stays bound to it.
                Some(_) => tries += 1,
            }
            key = format!("{first}.{tries}");
        };
        tracing::info!("{key}: {}", receipt.tx);
        self.operations.push(key);
        Ok(receipt)
    }

    pub fn account(&self) -> Result<Address, NodeError> {
        Ok(self.config.identity.account.ok_or(NodeError::Unborn)?.0)
    }

    /// What the account's requirement asks of a binding.
    fn clause(&self, account: Address) -> Result<ICellAccount::Clause, NodeError> {
        let (identity, reference) = (&self.config.identity, account_ref(self.cell.world.chain_id, account));
        let unnamed = || NodeError::Invalid("identity.safety.specId is not set".into());
        Ok(ICellAccount::Clause {
            specRegistry: self.cell.contracts.specifications,
            specId: identity.safety.spec_id.ok_or_else(unnamed)?.0,
            versions: vec![identity.safety.version],
            adopter: account,
            subjectKey: keccak256(&reference),
            scopeKey: content_hash(&json!({ "ref": reference })),
            enforcement: ENFORCEMENT,
            interveners: vec![ICellAccount::Intervener { account: identity.guardian.0, rights: GUARDIAN_RIGHTS }],
        })
    }

    pub async fn deploy(&mut self) -> Result<Address, NodeError> {
        let (cell, identity) = (self.cell, self.config.identity.clone());
        // The requirement names the account, whose address follows from the owner's next nonce.
        let predicted = identity.owner.0.create(cell.chain.next_nonce(identity.owner.0).await?);
        let requirement = ICellAccount::RequirementSet { combinator: 0, k: 0, clauses: vec![self.clause(predicted)?] };
        let [owner, operator, guardian] = Role::ALL.map(|role| identity.address(role));
        let recovery = identity.recovery.map_or(owner, |recovery| recovery.0);
        let arguments = (cell.contracts.bindings, owner, operator, guardian, recovery, requirement).abi_encode_params();
        let artifact =
            Bundle::ours(CONTRACT).ok_or_else(|| NodeError::Invalid(format!("the bundle has no {CONTRACT}")))?;
        let code = cell.world.link(artifact).map_err(|error| NodeError::Invalid(error.to_string()))?;

        let receipt = self.send(KeyedCall::raw("deploy", None, [&code[..], &arguments].concat())).await?;
        let account = receipt.created.unwrap_or(predicted);
        if !cell.view(account, ICellAccount::requirementCall).await?.clauses.iter().all(|c| c.adopter == account) {
            let cause = "the owner's key sent another transaction meanwhile; start again with a new store";
            return Err(NodeError::Invalid(format!("the account at {account} can never be used: {cause}")));
        }
        self.config.identity.account = Some(Addr(account));
        Ok(account)
    }

    /// Funds the account, confines its operator and adopts its binding.
    pub async fn equip(&mut self, capital: U256, predecessor: Option<Address>) -> Result<(), NodeError> {
        let (account, world) = (self.account()?, &self.cell.world);
        if !capital.is_zero() {
            self.send(KeyedCall::raw("fund", Some(account), Vec::new()).paying(capital)).await?;
        }
        let (operator, cap) = (self.config.identity.operator.0, self.cell.inherited_cap().await?.to());
        let call = ICellAccount::setOperatorCall { operator, validUntil: 0, dailyValueCap: cap };
        self.send(KeyedCall::direct("setOperator", account, call)).await?;
        let allowed = scope::operator_pairs(world).into_iter().chain(scope::pairs(world, OPTIONAL));
        let (targets, selectors) = allowed.map(|pair| (pair.target, pair.selector)).unzip();
        let call = ICellAccount::setOperatorAllowedBatchCall { targets, selectors, allowed: true };
        self.send(KeyedCall::direct("scope", account, call)).await?;
        let call = ICellAccount::setAIDRegistryCall { registry: self.cell.contracts.anchors };
        self.send(KeyedCall::direct("setAIDRegistry", account, call)).await?;

        let (commitments, derisking) = (scope::pairs(world, COMMITMENTS), scope::pairs(world, DERISKING));
        for pair in &commitments {
            let call =
                ICellAccount::setCommitmentClassCall { target: pair.target, selector: pair.selector, required: true };
            self.send(KeyedCall::direct(&format!("class.{}", pair.label), account, call)).await?;
        }
        for pair in &derisking {
            let call =
                ICellAccount::setDeriskAllowedCall { target: pair.target, selector: pair.selector, allowed: true };
            self.send(KeyedCall::direct(&format!("derisk.{}", pair.label), account, call)).await?;
        }
        let labels = |pairs: Vec<scope::Pair>| pairs.into_iter().map(|pair| pair.label).collect::<Vec<_>>();
        self.adopt(without_nulls(json!({
            "cell": self.config.name,
            "operatorScope": GROUPS.map(|(name, _)| name),
            "deriskActions": labels(derisking),
            "commitmentActions": labels(commitments),
            "successorOf": predecessor.map(|old| account_ref(world.chain_id, old)),
        })))
        .await
    }

    async fn adopt(&mut self, particular: Value) -> Result<(), NodeError> {
        let (account, identity) = (self.account()?, &self.config.identity);
        let clause = self.clause(account)?;
        let params = specification::parameters(self.cell.world.chain_id, &clause, identity, particular);
        let input = ICellAccount::BindingInput {
            subjectKey: clause.subjectKey,
            scopeKey: clause.scopeKey,
            specRegistry: clause.specRegistry,
            specId: clause.specId,
            version: identity.safety.version,
            contentHash: identity.safety.content_hash.map(|hash| hash.0).unwrap_or_default(),
            paramsHash: content_hash(&params),
            paramsLocator: data_uri(&jcs(&params)),
            authorityRef: content_hash(&params["authorityBasis"]),
            enforcement: ENFORCEMENT,
            validFrom: 0,
            validUntil: 0,
            parentBindingId: B256::ZERO,
            salt: B256::with_last_byte(1),
            interveners: clause.interveners,
        };
        let call = ICellAccount::adoptBindingCall { input, clauseIndex: U256::ZERO };
        let adopted: ICellAccount::BindingAdopted =
            event(&self.send(KeyedCall::direct("adopt", account, call)).await?, account)?;
        self.config.identity.binding_id = Some(Hex32(adopted.bindingId));
        Ok(())
    }

    /// Binds the account to its agent in each registry.
    pub async fn anchor(&mut self, agent: U256) -> Result<(), NodeError> {
        let (account, contracts) = (self.account()?, self.cell.contracts);
        let bind = IAIDRegistry::bindCall { registry: contracts.identities, agentId: agent };
        self.send(KeyedCall::of(account, "aid.bind", contracts.anchors, bind.clone())).await?;
        self.send(KeyedCall::of(account, "aid.heartbeat", contracts.anchors, IAIDRegistry::heartbeatCall)).await?;
        if let Some(backing) = contracts.backing_anchors {
            self.send(KeyedCall::of(account, "aid.backing.bind", backing, bind)).await?;
        }
        if let Some(window) = self.config.identity.liveness_window {
            let call = IAIDRegistry::setLivenessWindowCall { window: window.0 };
            self.send(KeyedCall::of(account, "aid.window", contracts.anchors, call)).await?;
        }
        self.config.identity.agent_id = Some(Uint(agent));
        Ok(())
    }

    /// Makes a document of the cell as it is before it serves anything: with no public URL and no skills.
    pub fn describe(&self, document: impl FnOnce(&Profile) -> Value) -> Result<Value, NodeError> {
        let mut config = self.config.clone();
        (config.runtime.http.public_url, config.skills) = Default::default();
        Ok(document(&documents::profile(self.cell, &config)?))
    }

    /// Commits the AID document, the discovery record and the unit.
    pub async fn announce(&mut self, agent: U256, registration: &Value) -> Result<(), NodeError> {
        let (account, contracts) = (self.account()?, self.cell.contracts);
        let window = documents::liveness_window(self.cell, &self.config).await?;
        let aid = self.describe(|profile| profile.aid_document(agent, window, registration, Vec::new()))?;
        let call = IAIDRegistry::setDocumentURICall { uri: data_uri(&jcs(&aid)), digest: content_hash(&aid) };
        self.send(KeyedCall::of(account, "aid.document", contracts.anchors, call)).await?;
        let committed = self.cell.view(contracts.anchors, IAIDRegistry::documentURICall { anchor: account }).await?;
        self.config.identity.document_digest = Some(Hex32(committed.digest));

        let descriptor = self.describe(|profile| profile.agent_descriptor(agent))?;
        let call = documents::record(Kind::Agent, account, U256::ZERO, &descriptor);
        let receipt = self.send(KeyedCall::of(account, "ard.register", contracts.records, call)).await?;
        self.config.identity.record_id =
            Some(Hex32(event::<IARDRegistry::Registered>(&receipt, contracts.records)?.recordId));

        let call = documents::unit(account, &self.describe(|profile| profile.cell_unit())?);
        let receipt = self.send(KeyedCall::of(account, "auf.unit", contracts.units, call)).await?;
        self.config.identity.unit_id =
            Some(Uint(event::<IUnitRegistry::UnitRegistered>(&receipt, contracts.units)?.unitId));
        Ok(())
    }

    pub async fn check_alive(&self) -> Result<(), NodeError> {
        let account = self.account()?;
        let state = self.cell.anchor(self.cell.contracts.anchors, account).await?.state;
        match self.cell.safety(account).await? {
            Some(safety) if safety.is_satisfied() && state == State::Active => Ok(()),
            safety => {
                let verdict = safety.map_or("not given".into(), |safety| safety.to_string());
                Err(NodeError::Invalid(format!("{account} ended up {}, and its verdict is {verdict}", name_of(&state))))
            }
        }
    }
}
