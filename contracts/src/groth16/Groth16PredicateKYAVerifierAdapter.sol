// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IKYAVerifier} from "../erc8419/IKYAVerifier.sol";
import {Groth16Adapter} from "./Groth16Adapter.sol";
import {Groth16PredicateVerifier} from "./Groth16PredicateVerifier.sol";

/// @notice Admits level 1 on proof that a source of a committed set signed at least k completions within a window.
/// @dev The prover chooses k, the window and the challenge. A reader recomputes `claimDigestOf` the rule it wants.
contract Groth16PredicateKYAVerifierAdapter is Groth16Adapter {
    struct PredicatePub {
        bytes32 subjectKey;
        bytes32 nullifier;
        bytes32 challenge;
        uint64 t0;
        uint64 t1;
        uint16 k;
        bytes32 sourceSetRoot;
        uint64 epoch;
        uint8 result;
    }

    /// @notice The only source set accepted. With zero any is, and readers have to judge the assertion's anchor.
    bytes32 public immutable requiredSourceSetRoot;
    /// @notice The seconds that an assertion lasts, or zero for ever.
    uint64 public immutable validity;

    error SourceSetRootMismatch(bytes32 expected, bytes32 actual);
    error InvalidResult(uint8 result);
    error PredicateNotSatisfied();
    error EmptyWindow(uint64 t0, uint64 t1);
    /// @notice "At least none" is true of anyone.
    error ZeroThreshold();

    constructor(
        address groth16_,
        bytes32 requiredSourceSetRoot_,
        uint64 epochLength_,
        uint64 epochGrace_,
        uint64 validity_
    ) Groth16Adapter(groth16_, epochLength_, epochGrace_) {
        requiredSourceSetRoot = requiredSourceSetRoot_;
        validity = validity_;
    }

    /// @inheritdoc IKYAVerifier
    function verify(bytes32 schemeId, bytes32 admissionDomain, bytes memory publicInputs, bytes memory proof)
        external
        view
        returns (bool, bytes32, bytes32, uint8, bytes32, uint64, bytes32)
    {
        PredicatePub memory p = decode(publicInputs);
        if (!_holds(schemeId, admissionDomain, p, abi.decode(proof, (Proof)))) return (false, 0, 0, 0, 0, 0, 0);
        return (true, p.subjectKey, p.nullifier, 1, claimDigestOf(p), _expiry(), p.sourceSetRoot);
    }

    function decode(bytes memory publicInputs) public pure returns (PredicatePub memory p) {
        return abi.decode(publicInputs, (PredicatePub));
    }

    /// @notice The commitment to the rule that was proved.
    function claimDigestOf(PredicatePub memory p) public pure returns (bytes32) {
        return keccak256(abi.encode(p.challenge, p.t0, p.t1, p.k, p.sourceSetRoot));
    }

    /// @notice The circuit's public signals.
    function signals(bytes32 schemeId, bytes32 admissionDomain, PredicatePub memory p)
        public
        pure
        returns (uint256[17] memory input)
    {
        (input[0], input[1]) = _halves(p.nullifier);
        input[2] = p.result;
        (input[3], input[4]) = _halves(p.subjectKey);
        (input[5], input[6]) = _halves(p.challenge);
        (input[7], input[8], input[9]) = (p.t0, p.t1, p.k);
        (input[10], input[11]) = _halves(p.sourceSetRoot);
        (input[12], input[13]) = _halves(schemeId);
        input[14] = p.epoch;
        (input[15], input[16]) = _halves(admissionDomain);
    }

    function _holds(bytes32 schemeId, bytes32 admissionDomain, PredicatePub memory p, Proof memory proof)
        private
        view
        returns (bool)
    {
        if (requiredSourceSetRoot != 0 && p.sourceSetRoot != requiredSourceSetRoot) {
            revert SourceSetRootMismatch(requiredSourceSetRoot, p.sourceSetRoot);
        }
        if (p.result > 1) revert InvalidResult(p.result);
        if (p.result == 0) revert PredicateNotSatisfied();
        if (p.t1 < p.t0) revert EmptyWindow(p.t0, p.t1);
        if (p.k == 0) revert ZeroThreshold();
        _checkEpoch(p.epoch);

        uint256[17] memory input = signals(schemeId, admissionDomain, p);
        return Groth16PredicateVerifier(groth16).verifyProof(proof.a, proof.b, proof.c, input);
    }

    function _expiry() private view returns (uint64) {
        return validity == 0 ? 0 : uint64(block.timestamp) + validity;
    }
}
