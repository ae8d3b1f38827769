// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {SUPPORT_COMPUTED, SUPPORT_JUDGED} from "../ADRFConstants.sol";
import {ADRFDocket} from "../ADRFDocket.sol";
import {IADRFEvidenceRule} from "../IADRFEvidenceRule.sol";
import {IADRFJudgmentMethod} from "../IADRFJudgmentMethod.sol";
import {IADRFVerifier} from "../IADRFVerifier.sol";
import {ADRFModule} from "./ADRFModule.sol";

/// @title How a sub-question gets its finding from its pinned method
contract ADRFResolutionModule is ADRFModule {
    constructor(address policyRegistry) ADRFDocket(policyRegistry) {}

    function resolveFormal(bytes32 caseId, uint32 subQuestion, bytes calldata inputs) external onlyRouted {
        SubQuestion storage question = _ripe(caseId, subQuestion, QuestionType.FORMAL);
        if (_failsOnPremise(caseId, subQuestion)) return;
        require(keccak256(inputs) == question.inputsHash, ADRF_InputsMismatch(subQuestion));

        Finding memory finding;
        (finding.value, finding.resultHash) =
            IADRFVerifier(question.method).verify(question.proposition, question.params, inputs);
        finding.supportKinds = SUPPORT_COMPUTED;
        _recordFromMethod(caseId, subQuestion, finding);
    }

    function resolveEvidenced(bytes32 caseId, uint32 subQuestion, bytes calldata bundle) external onlyRouted {
        SubQuestion storage question = _ripe(caseId, subQuestion, QuestionType.EVIDENCED);
        if (_failsOnPremise(caseId, subQuestion)) return;

        Finding memory finding;
        (finding.value, finding.resultHash, finding.supportKinds) = IADRFEvidenceRule(question.method).evaluate(
            caseId, subQuestion, question.proposition, question.params, bundle
        );
        finding.supportKinds &= ~SUPPORT_JUDGED;
        _recordFromMethod(caseId, subQuestion, finding);
    }

    function openJudgment(bytes32 caseId, uint32 subQuestion) external onlyRouted {
        SubQuestion storage question = _ripe(caseId, subQuestion, QuestionType.JUDGED);
        require(question.handle == 0, ADRF_JudgmentAlreadyOpened(subQuestion));
        if (_failsOnPremise(caseId, subQuestion)) return;

        bytes32 handle = IADRFJudgmentMethod(question.method).open(
            caseId, subQuestion, question.proposition, question.params, _cases[caseId].clock.decisionDeadline
        );
        require(handle != 0, ADRF_JudgmentNotOpened(subQuestion));
        question.handle = handle;

        emit JudgmentOpened(caseId, subQuestion, question.method, handle);
    }

    function recordJudgedFinding(
        bytes32 caseId,
        uint32 subQuestion,
        Value value,
        bytes32 resultHash,
        JudgmentSource calldata source
    ) external onlyRouted {
        SubQuestion storage question = _ripe(caseId, subQuestion, QuestionType.JUDGED);
        require(msg.sender == question.method, ADRF_NotMethod(msg.sender));
        require(question.handle != 0, ADRF_JudgmentNotOpened(subQuestion));
        // A review can overturn a premise that held when the judgment was opened.
        if (_failsOnPremise(caseId, subQuestion)) return;

        Finding memory finding;
        finding.value = value;
        finding.resultHash = resultHash;
        finding.supportKinds = SUPPORT_JUDGED;
        finding.source = source;
        _recordFromMethod(caseId, subQuestion, finding);
    }

    /// @return Whether a premise has another value than the question requires, in which case that is its finding.
    function _failsOnPremise(bytes32 caseId, uint32 index) private returns (bool) {
        CaseFile storage dispute = _cases[caseId];
        SubQuestion storage question = dispute.questions[index];
        for (uint256 i; i < question.dependsOn.length; ++i) {
            if (dispute.findings[question.dependsOn[i]].value != question.requiredValues[i]) {
                _recordUndetermined(caseId, index, Reason.PREMISE_NOT_ESTABLISHED);
                return true;
            }
        }
        return false;
    }

    function _recordFromMethod(bytes32 caseId, uint32 index, Finding memory finding) private {
        finding.acceptedBy = _cases[caseId].questions[index].method;
        if (finding.value == Value.UNDETERMINED) finding.reason = Reason.METHOD_UNDETERMINED;
        _record(caseId, index, finding);
    }

    /// @dev A question of that type which can be resolved now.
    function _ripe(bytes32 caseId, uint32 index, QuestionType qType)
        private
        view
        returns (SubQuestion storage question)
    {
        CaseFile storage dispute = _caseIn(caseId, ProcedureState.Admitted);
        question = _question(dispute, index);
        require(block.timestamp <= dispute.clock.decisionDeadline, ADRF_WindowClosed("decision"));
        require(question.qType == qType, ADRF_WrongQuestionType(index));
        require(!dispute.findings[index].resolved, ADRF_AlreadyResolved(index));
        for (uint256 i; i < question.dependsOn.length; ++i) {
            uint32 premise = question.dependsOn[i];
            require(dispute.findings[premise].resolved, ADRF_PremisePending(index, premise));
        }
    }
}
