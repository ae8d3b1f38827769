//! How the reviewer's key may rule on a tender, and which transaction that takes next.

use alloy::primitives::{Address, B256, U256, keccak256};
use alloy::signers::SignerSync;
use alloy::signers::local::PrivateKeySigner;
use alloy::sol_types::{SolCall, SolStruct, SolValue, eip712_domain};
use foga_chain::standards::erc8004::IERC721;
use foga_chain::standards::erc8414::ITaskToken;
use foga_chain::{Call, ChainError};

use super::abi::{self, Ballot, IAdapter, IDecisions, IJudged, IPolicies};
use super::docket::{Case, CaseId};
use super::{Court, Mandate};

/// The question and the effects of an issue on which "yes" accepts a submission.
const TERMS: [&str; 3] =
    ["acdf.task-tender.acceptance.v1", "task-tender.acceptFulfillment", "task-tender.rejectFulfillment"];

pub enum Seat {
    /// The key is the tender's acceptance authority.
    Sole,
    Council(Council),
}

/// An acceptance authority that does what an ERC-8436 policy decides.
pub struct Council {
    adapter: Address,
    registry: Address,
    policy: B256,
    /// The bodies of which the key is a member.
    chairs: Vec<Chair>,
}

struct Chair {
    body: u32,
    acceptance: u8,
    /// In such a body, to approve is to veto.
    is_veto: bool,
}

