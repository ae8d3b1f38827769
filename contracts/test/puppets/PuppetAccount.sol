// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC1271} from "@openzeppelin/contracts/interfaces/IERC1271.sol";
import {IERC721Receiver} from "@openzeppelin/contracts/token/ERC721/IERC721Receiver.sol";
import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";

/// @title A contract account that behaves as a scenario tells it to
/// @notice It has a cell account's `execute`, so `from: { account, operator }` acts through it. Anyone may drive it.
contract PuppetAccount is IERC1271, IERC721Receiver {
    /// @notice The key whose signatures it honours.
    address public immutable signer;

    bool private _refusing;
    uint256 private _appetite;
    address private _callbackTarget;
    bytes private _callbackData;
    uint256[] private _ballast;

    event PuppetCalledBack(bool succeeded, bytes reply);

    error PuppetRefuses();

    constructor(address signer_) {
        signer = signer_;
    }

    // solhint-disable-next-line no-complex-fallback
    receive() external payable {
        require(!_refusing, PuppetRefuses());
        for (uint256 i; i < _appetite; ++i) {
            _ballast.push(1);
        }
        if (_callbackTarget != address(0)) {
            // solhint-disable-next-line avoid-low-level-calls
            (bool succeeded, bytes memory reply) = _callbackTarget.call(_callbackData);
            emit PuppetCalledBack(succeeded, reply);
        }
    }

    /// @notice Whether it refuses money and ERC-721 tokens.
    function setRefusing(bool refusing) external {
        _refusing = refusing;
    }

    /// @notice How many fresh storage slots it writes, at about 22,000 gas each, whenever it is paid.
    function setAppetite(uint256 slots) external {
        _appetite = slots;
    }

    /// @notice A call to make whenever it is paid. The outcome is logged, and never fails the payment.
    function setCallback(address target, bytes calldata data) external {
        _callbackTarget = target;
        _callbackData = data;
    }

    function execute(address target, uint256 value, bytes calldata data) external returns (bytes memory ret) {
        return Address.functionCallWithValue(target, data, value);
    }

    /// @inheritdoc IERC721Receiver
    function onERC721Received(address, address, uint256, bytes calldata) external view returns (bytes4) {
        return _refusing ? bytes4(0) : this.onERC721Received.selector;
    }

    /// @inheritdoc IERC1271
    function isValidSignature(bytes32 hash, bytes calldata signature) external view returns (bytes4) {
        (address recovered,,) = ECDSA.tryRecover(hash, signature);
        return recovered == signer ? this.isValidSignature.selector : bytes4(0);
    }
}
