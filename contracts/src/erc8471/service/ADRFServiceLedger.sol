// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IADRFServiceLedger} from "./IADRFServiceLedger.sol";

/// @title Prepaid service calls, whose charges are held for a while before the provider gets them
abstract contract ADRFServiceLedger is IADRFServiceLedger {
    enum SettlementState {
        Held,
        Released,
        Refunded
    }

    struct Call {
        address client;
        address provider;
        uint256 amount;
        bytes32 termsHash;
        bytes32 committedVersion;
        bytes32 declaredVersion;
        uint64 createdAt;
        uint64 deliveredAt;
        uint64 disputePeriod;
    }

    struct Settlement {
        uint64 at;
        SettlementState state;
    }

    bytes32 public constant EVENT_SETTLEMENT = keccak256("settlement");

    uint256 public nextCallId = 1;
    mapping(uint256 callId => Call) public calls;
    mapping(address account => uint256) public balanceOf;
    /// @inheritdoc IADRFServiceLedger
    mapping(uint256 callId => uint32) public settlementCount;
    /// @notice Ordinals count from 1.
    mapping(uint256 callId => mapping(uint32 ordinal => Settlement)) public settlementOf;
    /// @dev Undoes `settlementEventRef`; zero for an event that is not one of the call's settlements.
    mapping(uint256 callId => mapping(bytes32 eventRef => uint32)) internal _ordinalOf;

    event CallOpened(
        uint256 indexed callId,
        address indexed client,
        address indexed provider,
        uint256 amount,
        bytes32 termsHash,
        bytes32 committedVersion
    );
    event Delivered(uint256 indexed callId, uint64 at, bytes32 declaredVersion);
    event Settled(uint256 indexed callId, uint32 ordinal, uint64 at);
    event Released(uint256 indexed callId, uint32 ordinal, uint256 amount);

    error Escrow_NotProvider();
    error Escrow_Insufficient();
    error Escrow_UnknownCall();

    function deposit() external payable {
        balanceOf[msg.sender] += msg.value;
    }

    function withdrawBalance(uint256 amount) external {
        _debit(msg.sender, amount);
        (bool sent,) = msg.sender.call{value: amount}("");
        require(sent, "transfer");
    }

    /// @notice The caller, as client, lets `provider` charge `amount` for a call.
    /// @param disputePeriod Seconds for which each charge is held.
    function openCall(
        address provider,
        uint256 amount,
        bytes32 termsHash,
        bytes32 committedVersion,
        uint64 disputePeriod
    ) external returns (uint256 callId) {
        callId = nextCallId++;
        calls[callId] = Call({
            client: msg.sender,
            provider: provider,
            amount: amount,
            termsHash: termsHash,
            committedVersion: committedVersion,
            declaredVersion: 0,
            createdAt: uint64(block.timestamp),
            deliveredAt: 0,
            disputePeriod: disputePeriod
        });
        emit CallOpened(callId, msg.sender, provider, amount, termsHash, committedVersion);
    }

    /// @notice The provider says that it has delivered, and with which version. A later word replaces an earlier one.
    function deliver(uint256 callId, bytes32 declaredVersion) external {
        Call storage service = _provided(callId);
        service.deliveredAt = uint64(block.timestamp);
        service.declaredVersion = declaredVersion;
        emit Delivered(callId, uint64(block.timestamp), declaredVersion);
    }

    /// @notice The provider charges the client. Nothing here stops an early or a second charge: a dispute does.
    function settle(uint256 callId) external {
        Call storage service = _provided(callId);
        _debit(service.client, service.amount);
        uint32 ordinal = ++settlementCount[callId];
        settlementOf[callId][ordinal] = Settlement(uint64(block.timestamp), SettlementState.Held);
        _ordinalOf[callId][settlementEventRef(ordinal)] = ordinal;
        emit Settled(callId, ordinal, uint64(block.timestamp));
    }

    /// @notice Credits the provider with every charge whose dispute period is over, whether or not a case is open.
    function release(uint256 callId) external {
        Call storage service = _known(callId);
        for (uint32 ordinal = 1; ordinal <= settlementCount[callId]; ++ordinal) {
            Settlement storage settlement = settlementOf[callId][ordinal];
            if (settlement.state == SettlementState.Held && block.timestamp - settlement.at >= service.disputePeriod) {
                settlement.state = SettlementState.Released;
                balanceOf[service.provider] += service.amount;
                emit Released(callId, ordinal, service.amount);
            }
        }
    }

    /// @inheritdoc IADRFServiceLedger
    function versionsOf(uint256 callId) external view returns (bytes32 committed, bytes32 declared) {
        return (calls[callId].committedVersion, calls[callId].declaredVersion);
    }

    /// @notice The value of the call's charges that are neither released nor refunded.
    function heldOf(uint256 callId) external view returns (uint256 held) {
        for (uint32 ordinal = 1; ordinal <= settlementCount[callId]; ++ordinal) {
            if (settlementOf[callId][ordinal].state == SettlementState.Held) held += calls[callId].amount;
        }
    }

    function settlementEventRef(uint32 ordinal) public pure returns (bytes32) {
        return keccak256(abi.encode(EVENT_SETTLEMENT, ordinal));
    }

    function _exists(uint256 callId) internal view returns (bool) {
        return calls[callId].client != address(0);
    }

    function _debit(address account, uint256 amount) private {
        require(balanceOf[account] >= amount, Escrow_Insufficient());
        balanceOf[account] -= amount;
    }

    function _known(uint256 callId) private view returns (Call storage) {
        require(_exists(callId), Escrow_UnknownCall());
        return calls[callId];
    }

    function _provided(uint256 callId) private view returns (Call storage service) {
        service = _known(callId);
        require(msg.sender == service.provider, Escrow_NotProvider());
    }
}
