// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";

/// @title The money of one tender
/// @notice Takes money from anyone, and pays it out only for the task token that created it.
contract TaskVault {
    /// @dev Enough for an ordinary smart account, and a bound on what a fulfiller can make its settler spend.
    uint256 private constant PUSH_GAS = 150_000;

    address public immutable controller = msg.sender;

    modifier onlyController() {
        require(msg.sender == controller, "TaskVault: not controller");
        _;
    }

    // solhint-disable-next-line no-empty-blocks
    receive() external payable {}

    /// @notice Pays with all the gas there is, or reverts. A zero `asset` is the native coin.
    function payout(address asset, address to, uint256 amount) external onlyController {
        require(_transfer(asset, to, amount, gasleft()), "TaskVault: payout failed");
    }

    /// @notice Pays if the recipient and the token let it, and says whether they did.
    function tryPayout(address asset, address to, uint256 amount) external onlyController returns (bool) {
        return _transfer(asset, to, amount, PUSH_GAS);
    }

    // Low-level calls, because neither a revert nor an undecodable reply may undo a settlement.
    // solhint-disable avoid-low-level-calls
    function _transfer(address asset, address to, uint256 amount, uint256 nativeGas) private returns (bool done) {
        if (asset == address(0)) {
            (done,) = to.call{value: amount, gas: nativeGas}("");
            return done;
        }
        (bool answered, bytes memory reply) = asset.call(abi.encodeCall(IERC20.transfer, (to, amount)));
        return answered && (reply.length == 0 || (reply.length >= 32 && bytes32(reply) != 0));
    }
}
