// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ADRFDocket} from "../ADRFDocket.sol";
import {ADRFRounds} from "./ADRFRounds.sol";

/// @title How time closes a case, and how its enactment is reported
contract ADRFOutcomeModule is ADRFRounds {
    constructor(address policyRegistry) ADRFDocket(policyRegistry) {}

    function finalize(bytes32 caseId) external onlyRouted {
        CaseFile storage dispute = _caseIn(caseId, ProcedureState.Provisional);
        require(block.timestamp > dispute.clock.reviewOpenUntil, ADRF_WindowOpen("review"));
        _close(caseId, Reason.REVIEW_LAPSED);
    }

    function enforceDeadline(bytes32 caseId) external onlyRouted {
        CaseFile storage dispute = _caseIn(caseId, ProcedureState.Admitted, ProcedureState.Provisional);
        require(block.timestamp > dispute.clock.hardDeadline, ADRF_WindowOpen("hard deadline"));
        if (dispute.header.state == ProcedureState.Admitted) _storeRound(caseId);
        _close(caseId, Reason.TIMEOUT);
    }

    function reportEnactment(bytes32 caseId, bytes32 effectId, EnactmentStatus status, bytes32 ref)
        external
        onlyRouted
    {
        CaseFile storage dispute = _caseIn(caseId, ProcedureState.Final, ProcedureState.Expired);
        bytes32 bindingId = dispute.header.bindingId;
        require(dispute.header.effectClass == EffectClass.Binding, ADRF_AdvisoryNoEffect(caseId));
        require(_bindings[bindingId].executors[msg.sender], ADRF_NotExecutor(msg.sender));
        require(status != EnactmentStatus.NotRequested, ADRF_BadStatus());
        bool ruled = effectId != 0 && effectId == dispute.ruling.allowedEffect;
        require(
            ruled || _authorizes(bindingId, effectId, EffectCategory.PROCEDURAL_ECONOMIC),
            ADRF_EffectNotAllowed(effectId)
        );
        require(dispute.enactments[effectId].status != EnactmentStatus.Enacted, ADRF_EnactmentLocked(effectId));

        dispute.enactments[effectId] = Enactment(status, msg.sender, ref, uint64(block.timestamp));

        emit EnactmentReported(caseId, effectId, msg.sender, status, ref);
    }
}
