// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IKYARegistry} from "../../erc8419/IKYARegistry.sol";
import {ACCOUNT_SUBJECT, Subject} from "../../erc8419/KYATypes.sol";
import {IEligibility} from "../IEligibility.sol";

/// @notice Passes an account that holds an ERC-8419 level from one of a fixed list of issuers.
contract AssertionLevelEligibility is IEligibility {
    bytes32 public constant SUBJECT_ACCOUNT = ACCOUNT_SUBJECT;

    IKYARegistry public immutable assertions;
    bytes32 public immutable schemeId;
    uint8 public immutable minLevel;

    address[] private _issuers;

    constructor(address assertions_, bytes32 schemeId_, uint8 minLevel_, address[] memory issuers_) {
        require(assertions_ != address(0) && schemeId_ != 0, "AssertionLevel: zero");
        require(minLevel_ != 0 && issuers_.length != 0, "AssertionLevel: threshold");
        assertions = IKYARegistry(assertions_);
        schemeId = schemeId_;
        minLevel = minLevel_;
        _issuers = issuers_;
    }

    /// @inheritdoc IEligibility
    function isEligible(bytes32, bytes32, address account) external view returns (bool) {
        Subject memory subject = Subject(ACCOUNT_SUBJECT, abi.encode(block.chainid, account));
        return assertions.check(subject, schemeId, minLevel, _issuers);
    }

    function issuers() external view returns (address[] memory) {
        return _issuers;
    }
}
