// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ASFBindingRecords} from "./ASFBindingRecords.sol";
import {IASFBindingRegistry} from "./IASFBindingRegistry.sol";
import {RESUME} from "./IASFTypes.sol";

/// @title How the binding registry answers a consumer
abstract contract ASFBindingChecks is ASFBindingRecords {
    /// @inheritdoc IASFBindingRegistry
    function checkBinding(
        bytes32 bindingId,
        Clause calldata clause
    ) external view returns (Verdict verdict, Reason reason, uint8 restrictions) {
        _validateClause(clause);

        (reason, restrictions) = _evaluate(bindingId, clause);
        if (reason == Reason.None) verdict = Verdict.Satisfied;
        else if (reason != Reason.SpecRegistryUnavailable) verdict = Verdict.NotSatisfied;
    }

    /// @inheritdoc IASFBindingRegistry
    function check(
        RequirementSet calldata requirement,
        bytes32[] calldata bindingIds
    ) external view returns (Verdict verdict, Reason[] memory reasons, uint8[] memory restrictions) {
        uint256 needed = _validate(requirement);
        require(bindingIds.length == requirement.clauses.length, LengthMismatch());

        reasons = new Reason[](bindingIds.length);
        restrictions = new uint8[](bindingIds.length);
        for (uint256 i; i < bindingIds.length; ++i) {
            (reasons[i], restrictions[i]) = _evaluate(bindingIds[i], requirement.clauses[i]);
        }
        verdict = _combine(reasons, needed);
    }

    /// @inheritdoc IASFBindingRegistry
    function requirementId(RequirementSet calldata requirement) external pure returns (bytes32) {
        _validate(requirement);
        return keccak256(abi.encode(requirement));
    }

    /// @dev The order of these tests is the standard's: the first that fails is the reason.
    function _evaluate(bytes32 bindingId, Clause calldata clause) private view returns (Reason, uint8) {
        Binding storage binding = _bindings[bindingId];
        if (binding.state == BindingState.None) return (Reason.NoBinding, 0);
        if (binding.state == BindingState.Terminated) return (Reason.Terminated, 0);

        (bool chainInForce, uint8 chainRestrictions) = _walkChain(bindingId);
        if (binding.state == BindingState.Suspended) return (Reason.Suspended, chainRestrictions);
        if (block.timestamp < binding.validFrom) return (Reason.NotYetValid, 0);
        if (_expired(binding)) return (Reason.Expired, 0);

        Reason mismatch = _mismatch(binding, clause);
        if (mismatch != Reason.None) return (mismatch, 0);
        if (!_intervenersMatch(bindingId, clause.interveners)) return (Reason.IntervenerMismatch, 0);

        uint8 stopped = _stoppedBy(binding, clause.interveners);
        if (stopped != 0) return (Reason.StoppedByIntervener, stopped);
        if (!chainInForce) return (Reason.ParentNotSatisfied, chainRestrictions);
        if (!_isSpecRegistry(binding.specRegistry)) return (Reason.SpecRegistryUnavailable, 0);
        return (Reason.None, 0);
    }

    /// @dev Covers a binding and its ancestors. A dead link leaves no restrictions, as then nothing is allowed at all.
    function _walkChain(bytes32 bindingId) private view returns (bool inForce, uint8 restrictions) {
        while (bindingId != 0) {
            Binding storage link = _bindings[bindingId];
            if (link.state == BindingState.Terminated) return (false, 0);
            if (block.timestamp < link.validFrom || _expired(link)) return (false, 0);
            restrictions |= link.restrictions;
            bindingId = link.parentBindingId;
        }
        inForce = restrictions == 0;
    }

    function _expired(Binding storage binding) private view returns (bool) {
        return binding.validUntil != 0 && block.timestamp >= binding.validUntil;
    }

    function _mismatch(Binding storage binding, Clause calldata clause) private view returns (Reason) {
        if (binding.specRegistry != clause.specRegistry || binding.specId != clause.specId) return Reason.SpecMismatch;
        if (!_accepts(clause.versions, binding.version)) return Reason.VersionMismatch;
        if (clause.adopter != address(0) && clause.adopter != binding.adopter) return Reason.AdopterMismatch;
        if (clause.subjectKey != 0 && clause.subjectKey != binding.subjectKey) return Reason.SubjectMismatch;
        if (clause.scopeKey != 0 && clause.scopeKey != binding.scopeKey) return Reason.ScopeMismatch;
        if (clause.enforcement & ~binding.enforcement != 0) return Reason.EnforcementMismatch;
        return Reason.None;
    }

    function _intervenersMatch(bytes32 bindingId, Intervener[] calldata required) private view returns (bool) {
        if (required.length == 0) return true;
        for (uint256 i; i < required.length; ++i) {
            if (required[i].rights & ~_listedRights(bindingId, required[i].account) != 0) return false;
        }
        // Otherwise the adopter could list a second key of its own to undo what the required interveners do.
        Intervener[] storage listed = _interveners[bindingId];
        for (uint256 i; i < listed.length; ++i) {
            if (listed[i].rights & RESUME != 0 && !_names(required, listed[i].account)) return false;
        }
        return true;
    }

    function _stoppedBy(Binding storage binding, Intervener[] calldata named) private view returns (uint8 stopped) {
        for (uint256 i; i < named.length; ++i) {
            stopped |= _stopOver(binding, named[i].account).restrictions;
        }
    }

    function _combine(Reason[] memory reasons, uint256 needed) private pure returns (Verdict) {
        uint256 satisfied;
        uint256 unknown;
        for (uint256 i; i < reasons.length; ++i) {
            if (reasons[i] == Reason.None) ++satisfied;
            if (reasons[i] == Reason.SpecRegistryUnavailable) ++unknown;
        }
        if (satisfied >= needed) return Verdict.Satisfied;
        return satisfied + unknown >= needed ? Verdict.Unknown : Verdict.NotSatisfied;
    }

    /// @return needed How many clauses must hold.
    function _validate(RequirementSet calldata requirement) private pure returns (uint256 needed) {
        uint256 clauses = requirement.clauses.length;
        if (requirement.combinator == Combinator.KOf) {
            needed = requirement.k;
        } else {
            require(requirement.k == 0, InvalidRequirement());
            needed = requirement.combinator == Combinator.All ? clauses : 1;
        }
        require(needed != 0 && needed <= clauses, InvalidRequirement());
        for (uint256 i; i < clauses; ++i) {
            _validateClause(requirement.clauses[i]);
        }
    }

    function _validateClause(Clause calldata clause) private pure {
        require(clause.specRegistry != address(0) && clause.specId != 0, InvalidRequirement());
        for (uint256 i; i < clause.interveners.length; ++i) {
            Intervener calldata intervener = clause.interveners[i];
            require(intervener.account != address(0) && _areRights(intervener.rights), InvalidRequirement());
        }
    }

    function _accepts(uint32[] calldata versions, uint32 version) private pure returns (bool) {
        for (uint256 i; i < versions.length; ++i) {
            if (versions[i] == version) return true;
        }
        return versions.length == 0;
    }

    function _names(Intervener[] calldata interveners, address account) private pure returns (bool) {
        for (uint256 i; i < interveners.length; ++i) {
            if (interveners[i].account == account) return true;
        }
        return false;
    }
}
