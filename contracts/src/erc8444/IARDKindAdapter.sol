// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title ERC-8444 kind adapter
/// @notice Reads the anchors of one kind. No function reverts: for an anchor that does not exist, every answer is
/// zero or false.
interface IARDKindAdapter {
    /// @notice The keccak-256 of `ard-onchain.kind.<name>`.
    function kind() external view returns (bytes32);

    function exists(address target, uint256 id) external view returns (bool);

    /// @notice Who may write the anchor's record now.
    function controllerOf(address target, uint256 id) external view returns (address);

    /// @notice Whether something on chain stands behind the anchor now.
    function backed(address target, uint256 id) external view returns (bool);

    /// @notice The hash to which the anchor itself commits, for comparing with its descriptor.
    function anchorHint(address target, uint256 id) external view returns (bytes32);
}
