// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IADRFTypes} from "./IADRFTypes.sol";

/// @title The events and errors of the ERC-8471 dispute registry
/// @dev Apart from its functions, so that a module can share them without implementing the whole registry.
interface IADRFDisputeSignals is IADRFTypes {
    event BindingRegistered(
        bytes32 indexed bindingId,
        address indexed source,
        bytes32 indexed policyId,
        AcceptanceMode mode,
        bytes32 scopeKey
    );
    event BindingRevoked(bytes32 indexed bindingId, address indexed source);
    event CaseFiled(
        bytes32 indexed caseId,
        bytes32 indexed policyId,
        bytes32 indexed bindingId,
        address claimant,
        address respondent,
        bytes32 proposition
    );
    event CaseAdmitted(
        bytes32 indexed caseId, EffectClass effectClass, uint64 admittedAt, uint64 decisionDeadline, uint64 hardDeadline
    );
    event CaseNotAdmitted(bytes32 indexed caseId, Reason reason);
    event CaseDowngraded(bytes32 indexed caseId, Reason reason);
    event CaseAccepted(bytes32 indexed caseId, address indexed respondent);
    event CaseWithdrawn(bytes32 indexed caseId);
    event CaseAnswered(bytes32 indexed caseId, address indexed respondent);
    event EvidenceSubmitted(
        bytes32 indexed caseId, uint32 indexed subQuestion, address indexed party, bytes32 commitment, string uri
    );
    event JudgmentOpened(bytes32 indexed caseId, uint32 indexed subQuestion, address indexed method, bytes32 handle);
    event FindingRecorded(
        bytes32 indexed caseId,
        uint32 indexed subQuestion,
        uint32 round,
        Value value,
        uint8 supportKinds,
        Reason reason,
        address acceptedBy
    );
    event RoundDecided(
        bytes32 indexed caseId,
        uint32 indexed round,
        SubstantiveResult result,
        Reason reason,
        bool bySilence,
        uint64 reviewOpenUntil
    );
    event ReviewRequested(bytes32 indexed caseId, uint32 indexed newRound, uint8 reviewType, address indexed by);
    event CaseFinalized(
        bytes32 indexed caseId,
        ProcedureState state,
        SubstantiveResult result,
        Reason reason,
        uint32 sourceRound,
        bool adoptedFromEarlierRound
    );
    event EnactmentReported(
        bytes32 indexed caseId, bytes32 indexed effectId, address indexed reporter, EnactmentStatus status, bytes32 ref
    );
    event LeadReported(bytes32 indexed objectKey, address indexed reporter, bytes32 commitment, string uri);

    error ADRF_UnknownPolicy(bytes32 policyId);
    error ADRF_InvalidBinding(string what);
    error ADRF_UnknownBinding(bytes32 bindingId);
    error ADRF_NotSource(bytes32 bindingId);
    error ADRF_BindingInactive(bytes32 bindingId);
    error ADRF_MissingElement(string which);
    error ADRF_NotIdentifiable(string which);
    error ADRF_NotAccountable(address respondent);
    error ADRF_NormNotApplicable(string what);
    error ADRF_NotDecidable(uint32 subQuestion);
    error ADRF_OutsideWindow(string which);
    error ADRF_ClockIncompatible(uint64 adoptionDeadline, uint64 required);
    error ADRF_NoStanding(address account);
    error ADRF_EffectNotAuthorized(bytes32 effectId);
    error ADRF_Duplicate(bytes32 exclusivityKey, bytes32 existingCase);
    error ADRF_BadSubQuestions(string what);
    error ADRF_WrongState(bytes32 caseId, uint8 state);
    error ADRF_NotParty(address account);
    error ADRF_NotRespondent(address account);
    error ADRF_NotClaimant(address account);
    error ADRF_AlreadyResolved(uint32 subQuestion);
    error ADRF_PremisePending(uint32 subQuestion, uint32 premise);
    error ADRF_WrongQuestionType(uint32 subQuestion);
    error ADRF_InputsMismatch(uint32 subQuestion);
    error ADRF_NotMethod(address caller);
    error ADRF_JudgmentNotOpened(uint32 subQuestion);
    error ADRF_JudgmentAlreadyOpened(uint32 subQuestion);
    error ADRF_DecisiveUnresolved(bytes32 caseId);
    error ADRF_WindowOpen(string which);
    error ADRF_WindowClosed(string which);
    error ADRF_ReviewNotAllowed(string why);
    error ADRF_NotOptimistic(bytes32 caseId);
    error ADRF_AlreadyAnswered(bytes32 caseId);
    error ADRF_NotExecutor(address account);
    error ADRF_AdvisoryNoEffect(bytes32 caseId);
    error ADRF_EffectNotAllowed(bytes32 effectId);
    error ADRF_EnactmentLocked(bytes32 effectId);
    error ADRF_BadStatus();
}
