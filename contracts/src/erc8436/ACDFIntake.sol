// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ACDFIssues} from "./ACDFIssues.sol";
import {IACDFRegistry} from "./IACDFRegistry.sol";

/// @title How an ERC-8436 issue is filed and admitted: the three ways for a consumer to consent
abstract contract ACDFIntake is ACDFIssues {
    struct StandingAcceptance {
        address consumer;
        bool revoked;
        StandingAcceptanceInput terms;
    }

    uint256 private _issueCount;
    uint256 private _acceptanceCount;
    mapping(bytes32 acceptanceId => StandingAcceptance) private _acceptances;

    /// @inheritdoc IACDFRegistry
    mapping(address consumer => mapping(bytes32 obligationKey => bytes32)) public activeIssueOf;

    /// @inheritdoc IACDFRegistry
    function registerStandingAcceptance(StandingAcceptanceInput calldata input)
        external
        returns (bytes32 acceptanceId)
    {
        _requirePolicy(input.policyId);
        _requireEffects(input.effectYes, input.effectNo);

        acceptanceId = keccak256(abi.encode(block.chainid, address(this), "acceptance", ++_acceptanceCount));
        StandingAcceptance storage acceptance = _acceptances[acceptanceId];
        acceptance.consumer = msg.sender;
        acceptance.terms = input;

        emit StandingAcceptanceRegistered(acceptanceId, msg.sender, input.policyId);
    }

    /// @inheritdoc IACDFRegistry
    function revokeStandingAcceptance(bytes32 acceptanceId) external {
        StandingAcceptance storage acceptance = _acceptances[acceptanceId];
        require(acceptance.consumer == msg.sender, "ACDF: not acceptance owner");
        acceptance.revoked = true;
        emit StandingAcceptanceRevoked(acceptanceId, msg.sender);
    }

    /// @inheritdoc IACDFRegistry
    function file(IssueInput calldata input) external returns (bytes32 issueId) {
        _requirePolicy(input.policyId);
        AcceptanceMode mode = input.mode;

        issueId = keccak256(abi.encode(block.chainid, address(this), ++_issueCount));
        Issue storage issue = _issues[issueId];
        issue.policyId = input.policyId;
        issue.mode = mode;
        issue.filer = msg.sender;
        issue.subject = input.subject;
        issue.question = input.question;
        issue.filedAt = uint64(block.timestamp);
        if (mode == AcceptanceMode.STANDING_ACCEPTANCE) {
            _applyAcceptance(issue, input);
        } else {
            issue.consumer = input.consumer;
            _setTerms(issue, input.effectYes, input.effectNo, input.disposition, input.obligationId);
        }

        emit IssueFiled(issueId, input.policyId, mode, msg.sender, issue.consumer);

        if (mode == AcceptanceMode.CONSUMER_FILED) {
            require(issue.consumer == msg.sender, "ACDF: consumer must file");
            _admit(issueId, EffectClass.Binding, input.consumerDeadline);
        } else if (mode == AcceptanceMode.STANDING_ACCEPTANCE) {
            _admit(issueId, EffectClass.Binding, 0);
        } else {
            require(_timing(issue).ackWindow > 0, "ACDF: POST_ACK disabled");
            require(issue.consumer != address(0), "ACDF: consumer required");
            issue.state = ProcedureState.Filed;
        }
    }

    /// @inheritdoc IACDFRegistry
    function acknowledge(
        bytes32 issueId,
        bytes32 effectYes,
        bytes32 effectNo,
        bytes32 disposition,
        bytes32 obligationId,
        uint64 consumerDeadline
    ) external {
        Issue storage issue = _awaitingConsumer(issueId);
        require(msg.sender == issue.consumer, "ACDF: not the named consumer");
        require(_ackWindowOpen(issue), "ACDF: ack window closed");

        _setTerms(issue, effectYes, effectNo, disposition, obligationId);
        emit IssueAcknowledged(issueId, msg.sender);
        _admit(issueId, EffectClass.Binding, consumerDeadline);
    }

    /// @inheritdoc IACDFRegistry
    function admitAdvisory(bytes32 issueId) external {
        Issue storage issue = _lapsed(issueId);
        require(_timing(issue).allowAdvisory, "ACDF: advisory not allowed");

        issue.consumer = address(0);
        _setTerms(issue, 0, 0, 0, 0);
        _admit(issueId, EffectClass.Advisory, 0);
    }

    /// @inheritdoc IACDFRegistry
    function expireUnacknowledged(bytes32 issueId) external {
        require(!_timing(_lapsed(issueId)).allowAdvisory, "ACDF: must admit as advisory");
        _withdraw(issueId, Reason.NO_ACCEPTANCE);
    }

    /// @inheritdoc IACDFRegistry
    function withdraw(bytes32 issueId) external {
        Issue storage issue = _issues[issueId];
        require(issue.state == ProcedureState.Filed, "ACDF: not withdrawable");
        require(msg.sender == issue.filer, "ACDF: not filer");
        _withdraw(issueId, Reason.NONE);
    }

    /// @inheritdoc IACDFRegistry
    function obligationKeyOf(address consumer, bytes32 obligationId, bytes32 question) public pure returns (bytes32) {
        return keccak256(abi.encode(consumer, obligationId, question));
    }

    function _applyAcceptance(Issue storage issue, IssueInput calldata input) private {
        StandingAcceptance storage acceptance = _acceptances[input.acceptanceId];
        StandingAcceptanceInput storage terms = acceptance.terms;
        require(acceptance.consumer != address(0) && !acceptance.revoked, "ACDF: acceptance unavailable");
        require(terms.validUntil == 0 || block.timestamp <= terms.validUntil, "ACDF: acceptance expired");
        require(terms.policyId == input.policyId, "ACDF: policy not accepted");
        address target = terms.subjectTarget;
        require(target == address(0) || target == input.subject.target, "ACDF: subject not accepted");
        require(terms.question == 0 || terms.question == input.question, "ACDF: question not accepted");
        require(terms.filers.length == 0 || _contains(terms.filers, msg.sender), "ACDF: filer not accepted");

        issue.acceptanceId = input.acceptanceId;
        issue.consumer = acceptance.consumer;
        bytes32 obligationId = terms.obligationId != 0 ? terms.obligationId : keccak256(abi.encode(input.subject));
        _setTerms(issue, terms.effectYes, terms.effectNo, terms.disposition, obligationId);
    }

    function _setTerms(Issue storage issue, bytes32 yes, bytes32 no, bytes32 disposition, bytes32 obligationId)
        private
    {
        issue.effectYes = yes;
        issue.effectNo = no;
        issue.disposition = disposition;
        issue.obligationId = obligationId;
    }

    function _admit(bytes32 issueId, EffectClass effectClass, uint64 consumerDeadline) private {
        Issue storage issue = _issues[issueId];
        address consumer = issue.consumer;
        Timing memory timing = _timing(issue);
        uint64 hardDeadline = uint64(block.timestamp + timing.maxTotalDuration);
        if (effectClass == EffectClass.Binding) {
            _requireEffects(issue.effectYes, issue.effectNo);
            require(issue.obligationId != 0, "ACDF: obligation required");
            require(consumerDeadline == 0 || hardDeadline <= consumerDeadline, "ACDF: insufficient window");
            bytes32 key = obligationKeyOf(consumer, issue.obligationId, issue.question);
            require(!_isRunning(_issues[activeIssueOf[consumer][key]]), "ACDF: obligation active");
            issue.obligationKey = key;
            activeIssueOf[consumer][key] = issueId;
        }

        issue.effectClass = effectClass;
        issue.admittedAt = uint64(block.timestamp);
        issue.consumerDeadline = consumerDeadline;
        issue.hardDeadline = hardDeadline;
        _startRound(issueId, timing.roundDuration);

        emit IssueAdmitted(issueId, effectClass, consumer, uint64(block.timestamp), hardDeadline);
    }

    function _withdraw(bytes32 issueId, Reason reason) private {
        _issues[issueId].state = ProcedureState.Withdrawn;
        emit IssueWithdrawn(issueId, reason);
    }

    function _awaitingConsumer(bytes32 issueId) private view returns (Issue storage issue) {
        issue = _issues[issueId];
        require(issue.mode == AcceptanceMode.POST_ACK, "ACDF: not POST_ACK");
        require(issue.state == ProcedureState.Filed, "ACDF: not awaiting acknowledgment");
    }

    function _lapsed(bytes32 issueId) private view returns (Issue storage issue) {
        issue = _awaitingConsumer(issueId);
        require(!_ackWindowOpen(issue), "ACDF: ack window open");
    }

    function _ackWindowOpen(Issue storage issue) private view returns (bool) {
        return block.timestamp - issue.filedAt <= _timing(issue).ackWindow;
    }

    function _requirePolicy(bytes32 policyId) private view {
        require(_policies.policyExists(policyId), "ACDF: unknown policy");
    }

    function _requireEffects(bytes32 effectYes, bytes32 effectNo) private pure {
        require(effectYes != 0 && effectNo != 0, "ACDF: effects required");
    }
}
