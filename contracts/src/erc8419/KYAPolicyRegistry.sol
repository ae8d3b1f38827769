// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {IKYAPolicyEvaluator} from "./IKYAPolicyEvaluator.sol";
import {IKYAPolicyRegistry} from "./IKYAPolicyRegistry.sol";
import {IKYARegistry} from "./IKYARegistry.sol";
import {ResultKind, Subject} from "./KYATypes.sol";

/// @notice The ownerless registry and evaluator of ERC-8419 policies.
contract KYAPolicyRegistry is IKYAPolicyRegistry, IKYAPolicyEvaluator, ERC165 {
    struct Policy {
        address owner;
        string uri;
        bytes32 policyHash;
        bytes32 rulesHash;
        Rule[] rules;
    }

    IKYARegistry public immutable kyaRegistry;

    mapping(bytes32 policyId => Policy) private _policies;
    mapping(address owner => uint256) private _nonces;

    constructor(address kyaRegistry_) {
        kyaRegistry = IKYARegistry(kyaRegistry_);
    }

    /// @inheritdoc IKYAPolicyRegistry
    function registerPolicy(string calldata policyURI, bytes32 policyHash) external returns (bytes32 policyId) {
        return _register(policyURI, policyHash, 0);
    }

    /// @inheritdoc IKYAPolicyEvaluator
    function registerPolicyWithRules(string calldata policyURI, bytes32 policyHash, Rule[] calldata allOf)
        external
        returns (bytes32 policyId)
    {
        require(allOf.length != 0, KYA_NoOnchainRules(0));

        policyId = _register(policyURI, policyHash, rulesHashOf(allOf));
        for (uint256 i = 0; i < allOf.length; ++i) {
            _validate(allOf[i]);
            _policies[policyId].rules.push(allOf[i]);
        }
    }

    /// @inheritdoc IKYAPolicyRegistry
    function getPolicy(bytes32 policyId)
        external
        view
        returns (address owner, string memory policyURI, bytes32 policyHash, bytes32 rulesHash)
    {
        Policy storage policy = _known(policyId);
        return (policy.owner, policy.uri, policy.policyHash, policy.rulesHash);
    }

    /// @inheritdoc IKYAPolicyEvaluator
    function getRules(bytes32 policyId) external view returns (Rule[] memory) {
        return _policies[policyId].rules;
    }

    /// @inheritdoc IKYAPolicyEvaluator
    function evaluate(Subject calldata subject, bytes32 policyId) external view returns (bool) {
        Rule[] storage rules = _known(policyId).rules;
        require(rules.length != 0, KYA_NoOnchainRules(policyId));

        for (uint256 i = 0; i < rules.length; ++i) {
            if (!kyaRegistry.check(subject, rules[i].schemeId, rules[i].minLevel, rules[i].issuers)) return false;
        }
        return true;
    }

    /// @inheritdoc ERC165
    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return interfaceId == type(IKYAPolicyRegistry).interfaceId
            || interfaceId == type(IKYAPolicyEvaluator).interfaceId || super.supportsInterface(interfaceId);
    }

    /// @inheritdoc IKYAPolicyEvaluator
    function rulesHashOf(Rule[] calldata allOf) public pure returns (bytes32) {
        return keccak256(abi.encode(allOf));
    }

    function _register(string calldata uri, bytes32 policyHash, bytes32 rulesHash) private returns (bytes32 policyId) {
        policyId = keccak256(abi.encode(msg.sender, policyHash, rulesHash, _nonces[msg.sender]++));
        Policy storage policy = _policies[policyId];
        policy.owner = msg.sender;
        policy.uri = uri;
        policy.policyHash = policyHash;
        policy.rulesHash = rulesHash;

        emit PolicyRegistered(policyId, msg.sender, uri, policyHash, rulesHash);
    }

    function _validate(Rule calldata rule) private view {
        require(rule.issuers.length != 0, KYA_EmptyIssuers());
        require(rule.minLevel != 0, KYA_ZeroThreshold());
        (uint8 resultKind,) = kyaRegistry.resultDomain(rule.schemeId);
        require(resultKind == uint8(ResultKind.ORDERED_LEVEL), KYA_NotOrderedLevel(rule.schemeId, resultKind));
    }

    function _known(bytes32 policyId) private view returns (Policy storage policy) {
        policy = _policies[policyId];
        require(policy.owner != address(0), KYA_PolicyNotFound(policyId));
    }
}
