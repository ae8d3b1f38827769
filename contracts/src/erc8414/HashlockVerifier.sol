// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {ITaskToken} from "./ITaskToken.sol";
import {ITaskVerifier} from "./ITaskVerifier.sol";

/// @title The `x-hashlock-v1` verifier
/// @notice Approves whoever knew the answer when they submitted. A submission's `resultHash` is the SHA-256 of the
/// answer followed by the fulfiller's 20 address bytes, and the proof is the answer itself.
/// @dev It never calls the task contract's setters, so a tender given to it keeps it for good.
contract HashlockVerifier is ITaskVerifier, ERC165 {
    /// @notice The SHA-256 of each tender's answer, by `key`.
    mapping(bytes32 key => bytes32 answerHash) public answerHashOf;

    event AnswerCommitted(address indexed taskContract, uint256 indexed tokenId, bytes32 answerHash);

    /// @notice The task's update authority fixes the answer, once.
    function commitAnswer(address taskContract, uint256 tokenId, bytes32 answerHash) external {
        bytes32 tender = key(taskContract, tokenId);
        require(answerHash != 0, "Hashlock: zero answer hash");
        require(msg.sender == ITaskToken(taskContract).updateAuthorityOf(tokenId), "Hashlock: not update authority");
        require(answerHashOf[tender] == 0, "Hashlock: answer already committed");

        answerHashOf[tender] = answerHash;
        emit AnswerCommitted(taskContract, tokenId, answerHash);
    }

    /// @inheritdoc ITaskVerifier
    function verifyFulfillment(
        address taskContract,
        uint256 tokenId,
        uint256 submissionId,
        address fulfiller,
        bytes32 resultHash,
        bytes calldata proof
    ) external view returns (bool) {
        // Unused, but named so that callers can pass arguments by name.
        submissionId;
        return sha256(proof) == answerHashOf[key(taskContract, tokenId)]
            && sha256(abi.encodePacked(proof, fulfiller)) == resultHash;
    }

    /// @inheritdoc ERC165
    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return interfaceId == type(ITaskVerifier).interfaceId || super.supportsInterface(interfaceId);
    }

    /// @notice A tender's index in `answerHashOf`.
    function key(address taskContract, uint256 tokenId) public pure returns (bytes32) {
        return keccak256(abi.encodePacked(taskContract, tokenId));
    }
}
