// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {LowLevelCall} from "@openzeppelin/contracts/utils/LowLevelCall.sol";
import {IEligibility} from "../IEligibility.sol";
import {ISwarmErrors as Errors} from "../ISwarmErrors.sol";
import {SwarmRules} from "./SwarmRules.sol";
import {SwarmRecord} from "./SwarmStorage.sol";

/// @notice Asks a role's eligibility module, which is anyone's code.
library SwarmEligibility {
    /// @dev A role without a module takes anyone.
    function requireEligible(SwarmRecord storage record, bytes32 roleId, address account) internal view {
        if (SwarmRules.role(record, roleId).eligibility == address(0)) return;
        (, bool eligible) = ask(record, roleId, account);
        require(eligible, Errors.SAI_Ineligible());
    }

    /// @return evaluated Whether the module gave a clear answer.
    function ask(SwarmRecord storage record, bytes32 roleId, address account)
        internal
        view
        returns (bool evaluated, bool eligible)
    {
        address module = SwarmRules.role(record, roleId).eligibility;
        require(module != address(0), Errors.SAI_NoModule());

        bytes memory question = abi.encodeCall(IEligibility.isEligible, (record.id, roleId, account));
        uint256 gasBefore = gasleft();
        (bool ok, bytes32 answer,) = LowLevelCall.staticcallReturn64Bytes(module, question);
        if (!ok || LowLevelCall.returnDataSize() != 32 || uint256(answer) > 1) return (false, false);
        eligible = answer != 0;
        // A module that turns a failed inner call into "no" could otherwise be starved into refusing anyone.
        evaluated = eligible || gasleft() >= gasBefore / 8;
    }
}
