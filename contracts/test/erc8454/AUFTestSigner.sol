// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC1271} from "@openzeppelin/contracts/interfaces/IERC1271.sol";

/// @title A contract that stands behind one digest, with one signature
contract AUFTestSigner is IERC1271 {
    bytes32 private _approved;

    function approve(bytes32 digest, bytes calldata signature) external {
        _approved = keccak256(abi.encode(digest, signature));
    }

    /// @inheritdoc IERC1271
    function isValidSignature(bytes32 hash, bytes calldata signature) external view returns (bytes4) {
        return keccak256(abi.encode(hash, signature)) == _approved ? IERC1271.isValidSignature.selector : bytes4(0);
    }
}
