// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IACDFPolicyRegistry} from "./IACDFPolicyRegistry.sol";
import {IACDFRegistry} from "./IACDFRegistry.sol";

/// @title The issues and rounds that every part of the ERC-8436 registry works on
abstract contract ACDFIssues is IACDFRegistry {
    IACDFPolicyRegistry internal immutable _policies;

    mapping(bytes32 issueId => Issue) internal _issues;
    mapping(bytes32 issueId => mapping(uint256 round => RoundState)) internal _rounds;

    constructor(address policyRegistry) {
        require(policyRegistry != address(0), "ACDF: zero policy registry");
        _policies = IACDFPolicyRegistry(policyRegistry);
    }

    function _startRound(bytes32 issueId, uint64 duration) internal {
        Issue storage issue = _issues[issueId];
        issue.state = ProcedureState.Deciding;
        RoundState storage round = _rounds[issueId][++issue.roundCount];
        round.startedAt = uint64(block.timestamp);
        round.deadline = uint64(block.timestamp + duration);
    }

    function _deciding(bytes32 issueId) internal view returns (Issue storage issue) {
        issue = _issues[issueId];
        require(issue.state == ProcedureState.Deciding, "ACDF: not deciding");
    }

    function _round(bytes32 issueId, uint32 round) internal view returns (RoundState storage) {
        require(round > 0 && round <= _issues[issueId].roundCount, "ACDF: round index");
        return _rounds[issueId][round];
    }

    function _timing(Issue storage issue) internal view returns (Timing memory) {
        return _policies.timingOf(issue.policyId);
    }

    /// @dev Admitted, and not yet Final.
    function _isRunning(Issue storage issue) internal view returns (bool) {
        ProcedureState state = issue.state;
        return state == ProcedureState.Deciding || state == ProcedureState.Provisional;
    }

    function _contains(address[] memory accounts, address account) internal pure returns (bool) {
        for (uint256 i; i < accounts.length; ++i) {
            if (accounts[i] == account) return true;
        }
        return false;
    }
}
