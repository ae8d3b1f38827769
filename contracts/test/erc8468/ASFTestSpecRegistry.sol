// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IASFSpecificationRegistry} from "../../src/erc8468/IASFSpecificationRegistry.sol";

/// @title A specification registry that can stop answering
/// @notice It has every version of every specification, and a version's hash is its number.
contract ASFTestSpecRegistry {
    enum Answer {
        Declares,
        Denies,
        Reverts
    }

    Answer public answer;

    function setAnswer(Answer newAnswer) external {
        answer = newAnswer;
    }

    function supportsInterface(bytes4 interfaceId) external view returns (bool) {
        require(answer != Answer.Reverts, "ASFTestSpecRegistry: gone");
        return answer == Answer.Declares && interfaceId == type(IASFSpecificationRegistry).interfaceId;
    }

    function versionOf(
        bytes32,
        uint32 version
    ) external pure returns (IASFSpecificationRegistry.SpecificationVersion memory published) {
        published.contentHash = bytes32(uint256(version));
    }
}
