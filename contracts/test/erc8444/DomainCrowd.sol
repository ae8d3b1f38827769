// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IARDOnchainRegistry} from "../../src/erc8444/IARDOnchainRegistry.sol";
import {DomainClaimant} from "./DomainClaimant.sol";

/// @title Many claimants of one domain, in one transaction
contract DomainCrowd {
    constructor(IARDOnchainRegistry registry, string memory domain, uint256 size) {
        for (uint256 i; i < size; ++i) {
            new DomainClaimant(registry, domain);
        }
    }
}
