// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IADRFDisputeSignals} from "./IADRFDisputeSignals.sol";
import {IADRFPolicyRegistry} from "./IADRFPolicyRegistry.sol";

/// @title The storage of the ERC-8471 dispute registry
/// @dev The registry runs its modules by delegatecall, so none of them may declare storage of its own.
abstract contract ADRFDocket is IADRFDisputeSignals {
    struct BindingFile {
        Binding terms;
        mapping(bytes32 effectId => bool) effects;
        mapping(address account => bool) executors;
        mapping(address account => bool) beneficiaries;
    }

    struct CaseFile {
        CaseHeader header;
        CaseClock clock;
        SubQuestion[] questions;
        mapping(uint256 subQuestion => Finding) findings;
        mapping(uint256 round => RoundRecord) rounds;
        Ruling ruling;
        mapping(bytes32 effectId => Enactment) enactments;
    }

    IADRFPolicyRegistry internal immutable _policies;

    uint256 internal _idCount;
    mapping(bytes32 bindingId => BindingFile) internal _bindings;
    mapping(bytes32 caseId => CaseFile) internal _cases;
    mapping(bytes32 exclusivityKey => bytes32 caseId) internal _activeCases;
    mapping(bytes32 exclusivityKey => bytes32 caseId) internal _finalCases;

    constructor(address policyRegistry) {
        _policies = IADRFPolicyRegistry(policyRegistry);
    }

    function _question(CaseFile storage dispute, uint32 index) internal view returns (SubQuestion storage) {
        require(index < dispute.questions.length, ADRF_BadSubQuestions("index"));
        return dispute.questions[index];
    }

    function _exclusivityKey(address source, bytes32 obligationRef, bytes32 proposition)
        internal
        pure
        returns (bytes32)
    {
        return keccak256(abi.encode(source, obligationRef, proposition));
    }

    function _objectKey(ObjectRef calldata object) internal pure returns (bytes32) {
        return keccak256(abi.encode(object));
    }
}
