// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {ADRFDocket} from "./ADRFDocket.sol";
import {IADRFDisputeRegistry} from "./IADRFDisputeRegistry.sol";

/// @title Everything that can be read from the ERC-8471 dispute registry
abstract contract ADRFViews is IADRFDisputeRegistry, ADRFDocket {
    /// @inheritdoc IADRFDisputeRegistry
    function policies() external view returns (address) {
        return address(_policies);
    }

    /// @inheritdoc IADRFDisputeRegistry
    function getBinding(bytes32 bindingId) external view returns (Binding memory) {
        return _bindings[bindingId].terms;
    }

    /// @inheritdoc IADRFDisputeRegistry
    function isAuthorizedEffect(bytes32 bindingId, bytes32 effectId) external view returns (bool) {
        return _bindings[bindingId].effects[effectId];
    }

    /// @inheritdoc IADRFDisputeRegistry
    function isExecutor(bytes32 bindingId, address account) external view returns (bool) {
        return _bindings[bindingId].executors[account];
    }

    /// @inheritdoc IADRFDisputeRegistry
    function isBeneficiary(bytes32 bindingId, address account) external view returns (bool) {
        return _bindings[bindingId].beneficiaries[account];
    }

    /// @inheritdoc IADRFDisputeRegistry
    function getCase(bytes32 caseId) external view returns (CaseHeader memory) {
        return _cases[caseId].header;
    }

    /// @inheritdoc IADRFDisputeRegistry
    function getClock(bytes32 caseId) external view returns (CaseClock memory) {
        return _cases[caseId].clock;
    }

    /// @inheritdoc IADRFDisputeRegistry
    function getSubQuestion(bytes32 caseId, uint32 subQuestion) external view returns (SubQuestion memory) {
        return _question(_cases[caseId], subQuestion);
    }

    /// @inheritdoc IADRFDisputeRegistry
    function getFinding(bytes32 caseId, uint32 subQuestion) external view returns (Finding memory) {
        return _cases[caseId].findings[subQuestion];
    }

    /// @inheritdoc IADRFDisputeRegistry
    function getRound(bytes32 caseId, uint32 round) external view returns (RoundRecord memory) {
        return _cases[caseId].rounds[round];
    }

    /// @inheritdoc IADRFDisputeRegistry
    function getRuling(bytes32 caseId) external view returns (Ruling memory ruling) {
        ruling = _cases[caseId].ruling;
        ruling.state = _cases[caseId].header.state;
    }

    /// @inheritdoc IADRFDisputeRegistry
    function getEnactment(bytes32 caseId, bytes32 effectId) external view returns (Enactment memory) {
        return _cases[caseId].enactments[effectId];
    }

    /// @inheritdoc IADRFDisputeRegistry
    function activeCaseOf(bytes32 exclusivityKey) external view returns (bytes32) {
        return _activeCases[exclusivityKey];
    }

    /// @inheritdoc IADRFDisputeRegistry
    function finalCaseOf(bytes32 exclusivityKey) external view returns (bytes32) {
        return _finalCases[exclusivityKey];
    }

    /// @inheritdoc IADRFDisputeRegistry
    function clock() external view returns (uint48) {
        return uint48(block.timestamp);
    }

    // solhint-disable-next-line func-name-mixedcase
    function CLOCK_MODE() external pure returns (string memory) {
        return "mode=timestamp";
    }

    /// @inheritdoc IADRFDisputeRegistry
    function exclusivityKeyOf(address source, bytes32 obligationRef, bytes32 proposition)
        external
        pure
        returns (bytes32)
    {
        return _exclusivityKey(source, obligationRef, proposition);
    }

    /// @inheritdoc IADRFDisputeRegistry
    function objectKeyOf(ObjectRef calldata object) external pure returns (bytes32) {
        return _objectKey(object);
    }

    /// @inheritdoc IADRFDisputeRegistry
    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(IADRFDisputeRegistry).interfaceId || interfaceId == type(IERC165).interfaceId;
    }
}
