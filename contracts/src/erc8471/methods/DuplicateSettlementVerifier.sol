// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {IADRFVerifier} from "../IADRFVerifier.sol";
import {DUPLICATE_SETTLEMENT, duplicateSettlement} from "../service/ADRFServicePropositions.sol";
import {IADRFServiceLedger} from "../service/IADRFServiceLedger.sol";

/// @title Whether a given charge for a call exists, and is not the call's first
contract DuplicateSettlementVerifier is IADRFVerifier {
    bytes32 public constant STATEMENT = DUPLICATE_SETTLEMENT;

    /// @inheritdoc IADRFVerifier
    /// @dev `params` is the ledger's address, and `inputs` the ABI-encoded call id and ordinal.
    function verify(bytes32 proposition, bytes32 params, bytes calldata inputs)
        external
        view
        returns (Value value, bytes32 resultHash)
    {
        address ledger = address(uint160(uint256(params)));
        (uint256 callId, uint32 ordinal) = abi.decode(inputs, (uint256, uint32));
        if (ordinal == 0 || proposition != propositionFor(ledger, callId, ordinal)) return (Value.UNDETERMINED, 0);

        uint32 count = IADRFServiceLedger(ledger).settlementCount(callId);
        value = ordinal > 1 && ordinal <= count ? Value.TRUE : Value.FALSE;
        resultHash = keccak256(abi.encode(ledger, callId, ordinal, count));
    }

    /// @inheritdoc IADRFVerifier
    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(IADRFVerifier).interfaceId || interfaceId == type(IERC165).interfaceId;
    }

    function propositionFor(address ledger, uint256 callId, uint32 ordinal) public pure returns (bytes32) {
        return duplicateSettlement(ledger, callId, ordinal);
    }
}
