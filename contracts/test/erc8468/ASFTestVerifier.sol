// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ITaskTender} from "../../src/erc8414/ITaskTender.sol";
import {ITaskVerifier} from "../../src/erc8414/ITaskVerifier.sol";

/// @title An acceptance authority that passes for an ERC-8414 verifier, and can hand its tender on
contract ASFTestVerifier {
    function handOver(ITaskTender task, uint256 tokenId, address authority) external {
        task.setAcceptanceAuthority(tokenId, authority);
    }

    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(ITaskVerifier).interfaceId;
    }
}
