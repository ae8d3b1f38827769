// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {IACDFPolicyRegistry} from "../../erc8436/IACDFPolicyRegistry.sol";
import {IACDFRegistry} from "../../erc8436/IACDFRegistry.sol";
import {IACDFTypes as ACDF} from "../../erc8436/IACDFTypes.sol";
import {ISwarmRegistry} from "../ISwarmRegistry.sol";
import {DecisionPoint, LifecycleState, Member, MemberStatus, Swarm} from "../SwarmTypes.sol";
import {SwarmDecisionPoints} from "./SwarmDecisionPoints.sol";

/// @notice Holds a swarm's decision points for a vote. Anyone proposes a registry call, the members of one role
/// decide it under ERC-8436, and anyone enacts a Yes.
contract SwarmDecisionAdapter is ERC165 {
    struct Proposal {
        bool exists;
        bool enacted;
        bytes32 swarmId;
        DecisionPoint decisionPoint;
        uint32 charterVersion;
        uint32 commitmentVersion;
        uint32 phase;
        bytes call;
    }

    bytes32 public constant EFFECT_YES = keccak256("sai.enact");
    bytes32 public constant EFFECT_NO = keccak256("sai.refuse");
    bytes32 public constant DISPOSITION = keccak256("sai.status-quo");
    bytes32 public constant DESCRIPTOR = keccak256("sai.decision-adapter.v1");

    ISwarmRegistry public immutable swarms;
    IACDFRegistry public immutable decisions;
    IACDFPolicyRegistry public immutable policies;

    /// @notice The role whose active members vote.
    bytes32 public immutable decidingRole;
    /// @notice With `kDenominator`, the share of them that makes a Yes, rounded up.
    uint32 public immutable kNumerator;
    uint32 public immutable kDenominator;
    /// @notice How long they have to vote.
    uint64 public immutable window;
    /// @notice The time kept for enactment between the vote's end and the swarm's next deadline.
    uint64 public immutable margin;

    mapping(bytes32 issueId => Proposal) public proposalOf;
    mapping(bytes32 family => uint32) public familyVersion;
    mapping(bytes32 family => bytes32 policyId) public familyLatest;

    event ProposalOpened(
        bytes32 indexed issueId,
        bytes32 indexed swarmId,
        DecisionPoint indexed decisionPoint,
        bytes32 policyId,
        bytes call,
        uint64 consumerDeadline
    );
    event ProposalEnacted(bytes32 indexed issueId, bytes32 indexed effectId);
    event ProposalEnactmentFailed(bytes32 indexed issueId, bytes32 indexed effectId, bytes reason);

    constructor(
        address swarms_,
        address decisions_,
        bytes32 decidingRole_,
        uint32 kNumerator_,
        uint32 kDenominator_,
        uint64 window_,
        uint64 margin_
    ) {
        require(swarms_ != address(0) && decisions_ != address(0), "SAIDecision: zero address");
        require(kNumerator_ != 0 && kNumerator_ <= kDenominator_, "SAIDecision: threshold");
        require(window_ != 0, "SAIDecision: window");
        swarms = ISwarmRegistry(swarms_);
        decisions = IACDFRegistry(decisions_);
        policies = IACDFPolicyRegistry(address(decisions.policies()));
        decidingRole = decidingRole_;
        kNumerator = kNumerator_;
        kDenominator = kDenominator_;
        window = window_;
        margin = margin_;
    }

    /// @notice Puts a registry call to the vote.
    /// @param call Its calldata: a call of the decision point `dp`, on this swarm.
    /// @param roster Every active member of the deciding role, which the registry counts but cannot list.
    function open(bytes32 swarmId, DecisionPoint dp, bytes calldata call, address[] memory roster)
        external
        returns (bytes32 issueId)
    {
        require(swarms.isAuthorized(swarmId, dp, address(this)), "SAIDecision: not the authority");
        require(call.length >= 36 && allowed(dp, bytes4(call)), "SAIDecision: call not allowed");
        require(bytes32(call[4:]) == swarmId, "SAIDecision: call targets another swarm");
        _requireRoster(swarmId, roster);

        Swarm memory swarm = swarms.getSwarm(swarmId);
        Proposal memory proposal =
            Proposal(true, false, swarmId, dp, swarm.charterVersion, swarm.commitmentVersion, swarm.phase, call);
        bytes32 policyId = _registerPolicy(familyOf(swarmId, dp), roster);
        return _file(proposal, policyId, _consumerDeadline(swarmId, swarm));
    }

    /// @notice Carries out a final decision. If the registry refuses the call, that is recorded and can be retried.
    function execute(bytes32 issueId) external {
        Proposal storage proposal = proposalOf[issueId];
        require(proposal.exists, "SAIDecision: unknown issue");
        require(!proposal.enacted, "SAIDecision: already enacted");
        ACDF.Result memory result = decisions.getResult(issueId);
        require(result.state == ACDF.ProcedureState.Final, "SAIDecision: not final");
        require(result.outcomeType == ACDF.OutcomeType.Decided, "SAIDecision: no decision; status quo");
        if (!result.outcomeYes) return _enacted(issueId, EFFECT_NO, 0);

        Swarm memory swarm = swarms.getSwarm(proposal.swarmId);
        require(swarm.commitmentVersion == proposal.commitmentVersion, "SAIDecision: commitments changed");
        require(swarm.phase == proposal.phase, "SAIDecision: phase changed");

        // solhint-disable-next-line avoid-low-level-calls
        (bool ok, bytes memory reason) = address(swarms).call(proposal.call);
        if (ok) return _enacted(issueId, EFFECT_YES, bytes32(uint256(uint160(msg.sender))));

        decisions.recordEnactment(issueId, EFFECT_YES, ACDF.EnactmentStatus.Failed, keccak256(reason));
        emit ProposalEnactmentFailed(issueId, EFFECT_YES, reason);
    }

    /// @notice The ERC-8436 policy family of one decision point. Each proposal adds a version with that day's roster.
    function familyOf(bytes32 swarmId, DecisionPoint dp) public view returns (bytes32) {
        return keccak256(abi.encode(address(this), swarmId, dp));
    }

    /// @notice The ERC-8436 question under which a decision point's proposals are filed.
    function questionOf(DecisionPoint dp) public pure returns (bytes32) {
        return SwarmDecisionPoints.question(dp);
    }

    /// @notice Whether a vote on a decision point may order this registry function.
    function allowed(DecisionPoint dp, bytes4 selector) public pure returns (bool) {
        return SwarmDecisionPoints.allows(dp, selector);
    }

    function _registerPolicy(bytes32 family, address[] memory roster) private returns (bytes32 policyId) {
        uint32 k = uint32(Math.ceilDiv(roster.length * kNumerator, kDenominator));
        // What is left at zero says: one body decides, with no appeal and no advisory use.
        ACDF.PolicySpec memory spec;
        spec.family = family;
        spec.version = ++familyVersion[family];
        spec.previous = familyLatest[family];
        spec.updateAuthority = address(this);
        spec.bodies = new ACDF.BodySpec[](1);
        spec.bodies[0] = ACDF.BodySpec(ACDF.BodyKind.ROSTER_KOFN, ACDF.Acceptance.ON_CHAIN_TALLY, roster, k, window);
        spec.nodes = new ACDF.Node[](1);
        spec.maxTotalDuration = window;
        spec.descriptorHash = DESCRIPTOR;

        policyId = policies.registerPolicy(spec);
        familyLatest[family] = policyId;
    }

    function _file(Proposal memory proposal, bytes32 policyId, uint64 deadline) private returns (bytes32 issueId) {
        bytes32 swarmId = proposal.swarmId;
        DecisionPoint dp = proposal.decisionPoint;
        bytes32 dataHash = keccak256(abi.encode(dp, proposal.call, proposal.charterVersion, proposal.phase));
        ACDF.IssueInput memory issue;
        issue.policyId = policyId;
        issue.mode = ACDF.AcceptanceMode.CONSUMER_FILED;
        issue.consumer = address(this);
        issue.subject = ACDF.Subject(block.chainid, address(swarms), uint256(swarmId), dataHash);
        issue.question = questionOf(dp);
        issue.effectYes = EFFECT_YES;
        issue.effectNo = EFFECT_NO;
        issue.disposition = DISPOSITION;
        issue.obligationId = keccak256(abi.encode(swarmId, dp, proposal.call, proposal.phase));
        issue.consumerDeadline = deadline;

        issueId = decisions.file(issue);
        proposalOf[issueId] = proposal;

        emit ProposalOpened(issueId, swarmId, dp, policyId, proposal.call, deadline);
    }

    function _enacted(bytes32 issueId, bytes32 effect, bytes32 ref) private {
        proposalOf[issueId].enacted = true;
        decisions.recordEnactment(issueId, effect, ACDF.EnactmentStatus.Enacted, ref);

        emit ProposalEnacted(issueId, effect);
    }

    function _requireRoster(bytes32 swarmId, address[] memory roster) private view {
        (uint32 active,) = swarms.roleCount(swarmId, decidingRole);
        require(active != 0 && roster.length == active, "SAIDecision: roster incomplete");
        for (uint256 i = 0; i < roster.length; ++i) {
            Member memory member = swarms.getMember(swarmId, roster[i]);
            require(
                member.status == MemberStatus.ACTIVE && member.roleId == decidingRole,
                "SAIDecision: not a deciding member"
            );
            for (uint256 j = 0; j < i; ++j) {
                require(roster[j] != roster[i], "SAIDecision: duplicate member");
            }
        }
    }

    /// @dev The margin before the hard deadline or the end of an open input window, whichever comes first; else zero.
    function _consumerDeadline(bytes32 swarmId, Swarm memory swarm) private view returns (uint64) {
        uint64 end = swarms.hardDeadlineOf(swarmId);
        if (swarm.state == LifecycleState.ACTIVE) {
            uint64 inputEnd = swarm.phaseStartedAt + swarms.phaseSpecOf(swarmId, swarm.phase).inputWindow;
            if (inputEnd > block.timestamp && (end == 0 || inputEnd < end)) end = inputEnd;
        }
        if (end == 0) return 0;
        require(end > block.timestamp + margin + window, "SAIDecision: no execution window");
        return end - margin;
    }
}
