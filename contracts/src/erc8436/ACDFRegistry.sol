// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ACDFEvaluation} from "./ACDFEvaluation.sol";
import {ACDFIntake} from "./ACDFIntake.sol";
import {ACDFIssues} from "./ACDFIssues.sol";
import {IACDFRegistry} from "./IACDFRegistry.sol";

/// @title The ERC-8436 issue registry
/// @dev This file takes an issue from a decided round to its enactment; its parents hold what comes before.
contract ACDFRegistry is ACDFIntake, ACDFEvaluation {
    uint8 private constant APPEAL_DECISION = 1;
    uint8 private constant APPEAL_NO_DECISION = 2;

    mapping(bytes32 issueId => mapping(address consumer => mapping(bytes32 effectId => Enactment))) private _enactments;

    constructor(address policyRegistry) ACDFIssues(policyRegistry) {}

    /// @inheritdoc IACDFRegistry
    function submitEvidence(bytes32 issueId, string calldata evidenceURI) external {
        Issue storage issue = _issues[issueId];
        require(issue.state == ProcedureState.Filed || _isRunning(issue), "ACDF: evidence closed");
        emit Evidence(issueId, msg.sender, evidenceURI);
    }

    /// @inheritdoc IACDFRegistry
    function settleRound(bytes32 issueId) external {
        Issue storage issue = _deciding(issueId);
        if (block.timestamp <= _settle(issueId, true)) issue.state = ProcedureState.Provisional;
        else _adopt(issueId);
    }

    /// @inheritdoc IACDFRegistry
    function appeal(bytes32 issueId) external {
        require(_appealWindowOpen(issueId), "ACDF: appeal window closed");
        Issue storage issue = _issues[issueId];
        Timing memory timing = _timing(issue);
        if (timing.appealStanding == AppealStanding.CONSUMER_OR_FILER) {
            require(msg.sender == issue.consumer || msg.sender == issue.filer, "ACDF: no standing");
        }

        _startRound(issueId, timing.roundDuration);

        emit Appealed(issueId, issue.roundCount, msg.sender);
    }

    /// @inheritdoc IACDFRegistry
    function finalize(bytes32 issueId) external {
        require(!_appealWindowOpen(issueId), "ACDF: appeal window open");
        _adopt(issueId);
    }

    /// @inheritdoc IACDFRegistry
    /// @dev A policy's cap holds every round, so the root cannot be Pending here and TOTAL_TIMEOUT never arises.
    function enforceHardDeadline(bytes32 issueId) external {
        Issue storage issue = _issues[issueId];
        require(_isRunning(issue), "ACDF: not open");
        require(block.timestamp > issue.hardDeadline, "ACDF: before hard deadline");
        if (issue.state == ProcedureState.Deciding) _settle(issueId, false);
        _adopt(issueId);
    }

    /// @inheritdoc IACDFRegistry
    function recordEnactment(bytes32 issueId, bytes32 effectId, EnactmentStatus status, bytes32 ref) external {
        Issue storage issue = _issues[issueId];
        Enactment storage enactment = _enactments[issueId][msg.sender][effectId];
        require(issue.state == ProcedureState.Final, "ACDF: not final");
        // An Advisory issue has no consumer.
        require(msg.sender == issue.consumer, "ACDF: not the consumer");
        require(effectId == issue.effectYes || effectId == issue.effectNo, "ACDF: unknown effect");
        require(status != EnactmentStatus.NotEnacted, "ACDF: status required");
        require(enactment.status != EnactmentStatus.Enacted, "ACDF: already enacted");

        enactment.status = status;
        enactment.reporter = msg.sender;
        enactment.ref = ref;
        enactment.at = uint64(block.timestamp);

        emit EnactmentRecorded(issueId, msg.sender, effectId, status, msg.sender, ref);
    }

    /// @inheritdoc IACDFRegistry
    function policies() external view returns (address) {
        return address(_policies);
    }

    /// @inheritdoc IACDFRegistry
    function getResult(bytes32 issueId) external view returns (Result memory result) {
        Issue storage issue = _issues[issueId];
        result.state = issue.state;
        result.outcomeType = issue.outcomeType;
        result.outcomeYes = issue.outcomeYes;
        result.reason = issue.reason;
        result.decidedAt = issue.decidedAt;
        result.finalAt = issue.finalAt;
        result.policyId = issue.policyId;
        result.roundCount = issue.roundCount;
        result.sourceRound = issue.sourceRound;
        result.effectClass = issue.effectClass;
        result.consumer = issue.consumer;
        result.effectYes = issue.effectYes;
        result.effectNo = issue.effectNo;
        result.disposition = issue.disposition;
        result.obligationId = issue.obligationId;
        result.adoptedFromEarlierRound =
            result.outcomeType == OutcomeType.Decided && result.sourceRound < result.roundCount;
    }

    /// @inheritdoc IACDFRegistry
    function getIssue(bytes32 issueId) external view returns (Issue memory) {
        return _issues[issueId];
    }

    /// @inheritdoc IACDFRegistry
    function getRound(bytes32 issueId, uint32 round) external view returns (RoundState memory) {
        return _round(issueId, round);
    }

    /// @inheritdoc IACDFRegistry
    function getEnactment(bytes32 issueId, address consumer, bytes32 effectId)
        external
        view
        returns (Enactment memory)
    {
        return _enactments[issueId][consumer][effectId];
    }

    /// @inheritdoc IACDFRegistry
    function clock() external view returns (uint48) {
        return uint48(block.timestamp);
    }

    // solhint-disable-next-line func-name-mixedcase
    function CLOCK_MODE() external pure returns (string memory) {
        return "mode=timestamp";
    }

    /// @inheritdoc IACDFRegistry
    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(IACDFRegistry).interfaceId || interfaceId == type(IERC165).interfaceId;
    }

    /// @return appealOpenUntil The last second for an appeal, which may have passed; 0 if none is possible.
    function _settle(bytes32 issueId, bool allowAppeal) private returns (uint64 appealOpenUntil) {
        Issue storage issue = _issues[issueId];
        uint32 number = issue.roundCount;
        (NodeStatus status, Reason reason, uint64 at) = nodeStatus(issueId, number, 0);
        require(status != NodeStatus.Pending, "ACDF: pending");

        Timing memory timing = _timing(issue);
        uint8 kind = status == NodeStatus.NoDecision ? APPEAL_NO_DECISION : APPEAL_DECISION;
        if (allowAppeal && number <= timing.maxAppeals && timing.appealable & kind != 0) {
            appealOpenUntil = uint64(Math.min(uint256(at) + timing.appealWindow, issue.hardDeadline));
        }
        RoundState storage round = _rounds[issueId][number];
        round.settled = true;
        round.status = status;
        round.reason = reason;
        round.at = at;
        round.appealOpenUntil = appealOpenUntil;

        emit RoundSettled(issueId, number, status, reason, at, appealOpenUntil);
    }

    function _adopt(bytes32 issueId) private {
        Issue storage issue = _issues[issueId];
        uint32 source = _sourceRound(issueId);
        RoundState storage round = _rounds[issueId][source];
        OutcomeType outcomeType = round.status == NodeStatus.NoDecision ? OutcomeType.NoDecision : OutcomeType.Decided;
        bool outcomeYes = round.status == NodeStatus.Yes;
        Reason reason = round.reason;

        issue.state = ProcedureState.Final;
        issue.finalAt = uint64(block.timestamp);
        issue.outcomeType = outcomeType;
        issue.outcomeYes = outcomeYes;
        issue.reason = reason;
        issue.sourceRound = source;
        issue.decidedAt = round.at;

        emit Finalized(issueId, outcomeType, outcomeYes, reason, source);
    }

    /// @dev The last round, unless it is undecided and the policy preserves an earlier decision.
    function _sourceRound(bytes32 issueId) private view returns (uint32) {
        Issue storage issue = _issues[issueId];
        if (_timing(issue).appealMode == AppealMode.PRESERVE_UNLESS_OVERTURNED) {
            for (uint256 round = issue.roundCount; round > 0; --round) {
                if (_rounds[issueId][round].status != NodeStatus.NoDecision) return uint32(round);
            }
        }
        return issue.roundCount;
    }

    function _appealWindowOpen(bytes32 issueId) private view returns (bool) {
        Issue storage issue = _issues[issueId];
        require(issue.state == ProcedureState.Provisional, "ACDF: not provisional");
        return block.timestamp <= _rounds[issueId][issue.roundCount].appealOpenUntil;
    }
}
