// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {IADRFObligationSource} from "../../src/erc8471/IADRFObligationSource.sol";
import {ADRFTestActor} from "./ADRFTestActor.sol";

/// @title An obligation source that attests whatever it is told to
/// @notice It recognises two breaches, both of kind 1: "breach" found TRUE, and "duty" found FALSE.
contract ADRFTestSource is IADRFObligationSource, ADRFTestActor {
    mapping(address account => bool) private _parties;
    mapping(bytes32 eventRef => EventInfo) private _events;

    constructor(address[] memory parties) {
        for (uint256 i; i < parties.length; ++i) {
            _parties[parties[i]] = true;
        }
    }

    function attest(bytes32 eventRef, EventInfo calldata info) external {
        _events[eventRef] = info;
    }

    /// @inheritdoc IADRFObligationSource
    function eventInfo(ObjectRef calldata, bytes32 eventRef) external view returns (EventInfo memory) {
        return _events[eventRef];
    }

    /// @inheritdoc IADRFObligationSource
    function isParty(ObjectRef calldata, bytes32, address account) external view returns (bool) {
        return _parties[account];
    }

    /// @inheritdoc IADRFObligationSource
    function recognizesBreach(ObjectRef calldata, bytes32, uint8 obligationKind, bytes32 proposition, Value breachWhen)
        external
        pure
        returns (bool)
    {
        bytes32 recognized = breachWhen == Value.TRUE ? keccak256("breach") : keccak256("duty");
        return obligationKind == 1 && proposition == recognized;
    }

    /// @inheritdoc IADRFObligationSource
    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(IADRFObligationSource).interfaceId || interfaceId == type(IERC165).interfaceId;
    }
}
