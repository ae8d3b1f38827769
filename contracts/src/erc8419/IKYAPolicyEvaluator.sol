// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IKYAErrors} from "./IKYAErrors.sol";
import {Subject} from "./KYATypes.sol";

/// @notice ERC-8419 policies whose rules are on chain.
interface IKYAPolicyEvaluator is IKYAErrors {
    /// @dev The arguments of one `IKYARegistry.check`.
    struct Rule {
        bytes32 schemeId;
        uint8 minLevel;
        address[] issuers;
    }

    /// @notice Registers a policy of one rule or more, each with issuers, a level above zero and an ordered scheme.
    function registerPolicyWithRules(string calldata policyURI, bytes32 policyHash, Rule[] calldata allOf)
        external
        returns (bytes32 policyId);

    /// @notice Empty for an unknown policy and for one without rules.
    function getRules(bytes32 policyId) external view returns (Rule[] memory);

    /// @notice Whether the subject meets every rule. A policy without rules reverts rather than pass everyone.
    function evaluate(Subject calldata subject, bytes32 policyId) external view returns (bool);

    function rulesHashOf(Rule[] calldata allOf) external pure returns (bytes32);
}
