// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IKYAErrors} from "./IKYAErrors.sol";

/// @notice ERC-8419 schemes. A scheme names a rule under which subjects are given levels.
interface IKYASchemeRegistry is IKYAErrors {
    struct SchemeInput {
        string schemeURI;
        bytes32 schemeHash;
        uint8 mode;
        uint8 binding;
        uint8 resultKind;
        /// Bit n declares level n.
        uint256 levelMask;
        address verifier;
        bytes32 predecessor;
    }

    /// @dev Only `controller`, `schemeURI` and `frozen` ever change.
    struct Scheme {
        address controller;
        string schemeURI;
        bytes32 schemeHash;
        uint8 mode;
        uint8 binding;
        uint8 resultKind;
        uint256 levelMask;
        address verifier;
        bytes32 verifierCodehash;
        bytes32 predecessor;
        bool frozen;
    }

    event SchemeRegistered(
        bytes32 indexed schemeId,
        address indexed controller,
        uint8 mode,
        uint8 binding,
        uint8 resultKind,
        uint256 levelMask,
        address verifier,
        bytes32 verifierCodehash,
        string schemeURI,
        bytes32 schemeHash,
        bytes32 predecessor
    );
    event SchemeURIUpdated(bytes32 indexed schemeId, string schemeURI);
    event SchemeFrozen(bytes32 indexed schemeId);
    event SchemeControllerTransferred(bytes32 indexed schemeId, address indexed from, address indexed to);

    /// @notice Registers a scheme under the caller's control. A PROVED scheme pins its verifier's code hash;
    /// an ATTESTED one stores no verifier. A predecessor must be a scheme that the caller controls.
    /// @return schemeId The hash of the chain, this registry, the caller, `schemeHash` and the caller's nonce.
    function registerScheme(SchemeInput calldata input) external returns (bytes32 schemeId);

    /// @notice Moves the descriptor. Its hash stays. Only for the controller, and not once frozen.
    function setSchemeURI(bytes32 schemeId, string calldata schemeURI) external;

    /// @notice Fixes the URI for good. Assertions can still be made.
    function freezeScheme(bytes32 schemeId) external;

    /// @notice Hands control on, also of a frozen scheme. The zero address gives it up.
    function transferSchemeController(bytes32 schemeId, address newController) external;

    /// @notice Reverts for an unknown scheme.
    function getScheme(bytes32 schemeId) external view returns (Scheme memory);

    function schemeExists(bytes32 schemeId) external view returns (bool);

    /// @notice How many schemes an address has registered.
    function schemeNonce(address controller) external view returns (uint256);
}
