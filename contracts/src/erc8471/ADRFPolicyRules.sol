// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC165Checker} from "@openzeppelin/contracts/utils/introspection/ERC165Checker.sol";
import {ALL_REVIEW_TYPES, MAX_EFFECTS, MAX_METHODS, RESULT_PROFILE} from "./ADRFConstants.sol";
import {IADRFEvidenceRule} from "./IADRFEvidenceRule.sol";
import {IADRFJudgmentMethod} from "./IADRFJudgmentMethod.sol";
import {IADRFPolicyRegistry} from "./IADRFPolicyRegistry.sol";
import {IADRFVerifier} from "./IADRFVerifier.sol";

/// @title What makes an ERC-8471 policy well formed
abstract contract ADRFPolicyRules is IADRFPolicyRegistry {
    using ERC165Checker for address;

    function _validate(PolicySpec calldata spec) internal view {
        require(spec.resultProfile == RESULT_PROFILE, ADRF_InvalidPolicy("result profile"));
        _validateMethods(spec.methods, spec.track.decisionWindow);
        _validateEffects(spec.effects);
        _validateTrack(spec.track);
        require(spec.family != 0, ADRF_InvalidPolicy("zero family"));
        require(spec.version != 0, ADRF_InvalidPolicy("zero version"));
        require(spec.updateAuthority != address(0), ADRF_InvalidPolicy("zero update authority"));
    }

    function _validateMethods(MethodBinding[] calldata methods, uint64 decisionWindow) private view {
        require(methods.length > 0 && methods.length <= MAX_METHODS, ADRF_InvalidPolicy("methods out of range"));
        for (uint256 i; i < methods.length; ++i) {
            MethodBinding calldata binding = methods[i];
            require(binding.method != address(0), ADRF_InvalidPolicy("zero method"));
            for (uint256 j = i + 1; j < methods.length; ++j) {
                if (methods[j].obligationKind == binding.obligationKind && methods[j].qType == binding.qType) {
                    revert ADRF_InvalidPolicy("duplicate method binding");
                }
            }
            require(
                binding.method.supportsERC165InterfaceUnchecked(_interfaceFor(binding.qType)),
                ADRF_InvalidPolicy("method interface")
            );
            if (binding.qType == QuestionType.JUDGED) {
                uint64 duration = IADRFJudgmentMethod(binding.method).maxDuration(binding.params);
                require(
                    duration > 0 && duration <= decisionWindow,
                    ADRF_InvalidPolicy("judgment does not fit decision window")
                );
            }
        }
    }

    function _validateEffects(Effect[] calldata effects) private pure {
        require(effects.length <= MAX_EFFECTS, ADRF_InvalidPolicy("effects out of range"));
        for (uint256 i; i < effects.length; ++i) {
            require(effects[i].id != 0, ADRF_InvalidPolicy("zero effect"));
            for (uint256 j = i + 1; j < effects.length; ++j) {
                require(effects[i].id != effects[j].id, ADRF_InvalidPolicy("duplicate effect"));
            }
        }
    }

    function _validateTrack(Track calldata track) private pure {
        uint256 decision = track.decisionWindow;
        require(track.filingWindow > 0, ADRF_InvalidPolicy("zero filing window"));
        require(decision > 0, ADRF_InvalidPolicy("zero decision window"));
        require(track.evidenceWindow <= decision, ADRF_InvalidPolicy("evidence window exceeds decision window"));
        if (track.maxReviews > 0) {
            require(track.reviewWindow > 0, ADRF_InvalidPolicy("zero review window"));
            require(track.reviewTypes > 0 && track.reviewTypes <= ALL_REVIEW_TYPES, ADRF_InvalidPolicy("review types"));
        }
        if (track.optimistic) {
            require(track.answerWindow > 0 && track.answerWindow <= decision, ADRF_InvalidPolicy("answer window"));
            require(track.silenceRule != SilenceRule.NONE, ADRF_InvalidPolicy("silence rule"));
        } else {
            require(
                track.answerWindow == 0 && track.silenceRule == SilenceRule.NONE,
                ADRF_InvalidPolicy("optimistic fields")
            );
        }
        uint256 longest = decision + track.maxReviews * (track.reviewWindow + decision);
        require(track.maxTotalDuration >= longest, ADRF_InvalidPolicy("maxTotalDuration too short"));
        // Leaves room to add a timestamp within 64 bits.
        require(track.maxTotalDuration < 2 ** 63, ADRF_InvalidPolicy("maxTotalDuration too long"));
    }

    function _interfaceFor(QuestionType qType) private pure returns (bytes4) {
        if (qType == QuestionType.FORMAL) return type(IADRFVerifier).interfaceId;
        if (qType == QuestionType.EVIDENCED) return type(IADRFEvidenceRule).interfaceId;
        return type(IADRFJudgmentMethod).interfaceId;
    }
}
