// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title A token whose `transfer` replies with whatever bytes a test sets
contract AccountTestToken {
    bytes private _reply;
    bool private _reverts;

    event Moved(address from, address to, uint256 amount);

    // A fallback is the only way to return raw bytes without assembly.
    // solhint-disable-next-line no-complex-fallback, payable-fallback
    fallback(bytes calldata input) external returns (bytes memory) {
        require(!_reverts && bytes4(input) == bytes4(keccak256("transfer(address,uint256)")), "no transfer");
        (address to, uint256 amount) = abi.decode(input[4:], (address, uint256));
        emit Moved(msg.sender, to, amount);
        return _reply;
    }

    function behave(bytes calldata reply, bool reverts) external {
        _reply = reply;
        _reverts = reverts;
    }
}
