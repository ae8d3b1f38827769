// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ISwarmRegistry} from "../ISwarmRegistry.sol";
import {DecisionPoint} from "../SwarmTypes.sol";

/// @notice What each decision point is called, and which registry calls a vote on it may order.
library SwarmDecisionPoints {
    function question(DecisionPoint point) internal pure returns (bytes32) {
        string[16] memory names = [
            "activate",
            "abort",
            "suspend",
            "resume",
            "advance",
            "conclude",
            "dissolve",
            "succeed",
            "admit",
            "remove",
            "reinstate",
            "amend",
            "attach",
            "detach",
            "set-account",
            "represent"
        ];
        return keccak256(bytes(string.concat("sai.dp.", names[uint256(point)])));
    }

    /// @dev SUCCEED would make the adapter the successor's initiator, and REPRESENT is no registry call.
    function allows(DecisionPoint point, bytes4 selector) internal pure returns (bool) {
        if (selector == ISwarmRegistry.activate.selector) return point == DecisionPoint.ACTIVATE;
        if (selector == ISwarmRegistry.abort.selector) return point == DecisionPoint.ABORT;
        if (selector == ISwarmRegistry.suspend.selector) return point == DecisionPoint.SUSPEND;
        if (selector == ISwarmRegistry.resume.selector) return point == DecisionPoint.RESUME;
        if (selector == ISwarmRegistry.advance.selector) return point == DecisionPoint.ADVANCE;
        if (selector == ISwarmRegistry.conclude.selector) return point == DecisionPoint.CONCLUDE;
        if (selector == ISwarmRegistry.dissolve.selector) return point == DecisionPoint.DISSOLVE;
        if (selector == ISwarmRegistry.admit.selector) return point == DecisionPoint.ADMIT;
        if (selector == ISwarmRegistry.substitute.selector) return point == DecisionPoint.ADMIT;
        if (selector == ISwarmRegistry.suspendMember.selector) return point == DecisionPoint.REMOVE;
        if (selector == ISwarmRegistry.reinstate.selector) return point == DecisionPoint.REINSTATE;
        if (selector == ISwarmRegistry.amend.selector) return point == DecisionPoint.AMEND;
        if (selector == ISwarmRegistry.setCharterURI.selector) return point == DecisionPoint.AMEND;
        if (selector == ISwarmRegistry.attach.selector) return point == DecisionPoint.ATTACH;
        if (selector == ISwarmRegistry.detach.selector) return point == DecisionPoint.DETACH;
        if (selector == ISwarmRegistry.setAccount.selector) return point == DecisionPoint.SET_ACCOUNT;
        bool endsSeats = point == DecisionPoint.ADMIT || point == DecisionPoint.REMOVE;
        return endsSeats && selector == ISwarmRegistry.remove.selector;
    }
}
