// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {IResourceAdapter} from "./IResourceAdapter.sol";
import {ISwarmRegistry} from "./ISwarmRegistry.sol";
import {LifecycleLib} from "./registry/LifecycleLib.sol";
import {MembershipLib} from "./registry/MembershipLib.sol";
import {ResourceLib} from "./registry/ResourceLib.sol";
import {SwarmCharter} from "./registry/SwarmCharter.sol";
import {SwarmFormation} from "./registry/SwarmFormation.sol";
import {SwarmRecord} from "./registry/SwarmStorage.sol";
import {SwarmTerms} from "./registry/SwarmTerms.sol";
import {SwarmViews} from "./registry/SwarmViews.sol";
import {
    DecisionPoint,
    MilestoneStatus,
    ObjectiveInput,
    Origin,
    ResourceInput,
    SwarmOutcome,
    SwarmSpec
} from "./SwarmTypes.sol";

/// @notice The ownerless ERC-8447 registry. It holds no value.
/// @dev The rules do not fit one contract under EIP-170. Each call finds the swarm, hands it to a library in
/// `registry/`, and counts the revision.
contract SwarmRegistry is SwarmViews {
    error SwarmRegistry_BadAdapters();

    /// @param kinds The resource kinds that have an adapter. No more can be added.
    /// @param adapters The `IResourceAdapter` of each.
    constructor(bytes32[] memory kinds, address[] memory adapters) {
        require(kinds.length == adapters.length, SwarmRegistry_BadAdapters());
        for (uint256 i = 0; i < kinds.length; ++i) {
            require(IResourceAdapter(adapters[i]).kind() == kinds[i], SwarmRegistry_BadAdapters());
            _store.resourceAdapters[kinds[i]] = adapters[i];
        }
        SwarmTerms.seed(_store);
    }

    /// @inheritdoc ISwarmRegistry
    function form(
        SwarmSpec memory spec,
        bytes32 charterHash,
        bytes32 commitmentHash,
        string memory charterURI,
        bytes32 parentId,
        Origin memory origin,
        ObjectiveInput memory objective
    ) external returns (bytes32 swarmId) {
        SwarmFormation.Founding memory founding =
            SwarmFormation.Founding(spec, charterHash, commitmentHash, charterURI, objective);
        swarmId = LifecycleLib.form(_store, founding, parentId, origin);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function activate(bytes32 swarmId) external {
        LifecycleLib.activate(_known(swarmId));
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function abort(bytes32 swarmId) external {
        LifecycleLib.abort(_known(swarmId));
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function suspend(bytes32 swarmId) external {
        LifecycleLib.suspend(_known(swarmId));
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function resume(bytes32 swarmId) external {
        LifecycleLib.resume(_known(swarmId));
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function enforceRoster(bytes32 swarmId) external {
        LifecycleLib.enforceRoster(_known(swarmId));
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function enforceInactivity(bytes32 swarmId) external {
        LifecycleLib.enforceInactivity(_known(swarmId));
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function enforceDeadline(bytes32 swarmId) external {
        LifecycleLib.enforceDeadline(_known(swarmId));
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function advance(bytes32 swarmId, address[] memory carried, bytes32[] memory roles) external {
        LifecycleLib.advance(_known(swarmId), carried, roles);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function conclude(bytes32 swarmId, SwarmOutcome outcome, bytes32 resultHash) external {
        LifecycleLib.conclude(_known(swarmId), outcome, resultHash);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function dissolve(bytes32 swarmId) external {
        LifecycleLib.dissolve(_known(swarmId));
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function succeed(
        bytes32 swarmId,
        SwarmSpec memory newSpec,
        bytes32 charterHash,
        bytes32 commitmentHash,
        string memory charterURI,
        ObjectiveInput memory objective,
        address[] memory carried,
        bytes32[] memory roles
    ) external returns (bytes32 successorId) {
        SwarmFormation.Founding memory founding =
            SwarmFormation.Founding(newSpec, charterHash, commitmentHash, charterURI, objective);
        successorId = LifecycleLib.succeed(_store, _known(swarmId), founding, carried, roles);
        _revise(swarmId);
        _revise(successorId);
    }

    /// @inheritdoc ISwarmRegistry
    function amend(
        bytes32 swarmId,
        bytes32 charterHash,
        string memory charterURI,
        bytes32 objectiveHash,
        bytes32 commitmentHash,
        bool material
    ) external {
        SwarmCharter.amend(_known(swarmId), charterHash, charterURI, objectiveHash, commitmentHash, material);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function setCharterURI(bytes32 swarmId, string memory charterURI) external {
        SwarmCharter.setCharterURI(_known(swarmId), charterURI);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function transferAuthority(bytes32 swarmId, DecisionPoint decisionPoint, address newAuthority) external {
        SwarmCharter.transferAuthority(_known(swarmId), decisionPoint, newAuthority);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function setAccount(bytes32 swarmId, address account) external {
        SwarmCharter.setAccount(_known(swarmId), account);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function applyToJoin(bytes32 swarmId, bytes32 roleId, bytes32 charterHash) external {
        MembershipLib.applyToJoin(_known(swarmId), roleId, charterHash);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function join(bytes32 swarmId, bytes32 roleId, bytes32 charterHash) external {
        MembershipLib.join(_known(swarmId), roleId, charterHash);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function joinBySig(
        bytes32 swarmId,
        address account,
        bytes32 roleId,
        bytes32 charterHash,
        uint256 deadline,
        bytes memory signature
    ) external {
        require(block.timestamp <= deadline, SAI_SignatureExpired());
        bytes32 digest = joinDigest(swarmId, account, roleId, charterHash, deadline);
        MembershipLib.joinBySig(_known(swarmId), account, roleId, charterHash, digest, signature);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function acceptCharter(bytes32 swarmId, bytes32 charterHash) external {
        MembershipLib.acceptCharter(_known(swarmId), charterHash);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function admit(bytes32 swarmId, address account, bytes32 roleId) external {
        MembershipLib.admit(_known(swarmId), account, roleId);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function leave(bytes32 swarmId) external {
        MembershipLib.leave(_known(swarmId));
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function suspendMember(bytes32 swarmId, address account) external {
        MembershipLib.suspendMember(_known(swarmId), account);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function reinstate(bytes32 swarmId, address account) external {
        MembershipLib.reinstate(_known(swarmId), account);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function remove(bytes32 swarmId, address account) external {
        MembershipLib.remove(_known(swarmId), account);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function challenge(bytes32 swarmId, address account) external returns (bool evaluated, bool eligible) {
        (evaluated, eligible) = MembershipLib.challenge(_known(swarmId), account);
        if (evaluated) _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function expel(bytes32 swarmId, address account) external {
        MembershipLib.expel(_known(swarmId), account);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function substitute(bytes32 swarmId, address previous, address next) external {
        MembershipLib.substitute(_known(swarmId), previous, next);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function recordContribution(bytes32 swarmId, bytes32 contributionHash, string memory uri) external {
        ResourceLib.recordContribution(_known(swarmId), contributionHash, uri);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function recordMilestone(bytes32 swarmId, uint32 index, MilestoneStatus status, bytes32 resultHash) external {
        ResourceLib.recordMilestone(_known(swarmId), index, status, resultHash);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function attach(bytes32 swarmId, ResourceInput memory resource) external returns (bytes32 resourceId) {
        resourceId = ResourceLib.attach(_known(swarmId), resource, _store.resourceAdapters[resource.kind]);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function detach(bytes32 swarmId, bytes32 resourceId) external {
        ResourceLib.detach(_known(swarmId), resourceId);
        _revise(swarmId);
    }

    /// @inheritdoc ISwarmRegistry
    function registerTerm(bytes32 dimension, bytes32 term, string memory uri) external {
        SwarmTerms.register(_store, dimension, term, uri);
    }

    /// @inheritdoc ISwarmRegistry
    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(ISwarmRegistry).interfaceId || interfaceId == type(IERC165).interfaceId;
    }

    function _revise(bytes32 swarmId) private {
        uint64 revision = ++_store.records[swarmId].swarm.revision;

        emit Changed(swarmId, revision, msg.sig, msg.sender);
    }

    function _known(bytes32 swarmId) private view returns (SwarmRecord storage record) {
        record = _store.records[swarmId];
        require(record.id != 0, SAI_UnknownSwarm());
    }
}
