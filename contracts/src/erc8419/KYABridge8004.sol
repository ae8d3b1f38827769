// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Bytes} from "@openzeppelin/contracts/utils/Bytes.sol";
import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";
import {IKYAErrors} from "./IKYAErrors.sol";
import {IKYARegistry} from "./IKYARegistry.sol";
import {IValidationRegistry} from "./IValidationRegistry.sol";
import {ERC8004_SUBJECT, ResultKind, Subject} from "./KYATypes.sol";

/// @notice An ERC-8004 validator that answers with an agent's ERC-8419 level, for readers who know only ERC-8004.
/// The agent's owner files a request under `requestHashFor`; anyone may then `sync` it, as often as they like.
contract KYABridge8004 is IKYAErrors {
    struct Config {
        address[] issuers;
        uint8[] responseMap;
        bytes32 configHash;
    }

    uint8 private constant MAX_RESPONSE = 100;

    IKYARegistry public immutable kyaRegistry;
    IValidationRegistry public immutable validationRegistry;
    address public immutable identityRegistry;

    /// @notice Who chooses the trusted issuers.
    address public owner;

    mapping(bytes32 schemeId => Config) private _configs;

    event SchemeConfigured(
        bytes32 indexed schemeId, bytes32 indexed configHash, address[] trustedIssuers, uint8[] responseMap
    );
    event Synced(
        uint256 indexed agentId,
        bytes32 indexed schemeId,
        bytes32 indexed requestHash,
        bytes32 configHash,
        uint8 level,
        uint8 response,
        bytes32 assertionId
    );
    event OwnerTransferred(address indexed from, address indexed to);

    error NotOwner();
    error SchemeNotConfigured(bytes32 schemeId);
    error RequestNotFound(bytes32 requestHash);
    error RequestNotForBridge(bytes32 requestHash, address validator);
    error BadResponseMap();
    error ResponseMapIncomplete(bytes32 schemeId);
    /// @dev Never raised here, as a map has to cover its scheme. Other bridges with this ABI raise it.
    error LevelNotMapped(bytes32 schemeId, uint8 level);

    constructor(address kyaRegistry_, address validationRegistry_, address owner_) {
        kyaRegistry = IKYARegistry(kyaRegistry_);
        validationRegistry = IValidationRegistry(validationRegistry_);
        identityRegistry = validationRegistry.getIdentityRegistry();
        owner = owner_;

        emit OwnerTransferred(address(0), owner_);
    }

    /// @notice Says whom to trust for an ordered scheme, and which response each level earns.
    /// @param responseMap Indexed by level. It starts at 0, never falls, stays within 100 and covers every level.
    function configureScheme(bytes32 schemeId, address[] calldata trustedIssuers, uint8[] calldata responseMap)
        external
    {
        require(msg.sender == owner, NotOwner());
        require(trustedIssuers.length != 0, KYA_EmptyIssuers());
        require(responseMap.length != 0 && responseMap[0] == 0, BadResponseMap());
        for (uint256 i = 1; i < responseMap.length; ++i) {
            require(responseMap[i] >= responseMap[i - 1] && responseMap[i] <= MAX_RESPONSE, BadResponseMap());
        }
        (uint8 resultKind, uint256 levelMask) = kyaRegistry.resultDomain(schemeId);
        require(resultKind == uint8(ResultKind.ORDERED_LEVEL), KYA_NotOrderedLevel(schemeId, resultKind));
        require(levelMask >> responseMap.length == 0, ResponseMapIncomplete(schemeId));

        bytes32 configHash = keccak256(abi.encode(schemeId, trustedIssuers, responseMap));
        _configs[schemeId] = Config(trustedIssuers, responseMap, configHash);

        emit SchemeConfigured(schemeId, configHash, trustedIssuers, responseMap);
    }

    /// @notice Posts the agent's present level as the response to its request.
    function sync(uint256 agentId, bytes32 schemeId) external returns (uint8 response) {
        Config storage config = _configs[schemeId];
        require(config.configHash != 0, SchemeNotConfigured(schemeId));
        bytes32 requestHash = requestHashFor(agentId, schemeId);
        _requireRequest(requestHash, agentId);

        Subject memory subject = Subject(ERC8004_SUBJECT, abi.encode(block.chainid, identityRegistry, agentId));
        (uint8 level,, bytes32 assertionId) = kyaRegistry.resolve(subject, schemeId, config.issuers);
        response = config.responseMap[level];

        emit Synced(agentId, schemeId, requestHash, config.configHash, level, response, assertionId);

        bytes32 responseHash = keccak256(abi.encode(assertionId, level, config.configHash));
        _respond(requestHash, response, responseHash, schemeId);
    }

    function transferOwnership(address newOwner) external {
        require(msg.sender == owner, NotOwner());

        owner = newOwner;

        emit OwnerTransferred(msg.sender, newOwner);
    }

    function getSchemeConfig(bytes32 schemeId)
        external
        view
        returns (address[] memory trustedIssuers, uint8[] memory responseMap, bytes32 configHash, bool configured)
    {
        Config storage config = _configs[schemeId];
        return (config.issuers, config.responseMap, config.configHash, config.configHash != 0);
    }

    /// @notice The hash under which an agent asks this bridge about a scheme.
    function requestHashFor(uint256 agentId, bytes32 schemeId) public view returns (bytes32) {
        bytes32 purpose = keccak256("erc-kya-request-v1");
        return keccak256(abi.encode(purpose, block.chainid, identityRegistry, address(this), agentId, schemeId));
    }

    /// @notice `kya:` and the scheme id in lower-case hex.
    function tagFor(bytes32 schemeId) public pure returns (string memory) {
        return string.concat("kya:", string(Bytes.slice(bytes(Strings.toHexString(uint256(schemeId), 32)), 2)));
    }

    function _respond(bytes32 requestHash, uint8 response, bytes32 responseHash, bytes32 schemeId) private {
        validationRegistry.validationResponse(requestHash, response, "", responseHash, tagFor(schemeId));
    }

    /// @dev Anyone can file any hash for an agent of their own, which must not earn them another agent's level.
    function _requireRequest(bytes32 requestHash, uint256 agentId) private view {
        try validationRegistry.getValidationStatus(requestHash) returns (
            address validator, uint256 requester, uint8, bytes32, string memory, uint256
        ) {
            require(validator == address(this), RequestNotForBridge(requestHash, validator));
            require(requester == agentId, RequestNotFound(requestHash));
        } catch {
            revert RequestNotFound(requestHash);
        }
    }
}
