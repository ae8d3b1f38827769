// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ADRFDocket} from "../ADRFDocket.sol";

/// @title A part of the ERC-8471 dispute registry, which is too large for one contract
/// @dev Its functions are documented in IADRFDisputeRegistry.
abstract contract ADRFModule is ADRFDocket {
    address private immutable _self = address(this);

    error ADRF_DirectCall();

    /// @dev Keeps anyone from building a docket in the module's own storage and passing its logs off as real.
    modifier onlyRouted() {
        require(address(this) != _self, ADRF_DirectCall());
        _;
    }

    /// @notice The policy registry that this module was built for.
    function policies() external view returns (address) {
        return address(_policies);
    }

    function _nextId() internal returns (bytes32) {
        return keccak256(abi.encode(block.chainid, address(this), ++_idCount));
    }

    /// @dev Stamps a finding with the round and the time.
    function _record(bytes32 caseId, uint32 index, Finding memory finding) internal {
        CaseFile storage dispute = _cases[caseId];
        finding.resolved = true;
        finding.round = dispute.clock.roundCount;
        finding.at = uint64(block.timestamp);
        dispute.findings[index] = finding;
        emit FindingRecorded(
            caseId, index, finding.round, finding.value, finding.supportKinds, finding.reason, finding.acceptedBy
        );
    }

    /// @dev A finding that no method made.
    function _recordUndetermined(bytes32 caseId, uint32 index, Reason reason) internal {
        Finding memory finding;
        finding.reason = reason;
        _record(caseId, index, finding);
    }

    function _caseIn(bytes32 caseId, ProcedureState state) internal view returns (CaseFile storage) {
        return _caseIn(caseId, state, state);
    }

    function _caseIn(bytes32 caseId, ProcedureState one, ProcedureState other)
        internal
        view
        returns (CaseFile storage dispute)
    {
        dispute = _cases[caseId];
        ProcedureState state = dispute.header.state;
        require(state == one || state == other, ADRF_WrongState(caseId, uint8(state)));
    }

    function _track(CaseFile storage dispute) internal view returns (Track memory) {
        return _policies.trackOf(dispute.header.policyId);
    }

    /// @dev Whether a binding authorises an effect that its policy files under `category`.
    function _authorizes(bytes32 bindingId, bytes32 effectId, EffectCategory category) internal view returns (bool) {
        BindingFile storage binding = _bindings[bindingId];
        (, EffectCategory declared) = _policies.effectCategory(binding.terms.policyId, effectId);
        return binding.effects[effectId] && declared == category;
    }

    /// @dev Sets of sub-questions are bit masks.
    function _bit(uint256 index) internal pure returns (uint256) {
        return 1 << index;
    }

    function _setOf(uint32[] memory indexes) internal pure returns (uint256 set) {
        for (uint256 i; i < indexes.length; ++i) {
            set |= _bit(indexes[i]);
        }
    }
}
