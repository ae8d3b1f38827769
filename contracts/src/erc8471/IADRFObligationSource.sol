// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IADRFTypes} from "./IADRFTypes.sol";

/// @title A business contract whose obligations can be disputed under ERC-8471
interface IADRFObligationSource is IADRFTypes {
    /// @dev Declared here because the standard's interface id includes it.
    function supportsInterface(bytes4 interfaceId) external view returns (bool);

    /// @notice When an event happened, and under which obligation and norm.
    function eventInfo(ObjectRef calldata object, bytes32 eventRef) external view returns (EventInfo memory);

    function isParty(ObjectRef calldata object, bytes32 eventRef, address account) external view returns (bool);

    /// @notice Whether finding `proposition` to be `breachWhen` would show that the obligation was breached.
    function recognizesBreach(
        ObjectRef calldata object,
        bytes32 eventRef,
        uint8 obligationKind,
        bytes32 proposition,
        Value breachWhen
    ) external view returns (bool);
}
