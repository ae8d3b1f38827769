// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Address} from "@openzeppelin/contracts/utils/Address.sol";
import {ReentrancyGuardTransient} from "@openzeppelin/contracts/utils/ReentrancyGuardTransient.sol";
import {ADRFDocket} from "./ADRFDocket.sol";
import {ADRFViews} from "./ADRFViews.sol";
import {IADRFDisputeRegistry} from "./IADRFDisputeRegistry.sol";
import {ADRFModule} from "./modules/ADRFModule.sol";

/// @title The ERC-8471 dispute registry
/// @dev It answers reads itself, and hands each change to one of six modules, which are fixed at deployment.
contract ADRFDisputeRegistry is ADRFViews, ReentrancyGuardTransient {
    address public immutable bindingModule;
    address public immutable filingModule;
    address public immutable resolutionModule;
    address public immutable decisionModule;
    address public immutable recordModule;
    address public immutable outcomeModule;

    error ADRF_InvalidModule(address module);
    error ADRF_UnknownFunction(bytes4 selector);

    constructor(
        address policyRegistry,
        address binding,
        address filing,
        address resolution,
        address decision,
        address record,
        address outcome
    ) ADRFDocket(policyRegistry) {
        bindingModule = _builtFor(policyRegistry, binding);
        filingModule = _builtFor(policyRegistry, filing);
        resolutionModule = _builtFor(policyRegistry, resolution);
        decisionModule = _builtFor(policyRegistry, decision);
        recordModule = _builtFor(policyRegistry, record);
        outcomeModule = _builtFor(policyRegistry, outcome);
    }

    // solhint-disable-next-line payable-fallback
    fallback() external {
        revert ADRF_UnknownFunction(msg.sig);
    }

    /// @inheritdoc IADRFDisputeRegistry
    function bind(BindingInput calldata input) external returns (bytes32 bindingId) {
        return bytes32(_route(abi.encodeCall(this.bind, (input))));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function revokeBinding(bytes32 bindingId) external {
        _route(abi.encodeCall(this.revokeBinding, (bindingId)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function file(bytes32 bindingId, ClaimInput calldata claim) external returns (bytes32 caseId) {
        return bytes32(_route(abi.encodeCall(this.file, (bindingId, claim))));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function fileAdvisory(bytes32 policyId, ClaimInput calldata claim, uint64 eventAt, uint64 normDeclaredAt)
        external
        returns (bytes32 caseId)
    {
        return bytes32(_route(abi.encodeCall(this.fileAdvisory, (policyId, claim, eventAt, normDeclaredAt))));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function accept(bytes32 caseId) external {
        _route(abi.encodeCall(this.accept, (caseId)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function expireAcceptance(bytes32 caseId) external {
        _route(abi.encodeCall(this.expireAcceptance, (caseId)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function withdraw(bytes32 caseId) external {
        _route(abi.encodeCall(this.withdraw, (caseId)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function submitEvidence(bytes32 caseId, uint32 subQuestion, bytes32 commitment, string calldata uri) external {
        _route(abi.encodeCall(this.submitEvidence, (caseId, subQuestion, commitment, uri)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function answer(bytes32 caseId) external {
        _route(abi.encodeCall(this.answer, (caseId)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function applySilence(bytes32 caseId) external {
        _route(abi.encodeCall(this.applySilence, (caseId)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function resolveFormal(bytes32 caseId, uint32 subQuestion, bytes calldata inputs) external {
        _route(abi.encodeCall(this.resolveFormal, (caseId, subQuestion, inputs)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function resolveEvidenced(bytes32 caseId, uint32 subQuestion, bytes calldata bundle) external {
        _route(abi.encodeCall(this.resolveEvidenced, (caseId, subQuestion, bundle)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function openJudgment(bytes32 caseId, uint32 subQuestion) external {
        _route(abi.encodeCall(this.openJudgment, (caseId, subQuestion)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function recordJudgedFinding(
        bytes32 caseId,
        uint32 subQuestion,
        Value value,
        bytes32 resultHash,
        JudgmentSource calldata source
    ) external {
        _route(abi.encodeCall(this.recordJudgedFinding, (caseId, subQuestion, value, resultHash, source)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function decide(bytes32 caseId) external {
        _route(abi.encodeCall(this.decide, (caseId)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function expireDecision(bytes32 caseId) external {
        _route(abi.encodeCall(this.expireDecision, (caseId)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function requestReview(bytes32 caseId, uint8 reviewType, uint32[] calldata subQuestions) external {
        _route(abi.encodeCall(this.requestReview, (caseId, reviewType, subQuestions)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function finalize(bytes32 caseId) external {
        _route(abi.encodeCall(this.finalize, (caseId)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function enforceDeadline(bytes32 caseId) external {
        _route(abi.encodeCall(this.enforceDeadline, (caseId)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function reportEnactment(bytes32 caseId, bytes32 effectId, EnactmentStatus status, bytes32 ref) external {
        _route(abi.encodeCall(this.reportEnactment, (caseId, effectId, status, ref)));
    }

    /// @inheritdoc IADRFDisputeRegistry
    function reportLead(ObjectRef calldata object, bytes32 commitment, string calldata uri) external {
        _route(abi.encodeCall(this.reportLead, (object, commitment, uri)));
    }

    /// @notice The module that runs a function; zero for a view or an unknown selector.
    function moduleOf(bytes4 selector) public view returns (address) {
        if (selector == this.bind.selector || selector == this.revokeBinding.selector) return bindingModule;
        if (
            selector == this.file.selector || selector == this.fileAdvisory.selector || selector == this.accept.selector
                || selector == this.expireAcceptance.selector || selector == this.withdraw.selector
        ) return filingModule;
        if (
            selector == this.resolveFormal.selector || selector == this.resolveEvidenced.selector
                || selector == this.openJudgment.selector || selector == this.recordJudgedFinding.selector
        ) return resolutionModule;
        if (
            selector == this.answer.selector || selector == this.applySilence.selector
                || selector == this.decide.selector || selector == this.expireDecision.selector
                || selector == this.requestReview.selector
        ) return decisionModule;
        if (selector == this.submitEvidence.selector || selector == this.reportLead.selector) return recordModule;
        if (
            selector == this.finalize.selector || selector == this.enforceDeadline.selector
                || selector == this.reportEnactment.selector
        ) return outcomeModule;
        return address(0);
    }

    /// @dev The lock keeps a method from changing a case while the registry is waiting for its answer.
    function _route(bytes memory data) private nonReentrant returns (bytes memory) {
        return Address.functionDelegateCall(moduleOf(bytes4(data)), data);
    }

    function _builtFor(address policyRegistry, address module) private view returns (address) {
        require(module.code.length > 0 && ADRFModule(module).policies() == policyRegistry, ADRF_InvalidModule(module));
        return module;
    }
}
