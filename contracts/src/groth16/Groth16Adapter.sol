// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IKYAVerifier} from "../erc8419/IKYAVerifier.sol";

/// @notice What the two ERC-8419 adapters share: a Groth16 verifier and a window of epochs.
/// @dev A nullifier is bound to an epoch, so the window limits how many assertions one secret can earn.
abstract contract Groth16Adapter is IKYAVerifier {
    struct Proof {
        uint256[2] a;
        uint256[2][2] b;
        uint256[2] c;
    }

    /// @notice The verifier of this adapter's pattern.
    address public immutable groth16;
    /// @notice The seconds in an epoch. With zero there is only epoch 0.
    uint64 public immutable epochLength;
    /// @notice How many epochs before the current one are still accepted.
    uint64 public immutable epochGrace;

    error EpochOutOfWindow(uint64 current, uint64 grace, uint64 actual);

    constructor(address groth16_, uint64 epochLength_, uint64 epochGrace_) {
        groth16 = groth16_;
        epochLength = epochLength_;
        epochGrace = epochGrace_;
    }

    function currentEpoch() public view returns (uint64) {
        return epochLength == 0 ? 0 : uint64(block.timestamp / epochLength);
    }

    function _checkEpoch(uint64 epoch) internal view {
        uint64 current = currentEpoch();
        if (epoch > current || current - epoch > epochGrace) revert EpochOutOfWindow(current, epochGrace, epoch);
    }

    /// @dev A word does not fit the field, so it is two signals: its upper and its lower 128 bits.
    function _halves(bytes32 word) internal pure returns (uint256, uint256) {
        return (uint256(word) >> 128, uint128(uint256(word)));
    }
}
