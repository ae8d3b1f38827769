// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IKYAVerifier} from "../erc8419/IKYAVerifier.sol";
import {Groth16Adapter} from "./Groth16Adapter.sol";
import {Groth16Verifier} from "./Groth16Verifier.sol";

/// @notice Admits a level on proof that an issuer of a committed set signed it, without learning which issuer.
contract Groth16KYAVerifierAdapter is Groth16Adapter {
    struct CredentialPub {
        bytes32 subjectKey;
        bytes32 nullifier;
        uint8 level;
        bytes32 claimDigest;
        uint64 expiresAt;
        bytes32 issuerSetRoot;
        uint64 epoch;
    }

    /// @notice The only issuer set accepted. With zero any is, and readers have to judge the assertion's anchor.
    bytes32 public immutable requiredIssuerSetRoot;

    error IssuerSetRootMismatch(bytes32 expected, bytes32 actual);

    constructor(address groth16_, bytes32 requiredIssuerSetRoot_, uint64 epochLength_, uint64 epochGrace_)
        Groth16Adapter(groth16_, epochLength_, epochGrace_)
    {
        requiredIssuerSetRoot = requiredIssuerSetRoot_;
    }

    /// @inheritdoc IKYAVerifier
    function verify(bytes32 schemeId, bytes32 admissionDomain, bytes memory publicInputs, bytes memory proof)
        external
        view
        returns (bool, bytes32, bytes32, uint8, bytes32, uint64, bytes32)
    {
        CredentialPub memory p = abi.decode(publicInputs, (CredentialPub));
        if (!_holds(schemeId, admissionDomain, p, abi.decode(proof, (Proof)))) return (false, 0, 0, 0, 0, 0, 0);
        return (true, p.subjectKey, p.nullifier, p.level, p.claimDigest, p.expiresAt, p.issuerSetRoot);
    }

    function _holds(bytes32 schemeId, bytes32 admissionDomain, CredentialPub memory p, Proof memory proof)
        private
        view
        returns (bool)
    {
        if (requiredIssuerSetRoot != 0 && p.issuerSetRoot != requiredIssuerSetRoot) {
            revert IssuerSetRootMismatch(requiredIssuerSetRoot, p.issuerSetRoot);
        }
        _checkEpoch(p.epoch);

        uint256[15] memory input;
        (input[0], input[1]) = _halves(p.nullifier);
        (input[2], input[3]) = _halves(p.subjectKey);
        input[4] = p.level;
        (input[5], input[6]) = _halves(p.claimDigest);
        input[7] = p.expiresAt;
        (input[8], input[9]) = _halves(p.issuerSetRoot);
        (input[10], input[11]) = _halves(schemeId);
        input[12] = p.epoch;
        (input[13], input[14]) = _halves(admissionDomain);
        return Groth16Verifier(groth16).verifyProof(proof.a, proof.b, proof.c, input);
    }
}
