// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title An ERC-8471 method for JUDGED questions
/// @dev It answers later, through the dispute registry's `recordJudgedFinding`.
interface IADRFJudgmentMethod {
    /// @notice Starts a judgment that has to be recorded by `deadline`.
    /// @return handle The method's own name for it, never zero.
    function open(bytes32 caseId, uint32 subQuestion, bytes32 proposition, bytes32 params, uint64 deadline)
        external
        returns (bytes32 handle);

    /// @notice Starts an opened judgment again. A method that cannot reverts, and the review fails with it.
    function review(bytes32 caseId, uint32 subQuestion) external;

    /// @dev Declared here because the standard's interface id includes it.
    function supportsInterface(bytes4 interfaceId) external view returns (bool);

    /// @notice The longest that a judgment can take, in seconds; zero if `params` mean nothing to this method.
    function maxDuration(bytes32 params) external view returns (uint64);
}
