// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {ASFBindingChecks} from "./ASFBindingChecks.sol";
import {IASFBindingRegistry} from "./IASFBindingRegistry.sol";
import {IASFSpecificationRegistry} from "./IASFSpecificationRegistry.sol";
import {ALL_RESTRICTIONS, RESUME, SUSPEND, TERMINATE} from "./IASFTypes.sol";

/// @title ERC-8468 binding registry, revision 7
/// @dev This file holds the writes. Storage and plain views are in ASFBindingRecords, verdicts in ASFBindingChecks.
contract ASFBindingRegistry is ASFBindingChecks, ERC165 {
    uint256 private constant MAX_INTERVENERS = 16;
    uint8 private constant MAX_DEPTH = 8;

    /// @inheritdoc IASFBindingRegistry
    function adopt(BindingInput calldata input) external returns (bytes32 bindingId) {
        bindingId = computeBindingId(msg.sender, input);
        Binding storage binding = _bindings[bindingId];
        require(binding.state == BindingState.None, BindingExists());
        if (input.validUntil != 0) {
            require(input.validUntil > block.timestamp && input.validUntil > input.validFrom, InvalidValidity());
        }
        _requirePinned(input);

        if (input.parentBindingId != 0) binding.depth = _depthUnderParent(input);
        _listInterveners(bindingId, input.interveners);
        _store(binding, input);
        _bySubject[input.subjectKey][msg.sender].push(bindingId);
        _byScope[input.scopeKey][msg.sender].push(bindingId);

        emit BindingCreated(
            bindingId,
            msg.sender,
            binding.subjectKey,
            binding.scopeKey,
            binding.specRegistry,
            binding.specId,
            binding.version,
            binding.contentHash,
            binding.parentBindingId
        );
        _enter(bindingId, BindingState.Active, 0, 0, 0);
    }

    /// @inheritdoc IASFBindingRegistry
    function suspend(bytes32 bindingId, uint8 restrictions, bytes32 responseRef, bytes32 reasonRef) external {
        Binding storage binding = _known(bindingId);
        require(binding.state == BindingState.Active, InvalidState());
        require(restrictions != 0 && restrictions <= ALL_RESTRICTIONS, InvalidRestriction());
        _requireRight(bindingId, SUSPEND);

        binding.restrictions = restrictions;
        binding.responseRef = responseRef;
        binding.suspendedBy = msg.sender;
        if (msg.sender != binding.adopter) _recordStop(bindingId);
        _enter(bindingId, BindingState.Suspended, restrictions, responseRef, reasonRef);
    }

    /// @inheritdoc IASFBindingRegistry
    function resume(bytes32 bindingId, bytes32 reasonRef) external {
        Binding storage binding = _known(bindingId);
        address author = binding.suspendedBy;
        require(binding.state == BindingState.Suspended, InvalidState());
        _requireRight(bindingId, RESUME);
        require(msg.sender != binding.adopter || msg.sender == author, NotAuthorized());

        if (_speaksFor(author) && _stopOver(binding, author).restrictions != 0) {
            _lift(binding.adopter, binding.subjectKey, binding.specRegistry, binding.specId, author, reasonRef);
        }
        delete binding.restrictions;
        delete binding.responseRef;
        delete binding.suspendedBy;
        _enter(bindingId, BindingState.Active, 0, 0, reasonRef);
    }

    /// @inheritdoc IASFBindingRegistry
    function terminate(bytes32 bindingId, bytes32 reasonRef) external {
        require(_known(bindingId).state != BindingState.Terminated, InvalidState());
        _requireRight(bindingId, TERMINATE);

        _enter(bindingId, BindingState.Terminated, 0, 0, reasonRef);
    }

    /// @inheritdoc IASFBindingRegistry
    function liftStop(
        address adopter,
        bytes32 subjectKey,
        address specRegistry,
        bytes32 specId,
        address intervener,
        bytes32 reasonRef
    ) external {
        require(_speaksFor(intervener), NotAuthorized());
        Stop storage stop = _stops[_stopKey(adopter, subjectKey, specRegistry, specId, intervener)];
        require(stop.restrictions != 0, InvalidState());

        _lift(adopter, subjectKey, specRegistry, specId, intervener, reasonRef);
    }

    /// @inheritdoc IASFBindingRegistry
    function setStopLifter(address lifter) external {
        stopLifterOf[msg.sender] = lifter;
        emit StopLifterSet(msg.sender, lifter);
    }

    /// @inheritdoc IASFBindingRegistry
    function setParamsLocator(bytes32 bindingId, string calldata locator) external {
        Binding storage binding = _known(bindingId);
        require(msg.sender == binding.adopter, NotAdopter());
        require(binding.state != BindingState.Terminated, InvalidState());

        binding.paramsLocator = locator;
        emit BindingParamsLocatorUpdated(bindingId, locator);
    }

    /// @inheritdoc IASFBindingRegistry
    function computeBindingId(address adopter, BindingInput calldata input) public view returns (bytes32) {
        bytes memory where = abi.encode(block.chainid, address(this), adopter, input.subjectKey, input.scopeKey);
        return keccak256(bytes.concat(where, abi.encode(input.specRegistry, input.specId, input.version, input.salt)));
    }

    /// @inheritdoc ERC165
    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return interfaceId == type(IASFBindingRegistry).interfaceId || super.supportsInterface(interfaceId);
    }

    function _listInterveners(bytes32 bindingId, Intervener[] calldata interveners) private {
        require(interveners.length <= MAX_INTERVENERS, TooManyInterveners());
        for (uint256 i; i < interveners.length; ++i) {
            address account = interveners[i].account;
            require(account != address(0), ZeroIntervener());
            require(account != msg.sender, DuplicateIntervener());
            require(_areRights(interveners[i].rights), InvalidRights());
            require(_listedRights(bindingId, account) == 0, DuplicateIntervener());
            _interveners[bindingId].push(interveners[i]);
        }
    }

    function _store(Binding storage binding, BindingInput calldata input) private {
        binding.adopter = msg.sender;
        binding.subjectKey = input.subjectKey;
        binding.scopeKey = input.scopeKey;
        binding.specRegistry = input.specRegistry;
        binding.specId = input.specId;
        binding.version = input.version;
        binding.contentHash = input.contentHash;
        binding.paramsHash = input.paramsHash;
        binding.paramsLocator = input.paramsLocator;
        binding.authorityRef = input.authorityRef;
        binding.enforcement = input.enforcement;
        binding.validFrom = input.validFrom;
        binding.validUntil = input.validUntil;
        binding.parentBindingId = input.parentBindingId;
        binding.createdAt = uint64(block.timestamp);
    }

    function _enter(
        bytes32 bindingId,
        BindingState current,
        uint8 restrictions,
        bytes32 responseRef,
        bytes32 reasonRef
    ) private {
        Binding storage binding = _bindings[bindingId];
        BindingState previous = binding.state;
        binding.state = current;
        binding.stateChangedAt = uint64(block.timestamp);
        emit BindingStateChanged(bindingId, previous, current, restrictions, responseRef, msg.sender, reasonRef);
    }

    /// @dev Merges the binding's fresh suspension into the caller's stop, which can only widen until it is lifted.
    function _recordStop(bytes32 bindingId) private {
        Binding storage binding = _bindings[bindingId];
        Stop storage stop = _stopOver(binding, msg.sender);
        if (stop.restrictions == 0) stop.since = uint64(block.timestamp);
        if (binding.responseRef != 0) stop.responseRef = binding.responseRef;
        stop.bindingId = bindingId;
        stop.restrictions |= binding.restrictions;
        emit StopRecorded(
            binding.adopter,
            binding.subjectKey,
            binding.specRegistry,
            binding.specId,
            msg.sender,
            bindingId,
            stop.restrictions,
            stop.responseRef
        );
    }

    function _lift(
        address adopter,
        bytes32 subjectKey,
        address specRegistry,
        bytes32 specId,
        address intervener,
        bytes32 reasonRef
    ) private {
        delete _stops[_stopKey(adopter, subjectKey, specRegistry, specId, intervener)];
        emit StopLifted(adopter, subjectKey, specRegistry, specId, intervener, msg.sender, reasonRef);
    }

    function _requirePinned(BindingInput calldata input) private view {
        require(_isSpecRegistry(input.specRegistry), SpecRegistryNotSupported());
        try IASFSpecificationRegistry(input.specRegistry).versionOf(input.specId, input.version) returns (
            IASFSpecificationRegistry.SpecificationVersion memory published
        ) {
            require(published.contentHash != 0 && published.contentHash == input.contentHash, ContentHashMismatch());
        } catch {
            revert UnknownVersion();
        }
    }

    function _depthUnderParent(BindingInput calldata input) private view returns (uint8) {
        Binding storage parent = _bindings[input.parentBindingId];
        require(parent.state == BindingState.Active, ParentNotActive());
        require(parent.specRegistry == input.specRegistry, ParentMismatch());
        require(parent.specId == input.specId && parent.version == input.version, ParentMismatch());
        if (parent.validUntil != 0) {
            require(input.validUntil != 0 && input.validUntil <= parent.validUntil, ParentWindowExceeded());
        }
        require(parent.depth < MAX_DEPTH, DepthExceeded());
        return parent.depth + 1;
    }

    function _requireRight(bytes32 bindingId, uint8 right) private view {
        require(rightsOf(bindingId, msg.sender) & right != 0, NotAuthorized());
    }

    function _speaksFor(address intervener) private view returns (bool) {
        return msg.sender == intervener || msg.sender == stopLifterOf[intervener];
    }
}
