// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {IADRFVerifier} from "../IADRFVerifier.sol";
import {DECLARED_VERSION_DIFFERS, declaredVersionDiffers} from "../service/ADRFServicePropositions.sol";
import {IADRFServiceLedger} from "../service/IADRFServiceLedger.sol";

/// @title Whether a provider declared another version than the one committed
/// @notice It compares two statements. Which version really ran is a question for judgment.
contract DeclaredVersionVerifier is IADRFVerifier {
    bytes32 public constant STATEMENT = DECLARED_VERSION_DIFFERS;

    /// @inheritdoc IADRFVerifier
    /// @dev `params` is the service's address, and `inputs` the ABI-encoded call id.
    function verify(bytes32 proposition, bytes32 params, bytes calldata inputs)
        external
        view
        returns (Value value, bytes32 resultHash)
    {
        address service = address(uint160(uint256(params)));
        uint256 callId = abi.decode(inputs, (uint256));
        if (proposition != propositionFor(service, callId)) return (Value.UNDETERMINED, 0);

        (bytes32 committed, bytes32 declared) = IADRFServiceLedger(service).versionsOf(callId);
        if (declared != 0) value = declared != committed ? Value.TRUE : Value.FALSE;
        resultHash = keccak256(abi.encode(service, callId, committed, declared));
    }

    /// @inheritdoc IADRFVerifier
    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(IADRFVerifier).interfaceId || interfaceId == type(IERC165).interfaceId;
    }

    function propositionFor(address service, uint256 callId) public pure returns (bytes32) {
        return declaredVersionDiffers(service, callId);
    }
}
