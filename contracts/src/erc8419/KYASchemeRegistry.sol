// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {IKYASchemeRegistry} from "./IKYASchemeRegistry.sol";
import {BindingKind, ResultKind, SchemeMode} from "./KYATypes.sol";

/// @notice The ownerless registry of ERC-8419 schemes.
contract KYASchemeRegistry is IKYASchemeRegistry, ERC165 {
    /// @inheritdoc IKYASchemeRegistry
    mapping(address controller => uint256) public schemeNonce;

    mapping(bytes32 schemeId => Scheme) private _schemes;

    /// @inheritdoc IKYASchemeRegistry
    function registerScheme(SchemeInput calldata input) external returns (bytes32 schemeId) {
        _validate(input);

        uint256 nonce = schemeNonce[msg.sender]++;
        schemeId = keccak256(abi.encode(block.chainid, address(this), msg.sender, input.schemeHash, nonce));
        Scheme storage scheme = _schemes[schemeId];
        scheme.controller = msg.sender;
        scheme.schemeURI = input.schemeURI;
        scheme.schemeHash = input.schemeHash;
        scheme.mode = input.mode;
        scheme.binding = input.binding;
        scheme.resultKind = input.resultKind;
        scheme.levelMask = input.levelMask;
        scheme.predecessor = input.predecessor;
        if (input.mode == uint8(SchemeMode.PROVED)) {
            scheme.verifier = input.verifier;
            scheme.verifierCodehash = input.verifier.codehash;
        }

        _announce(schemeId, scheme);
    }

    /// @inheritdoc IKYASchemeRegistry
    function setSchemeURI(bytes32 schemeId, string calldata schemeURI) external {
        Scheme storage scheme = _controlled(schemeId);
        require(!scheme.frozen, KYA_Frozen(schemeId));

        scheme.schemeURI = schemeURI;

        emit SchemeURIUpdated(schemeId, schemeURI);
    }

    /// @inheritdoc IKYASchemeRegistry
    function freezeScheme(bytes32 schemeId) external {
        Scheme storage scheme = _controlled(schemeId);
        require(!scheme.frozen, KYA_Frozen(schemeId));

        scheme.frozen = true;

        emit SchemeFrozen(schemeId);
    }

    /// @inheritdoc IKYASchemeRegistry
    function transferSchemeController(bytes32 schemeId, address newController) external {
        _controlled(schemeId).controller = newController;

        emit SchemeControllerTransferred(schemeId, msg.sender, newController);
    }

    /// @inheritdoc IKYASchemeRegistry
    function getScheme(bytes32 schemeId) external view returns (Scheme memory) {
        return _known(schemeId);
    }

    /// @inheritdoc IKYASchemeRegistry
    function schemeExists(bytes32 schemeId) public view returns (bool) {
        // The controller cannot tell: control may have been given up.
        return _schemes[schemeId].schemeHash != 0;
    }

    /// @inheritdoc ERC165
    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return interfaceId == type(IKYASchemeRegistry).interfaceId || super.supportsInterface(interfaceId);
    }

    function _announce(bytes32 schemeId, Scheme memory scheme) private {
        emit SchemeRegistered(
            schemeId,
            scheme.controller,
            scheme.mode,
            scheme.binding,
            scheme.resultKind,
            scheme.levelMask,
            scheme.verifier,
            scheme.verifierCodehash,
            scheme.schemeURI,
            scheme.schemeHash,
            scheme.predecessor
        );
    }

    function _validate(SchemeInput calldata input) private view {
        require(input.mode <= uint8(type(SchemeMode).max), KYA_InvalidMode(input.mode));
        require(input.binding <= uint8(type(BindingKind).max), KYA_InvalidBinding(input.binding));
        require(input.resultKind <= uint8(type(ResultKind).max), KYA_InvalidResultKind(input.resultKind));
        require(input.schemeHash != 0, KYA_SchemeHashRequired());
        require(
            _maskFits(ResultKind(input.resultKind), input.levelMask),
            KYA_InvalidLevelMask(input.resultKind, input.levelMask)
        );
        if (input.mode == uint8(SchemeMode.PROVED)) {
            require(input.verifier != address(0), KYA_VerifierRequired());
            require(input.verifier.code.length != 0, KYA_VerifierNotContract(input.verifier));
        }
        if (input.predecessor != 0) {
            // An unknown scheme has no controller.
            require(_schemes[input.predecessor].controller == msg.sender, KYA_BadPredecessor(input.predecessor));
        }
    }

    function _known(bytes32 schemeId) private view returns (Scheme storage) {
        require(schemeExists(schemeId), KYA_SchemeNotFound(schemeId));
        return _schemes[schemeId];
    }

    function _controlled(bytes32 schemeId) private view returns (Scheme storage scheme) {
        scheme = _known(schemeId);
        require(scheme.controller == msg.sender, KYA_NotController(schemeId, msg.sender));
    }

    function _maskFits(ResultKind kind, uint256 mask) private pure returns (bool) {
        if (kind == ResultKind.ORDERED_LEVEL) return mask & 1 == 1 && mask != 1;
        if (kind == ResultKind.CATEGORICAL) return mask != 0;
        return mask == 1;
    }
}
