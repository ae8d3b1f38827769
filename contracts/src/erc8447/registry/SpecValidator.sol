// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ISwarmErrors as Errors} from "../ISwarmErrors.sol";
import {
    Activation,
    Admission,
    Authority,
    AuthorityKind,
    Boundary,
    DecisionPoint,
    INITIATOR_ROLE,
    ObjectiveInput,
    ObjectiveKind,
    PhaseSpec,
    RoleSpec,
    SwarmSpec
} from "../SwarmTypes.sol";
import {SwarmStore} from "./SwarmStorage.sol";
import {SwarmTerms} from "./SwarmTerms.sol";

/// @notice Refuses a spec that is malformed, or under which a swarm could be stuck for good.
library SpecValidator {
    uint256 private constant MAX_ROLES = 32;
    uint256 private constant MAX_PHASES = 32;
    /// @dev Any timestamp plus such a duration still fits 64 bits.
    uint64 private constant MAX_DURATION = type(uint64).max >> 1;

    function validate(SwarmStore storage store, SwarmSpec calldata spec, ObjectiveInput calldata objective)
        external
        view
    {
        _roles(spec.roles);
        _phases(store, spec.phases);
        _authorities(spec);
        _liveness(spec);
        _durations(spec);
        _objective(spec, objective);
    }

    function _roles(RoleSpec[] calldata roles) private view {
        require(roles.length != 0 && roles.length <= MAX_ROLES, Errors.SAI_RolesOutOfRange());
        for (uint256 i = 0; i < roles.length; ++i) {
            RoleSpec calldata role = roles[i];
            require(role.roleId != 0, Errors.SAI_ZeroRole());
            require(!_contains(roles[:i], role.roleId), Errors.SAI_DuplicateRole());
            require(role.max == 0 || role.max >= role.min, Errors.SAI_RoleBounds());
            require(
                role.eligibility == address(0) || role.eligibility.code.length != 0, Errors.SAI_ModuleNotContract()
            );
            require(role.roleId != INITIATOR_ROLE || role.min == 0, Errors.SAI_InitiatorRoleMin());
        }
    }

    function _phases(SwarmStore storage store, PhaseSpec[] calldata phases) private view {
        require(phases.length != 0 && phases.length <= MAX_PHASES, Errors.SAI_PhasesOutOfRange());
        require(phases[0].admission == Admission.RECRUIT, Errors.SAI_Phase0MustRecruit());
        for (uint256 i = 0; i < phases.length; ++i) {
            PhaseSpec calldata phase = phases[i];
            require(store.terms[SwarmTerms.PAYOFF][phase.payoff].exists, Errors.SAI_UnknownTerm());
            require(store.terms[SwarmTerms.TOPOLOGY][phase.topology].exists, Errors.SAI_UnknownTerm());
            require(store.terms[SwarmTerms.COORDINATION][phase.coordination].exists, Errors.SAI_UnknownTerm());
            _duration(phase.inputWindow);
        }
    }

    function _authorities(SwarmSpec calldata spec) private pure {
        require(spec.authorities.length == uint256(type(DecisionPoint).max) + 1, Errors.SAI_AuthoritiesLength());
        for (uint256 i = 0; i < spec.authorities.length; ++i) {
            Authority calldata authority = spec.authorities[i];
            bool byAddress = authority.kind == AuthorityKind.ADDRESS;
            bool byRole = authority.kind == AuthorityKind.ROLE;
            require(byAddress == (authority.target != address(0)), Errors.SAI_AuthorityShape());
            require(byRole == (authority.roleId != 0), Errors.SAI_AuthorityShape());
            if (byRole) {
                require(authority.roleId != INITIATOR_ROLE, Errors.SAI_InitiatorRoleAuthority());
                require(_contains(spec.roles, authority.roleId), Errors.SAI_UnknownRoleAuthority());
            }
        }
    }

    function _liveness(SwarmSpec calldata spec) private pure {
        require(spec.minMembers != 0, Errors.SAI_MinMembers());
        require(spec.maxMembers == 0 || spec.maxMembers >= spec.minMembers, Errors.SAI_MaxMembers());
        require(
            spec.activation == Activation.ROSTER_MET || _isHeld(spec, DecisionPoint.ACTIVATE),
            Errors.SAI_ActivationAuthority()
        );
        require(spec.recruitmentWindow != 0, Errors.SAI_RecruitmentWindow());
        require(spec.maxDuration != 0 || spec.inactivityTimeout != 0, Errors.SAI_NoLivenessFallback());
        require(spec.phases.length == 1 || _isHeld(spec, DecisionPoint.ADVANCE), Errors.SAI_AdvanceAuthority());

        // A later RECRUIT phase starts without members, so no member can be the one who admits to it.
        AuthorityKind admitter = spec.authorities[uint256(DecisionPoint.ADMIT)].kind;
        if (admitter == AuthorityKind.ADDRESS || admitter == AuthorityKind.INITIATOR) return;
        for (uint256 i = 1; i < spec.phases.length; ++i) {
            PhaseSpec calldata phase = spec.phases[i];
            require(
                phase.admission != Admission.RECRUIT || phase.boundary != Boundary.GATED, Errors.SAI_RecruitAdmitter()
            );
        }
    }

    function _durations(SwarmSpec calldata spec) private pure {
        _duration(spec.recruitmentWindow);
        _duration(spec.maxDuration);
        _duration(spec.inactivityTimeout);
        _duration(spec.ineligibleGrace);
        _duration(spec.settlementWindow);
        _duration(spec.amendmentExitWindow);
    }

    function _objective(SwarmSpec calldata spec, ObjectiveInput calldata objective) private pure {
        require(objective.objectiveHash != 0, Errors.SAI_ZeroObjective());
        require(
            (objective.kind == ObjectiveKind.MILESTONED) == (objective.milestoneCount != 0), Errors.SAI_MilestoneCount()
        );
        require(
            _isHeld(spec, DecisionPoint.CONCLUDE) || objective.acceptanceAuthority != address(0),
            Errors.SAI_NoConclusionPath()
        );
    }

    function _duration(uint64 duration) private pure {
        require(duration <= MAX_DURATION, Errors.SAI_DurationTooLong());
    }

    function _isHeld(SwarmSpec calldata spec, DecisionPoint point) private pure returns (bool) {
        return spec.authorities[uint256(point)].kind != AuthorityKind.NONE;
    }

    function _contains(RoleSpec[] calldata roles, bytes32 roleId) private pure returns (bool) {
        for (uint256 i = 0; i < roles.length; ++i) {
            if (roles[i].roleId == roleId) return true;
        }
        return false;
    }
}
