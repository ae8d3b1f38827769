// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {SUPPORT_EVIDENCED, SUPPORT_SIGNED} from "../ADRFConstants.sol";
import {IADRFEvidenceRule} from "../IADRFEvidenceRule.sol";

/// @title An evidence rule that finds what k members of a panel attest
contract AttestorQuorumRule is IADRFEvidenceRule {
    struct Panel {
        address[] attestors;
        uint32 k;
    }

    mapping(bytes32 panelId => Panel) private _panels;
    mapping(bytes32 caseId => mapping(uint32 subQuestion => mapping(address attestor => Value))) private _votes;

    event PanelRegistered(bytes32 indexed panelId, uint32 k, address[] attestors);
    event Attested(bytes32 indexed caseId, uint32 indexed subQuestion, address indexed attestor, Value value);

    error Rule_BadPanel();
    error Rule_NotAttestor(address account);
    error Rule_BadValue();

    /// @notice Stores a panel under its hash, which a policy then gives as `params`. A repeat changes nothing.
    function registerPanel(address[] calldata attestors, uint32 k) external returns (bytes32 panelId) {
        require(k > 0 && k <= attestors.length && !_contains(attestors, address(0)), Rule_BadPanel());
        panelId = keccak256(abi.encode(attestors, k));
        if (_panels[panelId].k != 0) return panelId;
        _panels[panelId] = Panel(attestors, k);
        emit PanelRegistered(panelId, k, attestors);
    }

    /// @notice A member of the panel gives its word on a sub-question, replacing any earlier one.
    function attest(bytes32 panelId, bytes32 caseId, uint32 subQuestion, Value value) external {
        require(value != Value.UNDETERMINED, Rule_BadValue());
        require(_contains(_panels[panelId].attestors, msg.sender), Rule_NotAttestor(msg.sender));
        _votes[caseId][subQuestion][msg.sender] = value;
        emit Attested(caseId, subQuestion, msg.sender, value);
    }

    /// @inheritdoc IADRFEvidenceRule
    /// @dev If both values have k votes, TRUE wins.
    function evaluate(bytes32 caseId, uint32 subQuestion, bytes32, bytes32 params, bytes calldata)
        external
        view
        returns (Value value, bytes32 resultHash, uint8 supportKinds)
    {
        uint32 k = _panels[params].k;
        if (k == 0) return (Value.UNDETERMINED, 0, 0);
        uint32 yes = _count(params, caseId, subQuestion, Value.TRUE);
        uint32 no = _count(params, caseId, subQuestion, Value.FALSE);
        if (yes >= k) value = Value.TRUE;
        else if (no >= k) value = Value.FALSE;
        resultHash = keccak256(abi.encode(params, caseId, subQuestion, yes, no));
        supportKinds = SUPPORT_SIGNED | SUPPORT_EVIDENCED;
    }

    function panelOf(bytes32 panelId) external view returns (address[] memory attestors, uint32 k) {
        return (_panels[panelId].attestors, _panels[panelId].k);
    }

    /// @inheritdoc IADRFEvidenceRule
    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(IADRFEvidenceRule).interfaceId || interfaceId == type(IERC165).interfaceId;
    }

    function _count(bytes32 panelId, bytes32 caseId, uint32 subQuestion, Value value) private view returns (uint32 n) {
        address[] storage attestors = _panels[panelId].attestors;
        for (uint256 i; i < attestors.length; ++i) {
            if (_votes[caseId][subQuestion][attestors[i]] == value) ++n;
        }
    }

    function _contains(address[] memory accounts, address account) private pure returns (bool) {
        for (uint256 i; i < accounts.length; ++i) {
            if (accounts[i] == account) return true;
        }
        return false;
    }
}
