// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC165Checker} from "@openzeppelin/contracts/utils/introspection/ERC165Checker.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {IASFBindingRegistry} from "./IASFBindingRegistry.sol";
import {IASFSpecificationRegistry} from "./IASFSpecificationRegistry.sol";
import {ALL_RIGHTS} from "./IASFTypes.sol";

/// @title What the binding registry stores, and the views that read it back
abstract contract ASFBindingRecords is IASFBindingRegistry {
    mapping(bytes32 bindingId => Binding) internal _bindings;
    mapping(bytes32 bindingId => Intervener[]) internal _interveners;
    mapping(bytes32 subjectKey => mapping(address adopter => bytes32[])) internal _bySubject;
    mapping(bytes32 scopeKey => mapping(address adopter => bytes32[])) internal _byScope;
    mapping(bytes32 stopKey => Stop) internal _stops;

    /// @inheritdoc IASFBindingRegistry
    mapping(address intervener => address) public stopLifterOf;

    /// @inheritdoc IASFBindingRegistry
    function bindingOf(bytes32 bindingId) external view returns (Binding memory) {
        return _known(bindingId);
    }

    /// @inheritdoc IASFBindingRegistry
    function intervenersOf(bytes32 bindingId) external view returns (Intervener[] memory) {
        _known(bindingId);
        return _interveners[bindingId];
    }

    /// @inheritdoc IASFBindingRegistry
    function stopOf(
        address adopter,
        bytes32 subjectKey,
        address specRegistry,
        bytes32 specId,
        address intervener
    ) external view returns (Stop memory) {
        return _stops[_stopKey(adopter, subjectKey, specRegistry, specId, intervener)];
    }

    /// @inheritdoc IASFBindingRegistry
    function countBySubject(bytes32 subjectKey, address adopter) external view returns (uint256) {
        return _bySubject[subjectKey][adopter].length;
    }

    /// @inheritdoc IASFBindingRegistry
    function bindingsBySubject(
        bytes32 subjectKey,
        address adopter,
        uint256 offset,
        uint256 limit
    ) external view returns (bytes32[] memory) {
        return _page(_bySubject[subjectKey][adopter], offset, limit);
    }

    /// @inheritdoc IASFBindingRegistry
    function countByScope(bytes32 scopeKey, address adopter) external view returns (uint256) {
        return _byScope[scopeKey][adopter].length;
    }

    /// @inheritdoc IASFBindingRegistry
    function bindingsByScope(
        bytes32 scopeKey,
        address adopter,
        uint256 offset,
        uint256 limit
    ) external view returns (bytes32[] memory) {
        return _page(_byScope[scopeKey][adopter], offset, limit);
    }

    /// @inheritdoc IASFBindingRegistry
    function rightsOf(bytes32 bindingId, address account) public view returns (uint8) {
        Binding storage binding = _bindings[bindingId];
        if (binding.state != BindingState.None && account == binding.adopter) return ALL_RIGHTS;
        return _listedRights(bindingId, account);
    }

    function _known(bytes32 bindingId) internal view returns (Binding storage binding) {
        binding = _bindings[bindingId];
        require(binding.state != BindingState.None, UnknownBinding());
    }

    function _listedRights(bytes32 bindingId, address account) internal view returns (uint8) {
        Intervener[] storage listed = _interveners[bindingId];
        for (uint256 i; i < listed.length; ++i) {
            if (listed[i].account == account) return listed[i].rights;
        }
        return 0;
    }

    function _isSpecRegistry(address registry) internal view returns (bool) {
        return ERC165Checker.supportsERC165InterfaceUnchecked(registry, type(IASFSpecificationRegistry).interfaceId);
    }

    function _stopOver(Binding storage binding, address intervener) internal view returns (Stop storage) {
        return _stops[_stopKey(binding.adopter, binding.subjectKey, binding.specRegistry, binding.specId, intervener)];
    }

    /// @dev Scope, version and salt are left out, or an adopter could shed a stop by changing one of them.
    function _stopKey(
        address adopter,
        bytes32 subjectKey,
        address specRegistry,
        bytes32 specId,
        address intervener
    ) internal pure returns (bytes32) {
        return keccak256(abi.encode(adopter, subjectKey, specRegistry, specId, intervener));
    }

    function _areRights(uint8 rights) internal pure returns (bool) {
        return rights != 0 && rights <= ALL_RIGHTS;
    }

    function _page(bytes32[] storage ids, uint256 offset, uint256 limit) private view returns (bytes32[] memory page) {
        uint256 left = Math.saturatingSub(ids.length, offset);
        page = new bytes32[](limit == 0 ? left : Math.min(limit, left));
        for (uint256 i; i < page.length; ++i) {
            page[i] = ids[offset + i];
        }
    }
}
