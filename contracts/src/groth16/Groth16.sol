// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @notice The Groth16 check over BN254, for a verifying key fixed at deployment.
/// @dev Points are as EIP-196 and EIP-197 read them: in G2 the imaginary part of a coordinate comes first.
abstract contract Groth16 {
    struct VerifyingKey {
        uint256[2] alpha;
        uint256[2][2] beta;
        uint256[2][2] gamma;
        uint256[2][2] delta;
        /// A constant point, then one for each public signal.
        uint256[2][] ic;
    }

    uint256 private constant BASE_FIELD = 0x30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47;
    uint256 private constant SCALAR_FIELD = 0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001;

    address private constant EC_ADD = address(6);
    address private constant EC_MUL = address(7);
    address private constant EC_PAIRING = address(8);

    VerifyingKey private _key;

    /// @notice The key was made for a circuit with another number of public signals.
    error WrongKeyLength(uint256 expected, uint256 actual);

    constructor(VerifyingKey memory key, uint256 signalCount) {
        if (key.ic.length != signalCount + 1) revert WrongKeyLength(signalCount + 1, key.ic.length);
        _key = key;
    }

    /// @notice The key, so that a relying party can compare it with the set-up it trusts.
    function verifyingKey() external view returns (VerifyingKey memory) {
        return _key;
    }

    /// @dev False for a proof that does not hold, and for one whose points or signals are out of range.
    function _verify(uint256[2] calldata a, uint256[2][2] calldata b, uint256[2] calldata c, uint256[] memory signals)
        internal
        view
        returns (bool)
    {
        bool ok;
        bytes memory sum = abi.encode(_key.ic[0]);
        for (uint256 i = 0; i < signals.length; ++i) {
            // The precompile would reduce a larger signal, and one proof would then serve several statements.
            if (signals[i] >= SCALAR_FIELD) return false;
            bytes memory term;
            (ok, term) = EC_MUL.staticcall(abi.encode(_key.ic[i + 1], signals[i]));
            if (ok) (ok, sum) = EC_ADD.staticcall(bytes.concat(sum, term));
            if (!ok) return false;
        }
        if (a[1] > BASE_FIELD) return false;

        // e(-A, B) e(alpha, beta) e(sum, gamma) e(C, delta) = 1
        bytes memory pairs = abi.encode(a[0], BASE_FIELD - a[1], b, _key.alpha, _key.beta);
        pairs = bytes.concat(pairs, sum, abi.encode(_key.gamma, c, _key.delta));
        bytes memory isOne;
        (ok, isOne) = EC_PAIRING.staticcall(pairs);
        return ok && abi.decode(isOne, (bool));
    }
}
