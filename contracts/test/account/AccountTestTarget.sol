// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title Something for an account to call, which tells what reached it
contract AccountTestTarget {
    event Reached(address caller, uint256 value, bytes data);

    error Declined(uint256 code);

    receive() external payable {
        emit Reached(msg.sender, msg.value, "");
    }

    fallback() external payable {
        emit Reached(msg.sender, msg.value, msg.data);
    }

    function work(uint256 input) external payable returns (uint256) {
        emit Reached(msg.sender, msg.value, msg.data);
        return input + 1;
    }

    function retreat() external {
        emit Reached(msg.sender, 0, msg.data);
    }

    function decline(uint256 code) external pure {
        revert Declined(code);
    }
}
