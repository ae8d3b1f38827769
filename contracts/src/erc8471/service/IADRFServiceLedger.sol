// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title What the verifiers read from a service's books
interface IADRFServiceLedger {
    /// @return committed The version that the call's terms name.
    /// @return declared The version that the provider says it ran; zero before delivery.
    function versionsOf(uint256 callId) external view returns (bytes32 committed, bytes32 declared);

    /// @notice How often the call has been charged.
    function settlementCount(uint256 callId) external view returns (uint32);
}
