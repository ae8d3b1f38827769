// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {MAX_SUB_QUESTIONS} from "../ADRFConstants.sol";
import {IADRFObligationSource} from "../IADRFObligationSource.sol";
import {ADRFModule} from "./ADRFModule.sol";

/// @title What makes an ERC-8471 claim fit to be heard
abstract contract ADRFClaimRules is ADRFModule {
    function _validateShape(ClaimInput calldata claim) internal view {
        require(claim.object.target != address(0) && claim.object.chainId != 0, ADRF_NotIdentifiable("object"));
        require(claim.eventRef != 0, ADRF_NotIdentifiable("event"));
        require(claim.proposition != 0, ADRF_MissingElement("claim"));
        require(claim.normRef != 0, ADRF_MissingElement("norm"));
        require(claim.respondent != address(0), ADRF_MissingElement("respondent"));
        require(claim.documentHash != 0, ADRF_MissingElement("document"));
        uint256 count = claim.subQuestions.length;
        require(count > 0 && count <= MAX_SUB_QUESTIONS, ADRF_BadSubQuestions("count"));
        require(claim.decisive < count, ADRF_BadSubQuestions("decisive"));
        require(claim.supportsWhen != Value.UNDETERMINED, ADRF_BadSubQuestions("supportsWhen"));
        for (uint256 i; i < count; ++i) {
            _validateQuestion(claim.subQuestions[i], i, count);
        }
        require(_noneOrRequested(claim, claim.effectOnSustained), ADRF_BadSubQuestions("effectOnSustained"));
        require(_noneOrRequested(claim, claim.effectOnNotSustained), ADRF_BadSubQuestions("effectOnNotSustained"));
        require(claim.respondent != msg.sender, ADRF_NotAccountable(claim.respondent));
    }

    /// @dev The source, not the claimant, says what happened, under which norm, and what would be a breach of it.
    function _attested(IADRFObligationSource source, ClaimInput calldata claim)
        internal
        view
        returns (EventInfo memory info)
    {
        info = source.eventInfo(claim.object, claim.eventRef);
        require(info.known && _hasHappened(info.eventAt), ADRF_NotIdentifiable("event"));
        require(info.obligationRef != 0, ADRF_MissingElement("obligation"));
        require(info.normRef != 0 && info.normDeclaredAt != 0, ADRF_MissingElement("norm"));
        require(info.normRef == claim.normRef, ADRF_NormNotApplicable("norm not recognised by source"));
        _requireNormFirst(info.normDeclaredAt, info.eventAt);
        require(
            info.obligationKind == 0 || info.obligationKind == claim.obligationKind,
            ADRF_NormNotApplicable("obligation kind")
        );
        SubQuestionInput calldata decisive = claim.subQuestions[claim.decisive];
        bool recognized = source.recognizesBreach(
            claim.object, claim.eventRef, decisive.obligationKind, decisive.proposition, claim.supportsWhen
        );
        require(recognized, ADRF_NormNotApplicable("claim not recognised by source"));
    }

    /// @dev Who may ask what of whom under a binding.
    function _validateParties(bytes32 bindingId, ClaimInput calldata claim) internal view {
        BindingFile storage binding = _bindings[bindingId];
        IADRFObligationSource source = IADRFObligationSource(binding.terms.source);
        require(
            claim.respondent == address(source) || source.isParty(claim.object, claim.eventRef, claim.respondent),
            ADRF_NotAccountable(claim.respondent)
        );
        bool invited = binding.terms.openChallenge || binding.beneficiaries[msg.sender];
        require(invited || source.isParty(claim.object, claim.eventRef, msg.sender), ADRF_NoStanding(msg.sender));
        for (uint256 i; i < claim.requestedEffects.length; ++i) {
            bytes32 effectId = claim.requestedEffects[i];
            require(_authorizes(bindingId, effectId, EffectCategory.SUBSTANTIVE), ADRF_EffectNotAuthorized(effectId));
        }
    }

    function _requireInTime(uint256 eventAt, Track memory track) internal view {
        require(block.timestamp <= eventAt + track.filingWindow, ADRF_OutsideWindow("filing"));
    }

    function _hasHappened(uint64 eventAt) internal view returns (bool) {
        return eventAt != 0 && eventAt <= block.timestamp;
    }

    function _requireNormFirst(uint64 normDeclaredAt, uint64 eventAt) internal pure {
        require(normDeclaredAt <= eventAt, ADRF_NormNotApplicable("norm declared after event"));
    }

    /// @dev Each pass settles the questions whose premises are settled; those of a cycle never are.
    function _requireAcyclic(SubQuestionInput[] calldata questions) internal pure {
        uint256 unsettled = _bit(questions.length) - 1;
        while (unsettled != 0) {
            uint256 before = unsettled;
            for (uint256 i; i < questions.length; ++i) {
                if (_setOf(questions[i].dependsOn) & unsettled == 0) unsettled &= ~_bit(i);
            }
            require(unsettled != before, ADRF_BadSubQuestions("cycle"));
        }
    }

    function _validateQuestion(SubQuestionInput calldata question, uint256 index, uint256 count) private pure {
        require(question.proposition != 0, ADRF_BadSubQuestions("proposition"));
        require(question.dependsOn.length == question.requiredValues.length, ADRF_BadSubQuestions("premises"));
        uint256 seen;
        for (uint256 i; i < question.dependsOn.length; ++i) {
            uint32 premise = question.dependsOn[i];
            require(premise != index && premise < count, ADRF_BadSubQuestions("premise index"));
            require(question.requiredValues[i] != Value.UNDETERMINED, ADRF_BadSubQuestions("premise value"));
            require(seen & _bit(premise) == 0, ADRF_BadSubQuestions("duplicate premise"));
            seen |= _bit(premise);
        }
    }

    function _noneOrRequested(ClaimInput calldata claim, bytes32 effectId) private pure returns (bool) {
        for (uint256 i; i < claim.requestedEffects.length; ++i) {
            if (claim.requestedEffects[i] == effectId) return true;
        }
        return effectId == 0;
    }
}
