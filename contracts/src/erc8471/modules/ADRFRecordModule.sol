// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ADRFDocket} from "../ADRFDocket.sol";
import {ADRFModule} from "./ADRFModule.sol";

/// @title What anyone can put on the record, changing nothing
contract ADRFRecordModule is ADRFModule {
    constructor(address policyRegistry) ADRFDocket(policyRegistry) {}

    function submitEvidence(bytes32 caseId, uint32 subQuestion, bytes32 commitment, string calldata uri)
        external
        onlyRouted
    {
        CaseFile storage dispute = _caseIn(caseId, ProcedureState.Admitted, ProcedureState.Provisional);
        require(subQuestion < dispute.questions.length, ADRF_BadSubQuestions("index"));
        require(block.timestamp <= dispute.clock.evidenceCloseAt, ADRF_WindowClosed("evidence"));
        emit EvidenceSubmitted(caseId, subQuestion, msg.sender, commitment, uri);
    }

    function reportLead(ObjectRef calldata object, bytes32 commitment, string calldata uri) external onlyRouted {
        emit LeadReported(_objectKey(object), msg.sender, commitment, uri);
    }
}
