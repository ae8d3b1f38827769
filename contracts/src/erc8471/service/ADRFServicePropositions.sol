// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

// A verifier decides these propositions and the escrow recognises them as breaches, so both derive them here.

bytes32 constant DECLARED_VERSION_DIFFERS = keccak256("adrf:prop/declared-version-differs/v1");
bytes32 constant DUPLICATE_SETTLEMENT = keccak256("adrf:prop/duplicate-settlement/v2");

function declaredVersionDiffers(address service, uint256 callId) pure returns (bytes32) {
    return keccak256(abi.encode(DECLARED_VERSION_DIFFERS, service, callId));
}

function duplicateSettlement(address ledger, uint256 callId, uint32 ordinal) pure returns (bytes32) {
    return keccak256(abi.encode(DUPLICATE_SETTLEMENT, ledger, callId, ordinal));
}
