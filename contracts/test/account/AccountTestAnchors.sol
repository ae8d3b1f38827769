// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IAIDRegistry} from "../../src/erc8434/IAIDRegistry.sol";

/// @title An ERC-8434 registry whose anchors are in whatever state a test puts them
contract AccountTestAnchors {
    mapping(address anchor => IAIDRegistry.State) public state;

    function setState(address anchor, IAIDRegistry.State newState) external {
        state[anchor] = newState;
    }
}
