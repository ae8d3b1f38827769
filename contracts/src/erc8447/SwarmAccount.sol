// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {ISwarmAccount} from "./ISwarmAccount.sol";
import {ISwarmRegistry} from "./ISwarmRegistry.sol";
import {DecisionPoint, LifecycleState} from "./SwarmTypes.sol";

/// @notice A swarm's purse and voice. Whoever holds REPRESENT acts through it; after dissolution, the recovery address.
contract SwarmAccount is ISwarmAccount, ERC165 {
    /// @inheritdoc ISwarmAccount
    address public immutable registry;

    /// @inheritdoc ISwarmAccount
    bytes32 public immutable swarmId;

    /// @inheritdoc ISwarmAccount
    address public recoveryAddress;

    event Executed(address indexed by, address indexed target, uint256 value, bytes data, bytes result);
    event Recovered(address indexed by, address indexed target, uint256 value, bytes data, bytes result);
    event RecoveryAddressSet(address indexed previous, address indexed next, address by);

    error SwarmAccount_NotRepresentative();
    error SwarmAccount_NotRecovery();
    error SwarmAccount_NotDissolved();
    error SwarmAccount_Dissolved();
    error SwarmAccount_CallFailed(bytes reason);

    constructor(address registry_, bytes32 swarmId_, address recovery_) {
        require(registry_ != address(0) && swarmId_ != 0, "SwarmAccount: zero");
        registry = registry_;
        swarmId = swarmId_;
        _setRecoveryAddress(recovery_);
    }

    receive() external payable {}

    /// @notice Calls `target` in the swarm's name, with `value` from the account's own balance.
    function execute(address target, uint256 value, bytes calldata data) external returns (bytes memory result) {
        _requireRepresentative();

        result = _call(target, value, data);

        emit Executed(msg.sender, target, value, data, result);
    }

    /// @notice Names who controls what is left after dissolution. Zero leaves it to nobody.
    function setRecoveryAddress(address recovery_) external {
        require(!_isDissolved(), SwarmAccount_Dissolved());
        _requireRepresentative();

        _setRecoveryAddress(recovery_);
    }

    /// @notice As `execute`, for the recovery address of a dissolved swarm.
    function recover(address target, uint256 value, bytes calldata data) external returns (bytes memory result) {
        require(_isDissolved(), SwarmAccount_NotDissolved());
        require(msg.sender == recoveryAddress, SwarmAccount_NotRecovery());

        result = _call(target, value, data);

        emit Recovered(msg.sender, target, value, data, result);
    }

    /// @inheritdoc ERC165
    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return interfaceId == type(ISwarmAccount).interfaceId || super.supportsInterface(interfaceId);
    }

    function _setRecoveryAddress(address next) private {
        address previous = recoveryAddress;
        recoveryAddress = next;

        emit RecoveryAddressSet(previous, next, msg.sender);
    }

    function _call(address target, uint256 value, bytes calldata data) private returns (bytes memory) {
        // solhint-disable-next-line avoid-low-level-calls
        (bool ok, bytes memory result) = target.call{value: value}(data);
        require(ok, SwarmAccount_CallFailed(result));
        return result;
    }

    function _requireRepresentative() private view {
        require(
            ISwarmRegistry(registry).isAuthorized(swarmId, DecisionPoint.REPRESENT, msg.sender),
            SwarmAccount_NotRepresentative()
        );
    }

    function _isDissolved() private view returns (bool) {
        return ISwarmRegistry(registry).getSwarm(swarmId).state == LifecycleState.DISSOLVED;
    }
}