pub enum Due {
    Act(Act),
    Nothing,
    Stuck(&'static str),
}

pub struct Act {
    /// Names it in the checkpoint.
    pub key: String,
    pub call: Call,
    /// False for a step of the procedure that the chain refuses until its time has come.
    pub is_owed: bool,
}

fn act(key: String, to: Address, call: &impl SolCall, is_owed: bool) -> Due {
    Due::Act(Act { key, call: Call::new(to, call.abi_encode()), is_owed })
}

impl Court {
    /// A view of a contract that anyone may have written: `None` unless it answers in due form.
    pub(super) async fn read<C: SolCall>(&self, to: Address, call: C) -> Result<Option<C::Return>, ChainError> {
        match self.chain.call(&Call::new(to, call.abi_encode()), None).await {
            Ok(answer) => Ok(C::abi_decode_returns_validate(&answer).ok()),
            Err(ChainError::Reverted(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn ruling(&self, CaseId { token, submission }: CaseId, approves: bool) -> Call {
        let data = match approves {
            true => IJudged::acceptFulfillmentCall { tokenId: token, submissionId: submission }.abi_encode(),
            false => IJudged::rejectFulfillmentCall { tokenId: token, submissionId: submission }.abi_encode(),
        };
        Call::new(self.tasks, data)
    }
}

impl Seat {
    pub async fn find(court: &Court, mandate: &Mandate, token: U256) -> Result<Option<Self>, ChainError> {
        let Court { chain, tasks, judge, .. } = court;
        if !mandate.demanders.is_empty() {
            let owner = chain.view(*tasks, &IERC721::ownerOfCall { tokenId: token }, None).await?;
            if mandate.demanders.iter().all(|demander| demander.0 != owner) {
                return Ok(None);
            }
        }
        let authority = chain.view(*tasks, &ITaskToken::acceptanceAuthorityOfCall { tokenId: token }, None).await?;
        if authority == *judge {
            return Ok(Some(Self::Sole));
        }
        Ok(Council::find(court, authority).await?.map(Self::Council))
    }

    pub async fn due(
        &self,
        court: &Court,
        key: &PrivateKeySigner,
        case: &Case,
        approves: bool,
    ) -> Result<Due, ChainError> {
        match self {
            Self::Sole => {
                let CaseId { token, submission } = case.id;
                let key = format!("{token}:{submission}:{}", if approves { "accept" } else { "reject" });
                Ok(Due::Act(Act { key, call: court.ruling(case.id, approves), is_owed: true }))
            }
            Self::Council(council) => council.due(court, key, case, approves).await,
        }
    }
}

impl Council {
    async fn find(court: &Court, adapter: Address) -> Result<Option<Self>, ChainError> {
        let chain = &court.chain;
        let Some((registry, policy)) = court.decisions.zip(court.read(adapter, IAdapter::policyIdCall).await?) else {
            return Ok(None);
        };
        let policies = chain.view(registry, &IDecisions::policiesCall, None).await?;
        let bodies = court.read(policies, IPolicies::bodyCountCall { policyId: policy }).await?.unwrap_or_default();
        let mut chairs = Vec::new();
        for body in 0..bodies.saturating_to::<u32>() {
            let found = chain.view(policies, &IPolicies::bodyOfCall { policyId: policy, body }, None).await?;
            if found.members.contains(&court.judge) {
                chairs.push(Chair { body, acceptance: found.acceptance, is_veto: false });
            }
        }
        if chairs.is_empty() {
            return Ok(None);
        }
        let nodes = chain.view(policies, &IPolicies::nodeCountCall { policyId: policy }, None).await?;
        for node in 0..nodes.saturating_to::<u32>() {
            let node = chain.view(policies, &IPolicies::nodeOfCall { policyId: policy, node }, None).await?;
            for chair in &mut chairs {
                chair.is_veto |= node.op == abi::VETO && node.vetoBody == chair.body;
            }
        }
        Ok(Some(Self { adapter, registry, policy, chairs }))
    }

    /// Besides its ballots, a member takes the steps that anyone may: left undone, they would let the submission be
    /// paid by default.
    async fn due(&self, court: &Court, key: &PrivateKeySigner, case: &Case, approves: bool) -> Result<Due, ChainError> {
        let (CaseId { token, submission }, registry) = (case.id, self.registry);
        let ITaskToken::Submission { resultHash: result, taskVersion: version, .. } = case.submission;
        let case_key = keccak256((token, submission, result, version).abi_encode());
        let id = court.read(self.adapter, IAdapter::issueOfCall { caseKey: case_key }).await?.unwrap_or_default();
        if id.is_zero() {
            let open = IAdapter::openCall { tokenId: token, submissionId: submission };
            return Ok(act(format!("{token}:{submission}:open:{}", self.adapter), self.adapter, &open, true));
        }
        // An adapter could name any issue, to have it voted on with a verdict that is about something else.
        let issue = court.read(registry, IDecisions::getIssueCall { issueId: id }).await?;
        let Some(issue) = issue.filter(|issue| self.is_about(court, case, issue)) else {
            return Ok(Due::Stuck("the acceptance authority names an issue that is not about this submission"));
        };

        let round = issue.roundCount;
        Ok(match issue.state {
            abi::DECIDING => match self.ballot(court, key, id, round, approves).await? {
                Due::Nothing => {
                    act(format!("{id}:{round}:settle"), registry, &IDecisions::settleRoundCall { issueId: id }, false)
                }
                ballot => ballot,
            },
            abi::PROVISIONAL => {
                act(format!("{id}:finalize"), registry, &IDecisions::finalizeCall { issueId: id }, false)
            }
            abi::FINAL if issue.outcomeType == abi::DECIDED => {
                // The adapter succeeds even if the tender refuses, so the tender is asked first.
                let ruling = Call { from: self.adapter, ..court.ruling(case.id, issue.outcomeYes) };
                match court.chain.simulate(&ruling, None).await {
                    Ok(_) => act(format!("{id}:execute"), self.adapter, &IAdapter::executeCall { issueId: id }, true),
                    Err(ChainError::Reverted(_)) => Due::Stuck("the tender does not take the council's decision"),
                    Err(error) => return Err(error),
                }
            }
            _ => Due::Stuck("the council's procedure has ended without a decision"),
        })
    }

    fn is_about(&self, court: &Court, case: &Case, issue: &IDecisions::Issue) -> bool {
        let (subject, submission) = (&issue.subject, &case.submission);
        let data = keccak256((case.id.submission, submission.resultHash, submission.taskVersion).abi_encode());
        (issue.consumer, issue.policyId) == (self.adapter, self.policy)
            && (subject.chainId, subject.target) == (U256::from(court.chain.id()), court.tasks)
            && (subject.id, subject.dataHash) == (case.id.token, data)
            && [issue.question, issue.effectYes, issue.effectNo] == TERMS.map(keccak256)
    }

    /// The key's vote in the first body that still waits for it.
    async fn ballot(
        &self,
        court: &Court,
        key: &PrivateKeySigner,
        id: B256,
        round: u32,
        approves: bool,
    ) -> Result<Due, ChainError> {
        let (chain, registry, voter) = (&court.chain, self.registry, court.judge);
        for &Chair { body, acceptance, is_veto } in &self.chairs {
            let status = chain.view(registry, &IDecisions::bodyStatusCall { issueId: id, round, body }, None).await?;
            let voted =
                chain.view(registry, &IDecisions::hasVotedCall { issueId: id, round, body, voter }, None).await?;
            if voted || status.status != abi::UNDECIDED {
                continue;
            }
            let approve = approves != is_veto;
            let name = format!("{id}:{round}:{body}:{approve}");
            return Ok(match acceptance {
                abi::ON_CHAIN_TALLY => {
                    act(name, registry, &IDecisions::castBallotCall { issueId: id, round, body, approve }, true)
                }
                abi::SIGNED_BALLOTS => {
                    let domain = eip712_domain! { name: "ACDF", version: "1", chain_id: chain.id(), verifying_contract: registry, };
                    let digest = Ballot { issueId: id, round, body, voter, approve }.eip712_signing_hash(&domain);
                    let signature = key.sign_hash_sync(&digest);
                    let signature =
                        signature.map_err(|error| ChainError::Unavailable(format!("could not sign: {error}")))?;
                    let (voters, approves, signatures) =
                        (vec![voter], vec![approve], vec![signature.as_bytes().into()]);
                    let call = IDecisions::submitSignedBallotsCall { issueId: id, body, voters, approves, signatures };
                    act(name, registry, &call, true)
                }
                _ => {
                    let status = if approve { abi::YES } else { abi::NO };
                    act(name, registry, &IDecisions::submitBodyResultCall { issueId: id, round, body, status }, true)
                }
            });
        }
        Ok(Due::Nothing)
    }
}
