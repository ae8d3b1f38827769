// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IADRFTypes} from "./IADRFTypes.sol";

/// @title An ERC-8471 method for EVIDENCED questions
interface IADRFEvidenceRule is IADRFTypes {
    /// @notice Weighs the evidence for a sub-question.
    function evaluate(bytes32 caseId, uint32 subQuestion, bytes32 proposition, bytes32 params, bytes calldata bundle)
        external
        returns (Value value, bytes32 resultHash, uint8 supportKinds);

    /// @dev Declared here because the standard's interface id includes it.
    function supportsInterface(bytes4 interfaceId) external view returns (bool);
}
