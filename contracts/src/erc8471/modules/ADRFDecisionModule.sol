// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ADRFDocket} from "../ADRFDocket.sol";
import {IADRFJudgmentMethod} from "../IADRFJudgmentMethod.sol";
import {ADRFRounds} from "./ADRFRounds.sol";

/// @title How a round is decided, and reviewed
/// @dev `decide` has no time limit, so a late round can leave less than a full window before the hard deadline.
contract ADRFDecisionModule is ADRFRounds {
    constructor(address policyRegistry) ADRFDocket(policyRegistry) {}

    function answer(bytes32 caseId) external onlyRouted {
        CaseFile storage dispute = _caseIn(caseId, ProcedureState.Admitted);
        require(_track(dispute).optimistic, ADRF_NotOptimistic(caseId));
        require(msg.sender == dispute.header.respondent, ADRF_NotRespondent(msg.sender));
        require(!dispute.clock.answered, ADRF_AlreadyAnswered(caseId));
        require(block.timestamp <= dispute.clock.answerDeadline, ADRF_WindowClosed("answer"));
        dispute.clock.answered = true;
        emit CaseAnswered(caseId, msg.sender);
    }

    function applySilence(bytes32 caseId) external onlyRouted {
        CaseFile storage dispute = _caseIn(caseId, ProcedureState.Admitted);
        Track memory track = _track(dispute);
        uint32 decisive = dispute.header.decisive;
        require(track.optimistic && dispute.clock.roundCount == 1, ADRF_NotOptimistic(caseId));
        require(!dispute.clock.answered, ADRF_AlreadyAnswered(caseId));
        require(block.timestamp > dispute.clock.answerDeadline, ADRF_WindowOpen("answer"));
        require(!dispute.findings[decisive].resolved, ADRF_AlreadyResolved(decisive));

        RoundRecord storage round = dispute.rounds[1];
        round.result =
            track.silenceRule == SilenceRule.SUSTAIN ? SubstantiveResult.Sustained : SubstantiveResult.NotSustained;
        round.reason = Reason.SILENCE;
        round.at = uint64(block.timestamp);
        round.bySilence = true;
        _conclude(caseId);
    }

    function decide(bytes32 caseId) external onlyRouted {
        CaseFile storage dispute = _caseIn(caseId, ProcedureState.Admitted);
        require(dispute.findings[dispute.header.decisive].resolved, ADRF_DecisiveUnresolved(caseId));
        _storeRound(caseId);
        _conclude(caseId);
    }

    function expireDecision(bytes32 caseId) external onlyRouted {
        CaseFile storage dispute = _caseIn(caseId, ProcedureState.Admitted);
        require(block.timestamp > dispute.clock.decisionDeadline, ADRF_WindowOpen("decision"));
        _storeRound(caseId);
        _conclude(caseId);
    }

    function requestReview(bytes32 caseId, uint8 reviewType, uint32[] calldata subQuestions) external onlyRouted {
        CaseFile storage dispute = _caseIn(caseId, ProcedureState.Provisional);
        CaseHeader storage header = dispute.header;
        CaseClock storage clock = dispute.clock;
        Track memory track = _track(dispute);
        require(msg.sender == header.claimant || msg.sender == header.respondent, ADRF_NotParty(msg.sender));
        // A case is Provisional only while reviews remain, so they need no count here.
        require(block.timestamp <= clock.reviewOpenUntil, ADRF_WindowClosed("review"));
        require(
            reviewType & track.reviewTypes != 0 && reviewType & (reviewType - 1) == 0, ADRF_ReviewNotAllowed("type")
        );
        uint256 reopened = _withDependents(dispute, subQuestions);
        require(reopened & _bit(header.decisive) != 0, ADRF_ReviewNotAllowed("decisive not targeted"));

        _reopen(caseId, reopened);
        header.state = ProcedureState.Admitted;
        ++clock.reviewsUsed;
        ++clock.roundCount;
        clock.decisionDeadline = _within(track.decisionWindow, clock.hardDeadline);
        clock.evidenceCloseAt = _within(track.evidenceWindow, clock.decisionDeadline);
        clock.reviewOpenUntil = 0;

        emit ReviewRequested(caseId, clock.roundCount, reviewType, msg.sender);
    }

    /// @dev Announces the round just stored, then opens it to review or closes the case.
    function _conclude(bytes32 caseId) private {
        CaseFile storage dispute = _cases[caseId];
        CaseClock storage clock = dispute.clock;
        RoundRecord storage round = dispute.rounds[clock.roundCount];
        Track memory track = _track(dispute);
        uint64 openUntil = clock.reviewsUsed < track.maxReviews ? _within(track.reviewWindow, clock.hardDeadline) : 0;

        emit RoundDecided(caseId, clock.roundCount, round.result, round.reason, round.bySilence, openUntil);

        if (openUntil > block.timestamp) {
            dispute.header.state = ProcedureState.Provisional;
            clock.reviewOpenUntil = openUntil;
        } else {
            _close(caseId, Reason.NONE);
        }
    }

    function _reopen(bytes32 caseId, uint256 reopened) private {
        CaseFile storage dispute = _cases[caseId];
        for (uint32 i; i < dispute.questions.length; ++i) {
            if (reopened & _bit(i) == 0) continue;
            SubQuestion storage question = dispute.questions[i];
            if (question.handle != 0) IADRFJudgmentMethod(question.method).review(caseId, i);
            delete dispute.findings[i];
        }
    }

    function _withDependents(CaseFile storage dispute, uint32[] calldata targets) private view returns (uint256 set) {
        uint256 count = dispute.questions.length;
        require(targets.length > 0, ADRF_ReviewNotAllowed("no target"));
        for (uint256 i; i < targets.length; ++i) {
            require(targets[i] < count, ADRF_BadSubQuestions("index"));
        }
        set = _setOf(targets);
        uint256 before;
        while (set != before) {
            before = set;
            for (uint256 i; i < count; ++i) {
                if (_setOf(dispute.questions[i].dependsOn) & set != 0) set |= _bit(i);
            }
        }
    }

    /// @dev The end of a window that starts now, or `limit` if that comes first.
    function _within(uint64 window, uint64 limit) private view returns (uint64) {
        uint256 end = block.timestamp + window;
        return end < limit ? uint64(end) : limit;
    }
}
