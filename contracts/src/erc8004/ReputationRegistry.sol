// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {SafeCast} from "@openzeppelin/contracts/utils/math/SafeCast.sol";
import {SignedMath} from "@openzeppelin/contracts/utils/math/SignedMath.sol";
import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";
import {IIdentityRegistry} from "./IIdentityRegistry.sol";
import {IReputationRegistry} from "./IReputationRegistry.sol";

/// @title ERC-8004 reputation registry
/// @notice Behaves as version 2.0.0 of the official registry, without its proxy and owner.
contract ReputationRegistry is IReputationRegistry {
    struct Feedback {
        int128 value;
        uint8 decimals;
        bool revoked;
        string tag1;
        string tag2;
        uint64 responses;
        mapping(address responder => uint64) responsesBy;
    }

    struct Query {
        uint256 agentId;
        address[] clients;
        string tag1;
        string tag2;
        bool includeRevoked;
    }

    uint8 private constant MAX_DECIMALS = 18;
    uint256 private constant MAX_MAGNITUDE = 1e38;

    IIdentityRegistry private immutable _identity;

    mapping(uint256 agentId => address[]) private _clients;
    mapping(uint256 agentId => mapping(address client => Feedback[])) private _feedback;

    constructor(address identityRegistry) {
        _identity = IIdentityRegistry(identityRegistry);
    }

    /// @inheritdoc IReputationRegistry
    function giveFeedback(
        uint256 agentId,
        int128 value,
        uint8 valueDecimals,
        string memory tag1,
        string memory tag2,
        string memory endpoint,
        string memory feedbackURI,
        bytes32 feedbackHash
    ) external {
        require(valueDecimals <= MAX_DECIMALS, "too many decimals");
        require(SignedMath.abs(value) <= MAX_MAGNITUDE, "value too large");
        require(!_manages(msg.sender, agentId), "Self-feedback not allowed");

        uint64 index = _append(agentId, value, valueDecimals, tag1, tag2);
        emit NewFeedback(
            agentId, msg.sender, index, value, valueDecimals, tag1, tag1, tag2, endpoint, feedbackURI, feedbackHash
        );
    }

    /// @inheritdoc IReputationRegistry
    function revokeFeedback(uint256 agentId, uint64 feedbackIndex) external {
        Feedback storage feedback = _find(agentId, msg.sender, feedbackIndex);
        require(!feedback.revoked, "Already revoked");
        feedback.revoked = true;
        emit FeedbackRevoked(agentId, msg.sender, feedbackIndex);
    }

    /// @inheritdoc IReputationRegistry
    function appendResponse(
        uint256 agentId,
        address clientAddress,
        uint64 feedbackIndex,
        string calldata responseURI,
        bytes32 responseHash
    ) external {
        Feedback storage feedback = _find(agentId, clientAddress, feedbackIndex);
        require(bytes(responseURI).length != 0, "Empty URI");
        feedback.responses += 1;
        feedback.responsesBy[msg.sender] += 1;
        emit ResponseAppended(agentId, clientAddress, feedbackIndex, msg.sender, responseURI, responseHash);
    }

    /// @inheritdoc IReputationRegistry
    function getIdentityRegistry() external view returns (address identityRegistry) {
        return address(_identity);
    }

    /// @inheritdoc IReputationRegistry
    function getSummary(uint256 agentId, address[] memory clientAddresses, string memory tag1, string memory tag2)
        external
        view
        returns (uint64 count, int128 summaryValue, uint8 summaryValueDecimals)
    {
        require(clientAddresses.length != 0, "clientAddresses required");
        (address[] memory clients, uint64[] memory indexes) =
            _select(Query(agentId, clientAddresses, tag1, tag2, false));
        if (clients.length == 0) return (0, 0, 0);

        int256 sum;
        uint256[MAX_DECIMALS + 1] memory uses;
        for (uint256 i; i < clients.length; ++i) {
            Feedback storage feedback = _find(agentId, clients[i], indexes[i]);
            sum += feedback.value * _scale(feedback.decimals);
            uses[feedback.decimals] += 1;
        }
        for (uint8 decimals = 1; decimals <= MAX_DECIMALS; ++decimals) {
            if (uses[decimals] > uses[summaryValueDecimals]) summaryValueDecimals = decimals;
        }
        count = uint64(clients.length);
        summaryValue = SafeCast.toInt128(sum / int256(clients.length) / _scale(summaryValueDecimals));
    }

    /// @inheritdoc IReputationRegistry
    function readFeedback(uint256 agentId, address clientAddress, uint64 feedbackIndex)
        external
        view
        returns (int128 value, uint8 valueDecimals, string memory tag1, string memory tag2, bool isRevoked)
    {
        Feedback storage feedback = _find(agentId, clientAddress, feedbackIndex);
        return (feedback.value, feedback.decimals, feedback.tag1, feedback.tag2, feedback.revoked);
    }

    /// @inheritdoc IReputationRegistry
    function readAllFeedback(
        uint256 agentId,
        address[] memory clientAddresses,
        string memory tag1,
        string memory tag2,
        bool includeRevoked
    )
        external
        view
        returns (
            address[] memory clients,
            uint64[] memory feedbackIndexes,
            int128[] memory values,
            uint8[] memory valueDecimals,
            string[] memory tag1s,
            string[] memory tag2s,
            bool[] memory revokedStatuses
        )
    {
        if (clientAddresses.length == 0) clientAddresses = _clients[agentId];
        return _table(Query(agentId, clientAddresses, tag1, tag2, includeRevoked));
    }

    /// @inheritdoc IReputationRegistry
    function getResponseCount(uint256 agentId, address clientAddress, uint64 feedbackIndex, address[] memory responders)
        external
        view
        returns (uint64 count)
    {
        if (clientAddress != address(0)) {
            return _responses(_feedback[agentId][clientAddress], feedbackIndex, responders);
        }
        address[] storage clients = _clients[agentId];
        for (uint256 i; i < clients.length; ++i) {
            count += _responses(_feedback[agentId][clients[i]], 0, responders);
        }
    }

    /// @inheritdoc IReputationRegistry
    function getClients(uint256 agentId) external view returns (address[] memory) {
        return _clients[agentId];
    }

    /// @inheritdoc IReputationRegistry
    function getLastIndex(uint256 agentId, address clientAddress) external view returns (uint64) {
        return uint64(_feedback[agentId][clientAddress].length);
    }

    function _append(uint256 agentId, int128 value, uint8 decimals, string memory tag1, string memory tag2)
        private
        returns (uint64 index)
    {
        Feedback[] storage given = _feedback[agentId][msg.sender];
        if (given.length == 0) _clients[agentId].push(msg.sender);
        Feedback storage feedback = given.push();
        feedback.value = value;
        feedback.decimals = decimals;
        feedback.tag1 = tag1;
        feedback.tag2 = tag2;
        return uint64(given.length);
    }

    /// @dev The query's matches, a column a field.
    function _table(Query memory query)
        private
        view
        returns (
            address[] memory clients,
            uint64[] memory indexes,
            int128[] memory values,
            uint8[] memory decimals,
            string[] memory tag1s,
            string[] memory tag2s,
            bool[] memory revoked
        )
    {
        (clients, indexes) = _select(query);
        values = new int128[](clients.length);
        decimals = new uint8[](clients.length);
        tag1s = new string[](clients.length);
        tag2s = new string[](clients.length);
        revoked = new bool[](clients.length);
        for (uint256 i; i < clients.length; ++i) {
            Feedback storage feedback = _find(query.agentId, clients[i], indexes[i]);
            values[i] = feedback.value;
            decimals[i] = feedback.decimals;
            tag1s[i] = feedback.tag1;
            tag2s[i] = feedback.tag2;
            revoked[i] = feedback.revoked;
        }
    }

    function _select(Query memory query) private view returns (address[] memory clients, uint64[] memory indexes) {
        // A memory array cannot grow, so the first scan only counts.
        uint256 count = _scan(query, clients, indexes);
        clients = new address[](count);
        indexes = new uint64[](count);
        _scan(query, clients, indexes);
    }

    /// @dev Counts the query's matches, and lists them as far as the arrays have room.
    function _scan(Query memory query, address[] memory clients, uint64[] memory indexes)
        private
        view
        returns (uint256 count)
    {
        for (uint256 c; c < query.clients.length; ++c) {
            Feedback[] storage given = _feedback[query.agentId][query.clients[c]];
            for (uint64 i; i < given.length; ++i) {
                if (!_matches(given[i], query)) continue;
                if (count < clients.length) (clients[count], indexes[count]) = (query.clients[c], i + 1);
                ++count;
            }
        }
    }

    function _matches(Feedback storage feedback, Query memory query) private view returns (bool) {
        return (query.includeRevoked || !feedback.revoked)
            && (bytes(query.tag1).length == 0 || Strings.equal(query.tag1, feedback.tag1))
            && (bytes(query.tag2).length == 0 || Strings.equal(query.tag2, feedback.tag2));
    }

    function _responses(Feedback[] storage given, uint64 index, address[] memory responders)
        private
        view
        returns (uint64 count)
    {
        for (uint256 i; i < given.length; ++i) {
            if (index != 0 && index != i + 1) continue;
            if (responders.length == 0) count += given[i].responses;
            for (uint256 r; r < responders.length; ++r) {
                count += given[i].responsesBy[responders[r]];
            }
        }
    }

    function _find(uint256 agentId, address client, uint64 index) private view returns (Feedback storage) {
        require(index != 0, "index must be > 0");
        require(index <= _feedback[agentId][client].length, "index out of bounds");
        return _feedback[agentId][client][index - 1];
    }

    /// @dev Reverts for an unknown agent.
    function _manages(address account, uint256 agentId) private view returns (bool) {
        address owner = _identity.ownerOf(agentId);
        return account == owner || _identity.isApprovedForAll(owner, account)
            || _identity.getApproved(agentId) == account;
    }

    /// @dev What lifts a value with so many decimals to 18.
    function _scale(uint8 decimals) private pure returns (int256) {
        return int256(10 ** uint256(MAX_DECIMALS - decimals));
    }
}
