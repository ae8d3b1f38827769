// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC1271} from "@openzeppelin/contracts/interfaces/IERC1271.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {MessageHashUtils} from "@openzeppelin/contracts/utils/cryptography/MessageHashUtils.sol";
import {ACDFIssues} from "./ACDFIssues.sol";
import {IACDFRegistry} from "./IACDFRegistry.sol";

/// @title How an ERC-8436 body speaks: cast ballots, signed ballots, or its submitter's report
abstract contract ACDFVoting is ACDFIssues {
    struct BallotBox {
        BodyState state;
        mapping(address voter => bool) voted;
    }

    bytes32 private constant DOMAIN_TYPE =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
    bytes32 private constant BALLOT_TYPE =
        keccak256("Ballot(bytes32 issueId,uint32 round,uint32 body,address voter,bool approve)");

    mapping(bytes32 issueId => mapping(uint256 round => mapping(uint256 body => BallotBox))) private _boxes;

    /// @inheritdoc IACDFRegistry
    function castBallot(bytes32 issueId, uint32 round, uint32 body, bool approve) external {
        BodySpec memory spec = _sitting(issueId, round, body);
        require(spec.acceptance == Acceptance.ON_CHAIN_TALLY, "ACDF: body not on-chain tally");
        _count(issueId, round, body, spec, msg.sender, approve);
    }

    /// @inheritdoc IACDFRegistry
    function submitSignedBallots(
        bytes32 issueId,
        uint32 body,
        address[] calldata voters,
        bool[] calldata approves,
        bytes[] calldata signatures
    ) external {
        BodySpec memory spec = _sitting(issueId, _issues[issueId].roundCount, body);
        require(spec.acceptance == Acceptance.SIGNED_BALLOTS, "ACDF: body not signed ballots");
        require(
            voters.length > 0 && voters.length == approves.length && voters.length == signatures.length,
            "ACDF: batch shape"
        );
        for (uint256 i; i < voters.length; ++i) {
            _countSigned(issueId, body, spec, voters[i], approves[i], signatures[i]);
        }
    }

    /// @inheritdoc IACDFRegistry
    function submitBodyResult(bytes32 issueId, uint32 round, uint32 body, NodeStatus status) external {
        BodySpec memory spec = _sitting(issueId, round, body);
        BodyState storage state = _box(issueId, round, body).state;
        require(spec.kind == BodyKind.AUTHORIZED_SUBMITTER, "ACDF: body not submitter");
        require(_contains(spec.members, msg.sender), "ACDF: not the submitter");
        require(status != NodeStatus.Pending, "ACDF: status required");
        _requireWindow(issueId, round, spec);
        require(!state.submitted, "ACDF: already submitted");

        state.submitted = true;
        state.submitted_ = status;
        state.decidedAt = uint64(block.timestamp);

        emit BodyResultSubmitted(issueId, round, body, msg.sender, status);
    }

    /// @inheritdoc IACDFRegistry
    function getBodyState(bytes32 issueId, uint32 round, uint32 body) external view returns (BodyState memory) {
        return _box(issueId, round, body).state;
    }

    /// @inheritdoc IACDFRegistry
    function hasVoted(bytes32 issueId, uint32 round, uint32 body, address voter) external view returns (bool) {
        return _box(issueId, round, body).voted[voter];
    }

    /// @inheritdoc IACDFRegistry
    function ballotDigest(bytes32 issueId, uint32 round, uint32 body, address voter, bool approve)
        public
        view
        returns (bytes32)
    {
        return MessageHashUtils.toTypedDataHash(
            keccak256(abi.encode(DOMAIN_TYPE, keccak256("ACDF"), keccak256("1"), block.chainid, address(this))),
            keccak256(abi.encode(BALLOT_TYPE, issueId, round, body, voter, approve))
        );
    }

    function _box(bytes32 issueId, uint32 round, uint32 body) internal view returns (BallotBox storage) {
        return _boxes[issueId][round][body];
    }

    /// @dev The policy registry refuses an index that it does not know.
    function _bodySpec(bytes32 issueId, uint32 body) internal view returns (BodySpec memory) {
        return _policies.bodyOf(_issues[issueId].policyId, body);
    }

    function _closesAt(bytes32 issueId, uint32 round, BodySpec memory spec) internal view returns (uint256) {
        return uint256(_rounds[issueId][round].startedAt) + spec.window;
    }

    function _countSigned(
        bytes32 issueId,
        uint32 body,
        BodySpec memory spec,
        address voter,
        bool approve,
        bytes memory signature
    ) private {
        uint32 round = _issues[issueId].roundCount;
        require(_signed(voter, ballotDigest(issueId, round, body, voter, approve), signature), "ACDF: bad signature");
        _count(issueId, round, body, spec, voter, approve);
    }

    function _count(bytes32 issueId, uint32 round, uint32 body, BodySpec memory spec, address voter, bool approve)
        private
    {
        BallotBox storage box = _box(issueId, round, body);
        BodyState storage state = box.state;
        _requireWindow(issueId, round, spec);
        require(_contains(spec.members, voter), "ACDF: not a member");
        require(!box.voted[voter], "ACDF: already voted");
        require(state.decidedAt == 0, "ACDF: body decided");

        box.voted[voter] = true;
        bool decides = approve ? ++state.yes == spec.k : ++state.no > spec.members.length - spec.k;
        if (decides) state.decidedAt = uint64(block.timestamp);

        emit BallotCast(issueId, round, body, voter, approve, spec.acceptance == Acceptance.SIGNED_BALLOTS);
    }

    function _sitting(bytes32 issueId, uint32 round, uint32 body) private view returns (BodySpec memory) {
        require(_deciding(issueId).roundCount == round, "ACDF: round mismatch");
        return _bodySpec(issueId, body);
    }

    function _requireWindow(bytes32 issueId, uint32 round, BodySpec memory spec) private view {
        require(block.timestamp <= _closesAt(issueId, round, spec), "ACDF: body window closed");
    }

    /// @dev Stricter than OpenZeppelin's SignatureChecker, which lets an ERC-1271 answer run on past its first word.
    function _signed(address signer, bytes32 digest, bytes memory signature) private view returns (bool) {
        if (signer.code.length == 0) {
            (address recovered, ECDSA.RecoverError fault,) = ECDSA.tryRecover(digest, signature);
            return fault == ECDSA.RecoverError.NoError && recovered == signer;
        }
        (bool ok, bytes memory answer) =
            signer.staticcall(abi.encodeCall(IERC1271.isValidSignature, (digest, signature)));
        return ok && answer.length == 32 && bytes32(answer) == IERC1271.isValidSignature.selector;
    }
}
