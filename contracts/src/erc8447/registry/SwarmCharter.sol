// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {LowLevelCall} from "@openzeppelin/contracts/utils/LowLevelCall.sol";
import {ISwarmAccount} from "../ISwarmAccount.sol";
import {ISwarmErrors as Errors} from "../ISwarmErrors.sol";
import {ISwarmEvents as Events} from "../ISwarmEvents.sol";
import {Authority, AuthorityKind, DecisionPoint, Swarm} from "../SwarmTypes.sol";
import {ACTIVE, FORMING, SwarmRules, UNCONCLUDED, UNDISSOLVED} from "./SwarmRules.sol";
import {SwarmRecord} from "./SwarmStorage.sol";

/// @notice What a swarm can change about itself: its charter, its authorities' holders and its account.
/// `ISwarmRegistry` documents each call.
library SwarmCharter {
    using SwarmRules for SwarmRecord;

    function amend(
        SwarmRecord storage record,
        bytes32 charterHash,
        string memory charterURI,
        bytes32 objectiveHash,
        bytes32 commitmentHash,
        bool material
    ) internal {
        record.requireState(UNCONCLUDED);
        record.requireAuthority(DecisionPoint.AMEND);
        Swarm storage swarm = record.swarm;
        require(charterHash != 0 && charterHash != swarm.charterHash, Errors.SAI_SameCharter());

        ++swarm.charterVersion;
        swarm.charterHash = charterHash;
        swarm.charterURI = charterURI;
        swarm.lastAmendedAt = uint64(block.timestamp);
        if (objectiveHash != 0 && objectiveHash != record.objective.objectiveHash) {
            record.objective.objectiveHash = objectiveHash;
            record.objective.version = swarm.charterVersion;
            material = true;
        }
        if (commitmentHash != 0 && commitmentHash != swarm.commitmentHash) {
            swarm.commitmentHash = commitmentHash;
            material = true;
        }
        if (material) {
            ++swarm.commitmentVersion;
            swarm.exitWindowUntil = uint64(block.timestamp) + record.spec.amendmentExitWindow;
        }
        record.touch();

        _announce(record, charterURI, material);
    }

    function setCharterURI(SwarmRecord storage record, string memory charterURI) internal {
        record.requireState(UNDISSOLVED);
        record.requireAuthority(DecisionPoint.AMEND);

        record.swarm.charterURI = charterURI;

        emit Events.CharterURIUpdated(record.id, charterURI);
    }

    function transferAuthority(SwarmRecord storage record, DecisionPoint point, address next) internal {
        record.requireState(UNDISSOLVED);
        Authority storage authority = record.authorities[point];
        require(authority.kind == AuthorityKind.ADDRESS, Errors.SAI_NotTransferable());
        require(authority.target == msg.sender, Errors.SAI_NotHolder());
        require(next != address(0), Errors.SAI_ZeroAuthority());

        authority.target = next;

        emit Events.AuthorityTransferred(record.id, point, msg.sender, next);
    }

    function setAccount(SwarmRecord storage record, address account) internal {
        record.requireState(FORMING | ACTIVE);
        record.requireAuthority(DecisionPoint.SET_ACCOUNT);
        require(record.swarm.account == address(0), Errors.SAI_AccountSet());
        require(_answers(account, ISwarmAccount.swarmId.selector, record.id), Errors.SAI_AccountMismatch());
        bytes32 registry = bytes32(uint256(uint160(address(this))));
        require(_answers(account, ISwarmAccount.registry.selector, registry), Errors.SAI_AccountMismatch());

        record.swarm.account = account;

        emit Events.AccountSet(record.id, account, msg.sender);
    }

    function _announce(SwarmRecord storage record, string memory charterURI, bool material) private {
        Swarm storage swarm = record.swarm;
        emit Events.CharterAmended(
            record.id,
            swarm.charterVersion,
            swarm.commitmentVersion,
            material,
            swarm.charterHash,
            record.objective.objectiveHash,
            swarm.commitmentHash,
            charterURI,
            material ? swarm.exitWindowUntil : 0,
            msg.sender
        );
    }

    /// @dev False too for an address without code or without the getter.
    function _answers(address account, bytes4 getter, bytes32 expected) private view returns (bool) {
        (bool ok, bytes32 answer,) = LowLevelCall.staticcallReturn64Bytes(account, abi.encodePacked(getter));
        return ok && LowLevelCall.returnDataSize() == 32 && answer == expected;
    }
}
