// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {ADRFPolicyRules} from "./ADRFPolicyRules.sol";
import {IADRFPolicyRegistry} from "./IADRFPolicyRegistry.sol";

/// @title The ERC-8471 policy registry
contract ADRFPolicyRegistry is ADRFPolicyRules {
    mapping(bytes32 policyId => PolicySpec) private _specs;
    mapping(bytes32 family => bytes32 policyId) private _latest;

    /// @inheritdoc IADRFPolicyRegistry
    function registerPolicy(PolicySpec calldata spec) external returns (bytes32 policyId) {
        policyId = policyIdOf(spec);
        require(!policyExists(policyId), ADRF_PolicyExists(policyId));
        _validate(spec);
        bytes32 latest = _latest[spec.family];
        if (latest == 0) {
            require(spec.previous == 0, ADRF_BadFamilyLink("first version has previous"));
        } else {
            require(msg.sender == _specs[latest].updateAuthority, ADRF_NotFamilyAuthority(spec.family));
            require(spec.previous == latest, ADRF_BadFamilyLink("previous != latest"));
            require(spec.version > _specs[latest].version, ADRF_BadFamilyLink("version not increasing"));
        }

        _specs[policyId] = spec;
        _latest[spec.family] = policyId;

        emit PolicyRegistered(policyId, spec.family, spec.version, msg.sender);
    }

    /// @inheritdoc IADRFPolicyRegistry
    function familyAuthority(bytes32 family) external view returns (address) {
        return _specs[_latest[family]].updateAuthority;
    }

    /// @inheritdoc IADRFPolicyRegistry
    function familyLatest(bytes32 family) external view returns (bytes32 policyId, uint32 version) {
        policyId = _latest[family];
        version = _specs[policyId].version;
    }

    /// @inheritdoc IADRFPolicyRegistry
    function policyHeader(bytes32 policyId)
        external
        view
        returns (
            bytes32 family,
            uint32 version,
            bytes32 previous,
            address updateAuthority,
            bytes32 objectKind,
            StandingMode standing,
            bytes32 resultProfile,
            bytes32 economicDeclaration,
            bytes32 descriptorHash
        )
    {
        PolicySpec storage spec = _known(policyId);
        family = spec.family;
        version = spec.version;
        previous = spec.previous;
        updateAuthority = spec.updateAuthority;
        objectKind = spec.objectKind;
        standing = spec.standing;
        resultProfile = spec.resultProfile;
        economicDeclaration = spec.economicDeclaration;
        descriptorHash = spec.descriptorHash;
    }

    /// @inheritdoc IADRFPolicyRegistry
    function trackOf(bytes32 policyId) external view returns (Track memory) {
        return _known(policyId).track;
    }

    /// @inheritdoc IADRFPolicyRegistry
    function methodCount(bytes32 policyId) external view returns (uint256) {
        return _specs[policyId].methods.length;
    }

    /// @inheritdoc IADRFPolicyRegistry
    function methodOf(bytes32 policyId, uint32 index) external view returns (MethodBinding memory) {
        require(index < _specs[policyId].methods.length, ADRF_InvalidPolicy("method index"));
        return _specs[policyId].methods[index];
    }

    /// @inheritdoc IADRFPolicyRegistry
    function findMethod(bytes32 policyId, uint8 obligationKind, QuestionType qType)
        external
        view
        returns (bool found, MethodBinding memory binding)
    {
        MethodBinding[] storage methods = _specs[policyId].methods;
        for (uint256 i; i < methods.length; ++i) {
            uint8 kind = methods[i].obligationKind;
            if (methods[i].qType == qType && (kind == 0 || kind == obligationKind)) return (true, methods[i]);
        }
    }

    /// @inheritdoc IADRFPolicyRegistry
    function effectCount(bytes32 policyId) external view returns (uint256) {
        return _specs[policyId].effects.length;
    }

    /// @inheritdoc IADRFPolicyRegistry
    function effectOf(bytes32 policyId, uint32 index) external view returns (Effect memory) {
        require(index < _specs[policyId].effects.length, ADRF_InvalidPolicy("effect index"));
        return _specs[policyId].effects[index];
    }

    /// @inheritdoc IADRFPolicyRegistry
    function effectCategory(bytes32 policyId, bytes32 effectId)
        external
        view
        returns (bool declared, EffectCategory category)
    {
        Effect[] storage effects = _specs[policyId].effects;
        for (uint256 i; i < effects.length; ++i) {
            if (effects[i].id == effectId) return (true, effects[i].category);
        }
    }

    /// @inheritdoc IADRFPolicyRegistry
    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(IADRFPolicyRegistry).interfaceId || interfaceId == type(IERC165).interfaceId;
    }

    /// @inheritdoc IADRFPolicyRegistry
    function policyExists(bytes32 policyId) public view returns (bool) {
        return _specs[policyId].version != 0;
    }

    /// @inheritdoc IADRFPolicyRegistry
    function policyIdOf(PolicySpec calldata spec) public pure returns (bytes32) {
        return keccak256(abi.encode(spec));
    }

    function _known(bytes32 policyId) private view returns (PolicySpec storage) {
        require(policyExists(policyId), ADRF_UnknownPolicy(policyId));
        return _specs[policyId];
    }
}
