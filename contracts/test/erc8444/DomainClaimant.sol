// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IARDOnchainRegistry} from "../../src/erc8444/IARDOnchainRegistry.sol";

/// @title A throwaway address that claims one domain as it is created
contract DomainClaimant {
    constructor(IARDOnchainRegistry registry, string memory domain) {
        registry.claimDomain(domain);
    }
}
