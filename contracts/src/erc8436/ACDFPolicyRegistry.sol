// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {ACDFPolicyRules} from "./ACDFPolicyRules.sol";
import {IACDFPolicyRegistry} from "./IACDFPolicyRegistry.sol";

/// @title The ERC-8436 policy registry
contract ACDFPolicyRegistry is IACDFPolicyRegistry, ACDFPolicyRules {
    mapping(bytes32 policyId => PolicySpec) private _specs;
    mapping(bytes32 family => bytes32 policyId) private _latest;

    /// @inheritdoc IACDFPolicyRegistry
    mapping(bytes32 policyId => uint64) public roundDurationOf;

    /// @inheritdoc IACDFPolicyRegistry
    function registerPolicy(PolicySpec calldata spec) external returns (bytes32 policyId) {
        policyId = policyIdOf(spec);
        require(!policyExists(policyId), "ACDF: policy exists");
        uint64 roundDuration = _validate(spec);
        bytes32 latest = _latest[spec.family];
        if (latest == 0) {
            require(spec.previous == 0, "ACDF: first version has no previous");
        } else {
            require(msg.sender == _specs[latest].updateAuthority, "ACDF: not family authority");
            require(spec.previous == latest, "ACDF: previous != latest");
            require(spec.version > _specs[latest].version, "ACDF: version not increasing");
        }

        _specs[policyId] = spec;
        _latest[spec.family] = policyId;
        roundDurationOf[policyId] = roundDuration;

        emit PolicyRegistered(policyId, spec.family, spec.version, msg.sender);
    }

    /// @inheritdoc IACDFPolicyRegistry
    function familyAuthority(bytes32 family) external view returns (address) {
        return _specs[_latest[family]].updateAuthority;
    }

    /// @inheritdoc IACDFPolicyRegistry
    function familyLatest(bytes32 family) external view returns (bytes32 policyId, uint32 version) {
        policyId = _latest[family];
        version = _specs[policyId].version;
    }

    /// @inheritdoc IACDFPolicyRegistry
    function timingOf(bytes32 policyId) external view returns (Timing memory) {
        PolicySpec storage spec = _known(policyId);
        return Timing({
            maxAppeals: spec.maxAppeals,
            appealWindow: spec.appealWindow,
            appealable: spec.appealable,
            appealStanding: spec.appealStanding,
            appealMode: spec.appealMode,
            maxTotalDuration: spec.maxTotalDuration,
            ackWindow: spec.ackWindow,
            allowAdvisory: spec.allowAdvisory,
            roundDuration: roundDurationOf[policyId]
        });
    }

    /// @inheritdoc IACDFPolicyRegistry
    function policyHeader(bytes32 policyId)
        external
        view
        returns (bytes32 family, uint32 version, bytes32 previous, address updateAuthority, bytes32 descriptorHash)
    {
        PolicySpec storage spec = _known(policyId);
        return (spec.family, spec.version, spec.previous, spec.updateAuthority, spec.descriptorHash);
    }

    /// @inheritdoc IACDFPolicyRegistry
    function bodyCount(bytes32 policyId) external view returns (uint256) {
        return _specs[policyId].bodies.length;
    }

    /// @inheritdoc IACDFPolicyRegistry
    function bodyOf(bytes32 policyId, uint32 body) external view returns (BodySpec memory) {
        require(body < _specs[policyId].bodies.length, "ACDF: body index");
        return _specs[policyId].bodies[body];
    }

    /// @inheritdoc IACDFPolicyRegistry
    function nodeCount(bytes32 policyId) external view returns (uint256) {
        return _specs[policyId].nodes.length;
    }

    /// @inheritdoc IACDFPolicyRegistry
    function nodeOf(bytes32 policyId, uint32 node) external view returns (Node memory) {
        require(node < _specs[policyId].nodes.length, "ACDF: node index");
        return _specs[policyId].nodes[node];
    }

    /// @inheritdoc IACDFPolicyRegistry
    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(IACDFPolicyRegistry).interfaceId || interfaceId == type(IERC165).interfaceId;
    }

    /// @inheritdoc IACDFPolicyRegistry
    function policyExists(bytes32 policyId) public view returns (bool) {
        return _specs[policyId].version != 0;
    }

    /// @inheritdoc IACDFPolicyRegistry
    function policyIdOf(PolicySpec calldata spec) public pure returns (bytes32) {
        return keccak256(abi.encode(spec));
    }

    function _known(bytes32 policyId) private view returns (PolicySpec storage) {
        require(policyExists(policyId), "ACDF: unknown policy");
        return _specs[policyId];
    }
}
