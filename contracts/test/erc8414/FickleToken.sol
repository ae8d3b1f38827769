// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";

/// @title An ERC-20 token with the faults of real ones
/// @notice Anyone may mint, burn and choose the fault.
contract FickleToken is ERC20 {
    /// @dev `Honest` and `Silent` move the money; the others do not.
    enum Reply {
        Honest,
        Silent,
        False,
        OneByte,
        Revert
    }

    Reply private _reply;
    uint256 private _fee;

    constructor() ERC20("Fickle", "FKL") {}

    function mint(address to, uint256 amount) external {
        _mint(to, amount);
    }

    function burn(address from, uint256 amount) external {
        _burn(from, amount);
    }

    /// @notice How `transfer` answers. `transferFrom` heeds only `False`.
    function setReply(Reply reply) external {
        _reply = reply;
    }

    /// @notice What is burned from each `transferFrom`.
    function setFee(uint256 fee) external {
        _fee = fee;
    }

    function transferFrom(address from, address to, uint256 value) public override returns (bool) {
        if (_reply == Reply.False) return false;
        super.transferFrom(from, to, value);
        _burn(to, _fee);
        return true;
    }

    // Solidity cannot return less than a function declares.
    // solhint-disable no-inline-assembly
    function transfer(address to, uint256 value) public override returns (bool) {
        require(_reply != Reply.Revert, "FickleToken: transfers are off");
        if (_reply == Reply.False) return false;
        if (_reply == Reply.OneByte) {
            assembly {
                mstore8(0, 1)
                return(0, 1)
            }
        }
        super.transfer(to, value);
        if (_reply == Reply.Silent) {
            assembly {
                return(0, 0)
            }
        }
        return true;
    }
}
