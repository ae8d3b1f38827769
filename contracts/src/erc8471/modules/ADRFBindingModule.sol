// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC165Checker} from "@openzeppelin/contracts/utils/introspection/ERC165Checker.sol";
import {ADRFDocket} from "../ADRFDocket.sol";
import {IADRFObligationSource} from "../IADRFObligationSource.sol";
import {ADRFModule} from "./ADRFModule.sol";

/// @title How a source submits to a policy, and stops doing so
contract ADRFBindingModule is ADRFModule {
    using ERC165Checker for address;

    constructor(address policyRegistry) ADRFDocket(policyRegistry) {}

    function bind(BindingInput calldata input) external onlyRouted returns (bytes32 bindingId) {
        _validate(input);

        bindingId = _nextId();
        BindingFile storage binding = _bindings[bindingId];
        binding.terms = Binding({
            source: msg.sender,
            policyId: input.policyId,
            scopeKey: input.scopeKey,
            mode: input.mode,
            openChallenge: input.openChallenge,
            hasBeneficiaries: input.beneficiaries.length > 0,
            downgradeOnClock: input.downgradeOnClock,
            revoked: false,
            validUntil: input.validUntil,
            createdAt: uint64(block.timestamp),
            termsHash: input.termsHash
        });
        for (uint256 i; i < input.authorizedEffects.length; ++i) {
            (bool declared,) = _policies.effectCategory(input.policyId, input.authorizedEffects[i]);
            require(declared, ADRF_InvalidBinding("effect not declared by policy"));
            binding.effects[input.authorizedEffects[i]] = true;
        }
        binding.executors[msg.sender] = true;
        for (uint256 i; i < input.executors.length; ++i) {
            require(input.executors[i] != address(0), ADRF_InvalidBinding("zero executor"));
            binding.executors[input.executors[i]] = true;
        }
        for (uint256 i; i < input.beneficiaries.length; ++i) {
            require(input.beneficiaries[i] != address(0), ADRF_InvalidBinding("zero beneficiary"));
            binding.beneficiaries[input.beneficiaries[i]] = true;
        }

        emit BindingRegistered(bindingId, msg.sender, input.policyId, input.mode, input.scopeKey);
    }

    function revokeBinding(bytes32 bindingId) external onlyRouted {
        Binding storage terms = _bindings[bindingId].terms;
        require(terms.source != address(0), ADRF_UnknownBinding(bindingId));
        require(terms.source == msg.sender, ADRF_NotSource(bindingId));
        terms.revoked = true;
        emit BindingRevoked(bindingId, msg.sender);
    }

    function _validate(BindingInput calldata input) private view {
        require(_policies.policyExists(input.policyId), ADRF_UnknownPolicy(input.policyId));
        require(
            msg.sender.supportsERC165InterfaceUnchecked(type(IADRFObligationSource).interfaceId),
            ADRF_InvalidBinding("source interface")
        );
        (,,,,, StandingMode standing,,,) = _policies.policyHeader(input.policyId);
        if (input.openChallenge) {
            require(standing == StandingMode.OPEN, ADRF_InvalidBinding("open challenge not allowed by policy"));
        }
        if (input.beneficiaries.length > 0) {
            require(standing != StandingMode.PARTIES, ADRF_InvalidBinding("beneficiaries not allowed by policy"));
        }
        if (input.mode == AcceptanceMode.POST_DISPUTE) {
            uint64 window = _policies.trackOf(input.policyId).acceptanceWindow;
            require(window > 0, ADRF_InvalidBinding("policy has no acceptance window"));
        }
        require(
            input.validUntil == 0 || input.validUntil > block.timestamp, ADRF_InvalidBinding("validUntil in the past")
        );
    }
}
