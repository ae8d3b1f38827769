// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IADRFTypes} from "./IADRFTypes.sol";

/// @title An ERC-8471 method for FORMAL questions
interface IADRFVerifier is IADRFTypes {
    /// @dev Declared here because the standard's interface id includes it.
    function supportsInterface(bytes4 interfaceId) external view returns (bool);

    /// @notice Computes a proposition's value; UNDETERMINED if the inputs are about another one.
    function verify(bytes32 proposition, bytes32 params, bytes calldata inputs)
        external
        view
        returns (Value value, bytes32 resultHash);
}
