// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {IADRFDisputeRegistry} from "../IADRFDisputeRegistry.sol";
import {IADRFObligationSource} from "../IADRFObligationSource.sol";
import {ADRFServiceLedger} from "./ADRFServiceLedger.sol";
import {declaredVersionDiffers, duplicateSettlement} from "./ADRFServicePropositions.sol";

/// @title A service ledger that is an ERC-8471 source, and refunds a charge when a ruling allows it
contract ADRFServiceEscrow is IADRFObligationSource, ADRFServiceLedger {
    uint8 public constant KIND_RESULT = 1;
    uint8 public constant KIND_PROCESS = 2;
    uint8 public constant KIND_LIMIT = 3;
    uint8 public constant KIND_STATISTICAL = 4;
    bytes32 public constant EVENT_DELIVERY = keccak256("delivery");
    bytes32 public constant EFFECT_REFUND = keccak256("adrf:effect/refund");
    bytes32 public constant DISPOSITION_STATUS_QUO = keccak256("adrf:disposition/status-quo");
    bytes32 public constant STATEMENT_CONFORMS = keccak256("the deliverable conforms to the acceptance criteria");
    bytes32 public constant STATEMENT_PERFORMED = keccak256("the service was actually performed");
    bytes32 public constant STATEMENT_ACTUAL_VERSION =
        keccak256("the version actually used for the call matches the committed version");

    IADRFDisputeRegistry public immutable adrf;
    address public immutable admin;

    /// @notice The newest binding. Rulings under an older one are no longer enacted.
    bytes32 public bindingId;
    mapping(bytes32 caseId => bool) public refunded;

    event Refunded(bytes32 indexed caseId, uint256 indexed callId, uint32 ordinal, uint256 amount);

    error Escrow_NotAdmin();
    error Escrow_NotBound();
    error Escrow_NotEnactable(bytes32 caseId);

    constructor(address adrf_) {
        adrf = IADRFDisputeRegistry(adrf_);
        admin = msg.sender;
    }

    /// @notice The admin submits the escrow's calls to a policy.
    function bindTo(BindingInput calldata input) external returns (bytes32) {
        require(msg.sender == admin, Escrow_NotAdmin());
        bindingId = adrf.bind(input);
        return bindingId;
    }

    /// @notice The admin stops new filings under the newest binding.
    function revokeBinding() external {
        require(msg.sender == admin, Escrow_NotAdmin());
        adrf.revokeBinding(bindingId);
    }

    /// @notice Credits the client with the disputed charge. Anyone may call.
    /// @dev If that charge is no longer held, this call still succeeds, and reports the enactment as Failed.
    function enact(bytes32 caseId, bytes32 effectId) external {
        require(bindingId != 0, Escrow_NotBound());
        CaseHeader memory header = adrf.getCase(caseId);
        // Only a Final, Binding ruling allows an effect, and only this escrow's own objects pass under its binding.
        bool allowed = effectId == EFFECT_REFUND && adrf.getRuling(caseId).allowedEffect == EFFECT_REFUND;
        require(allowed && header.bindingId == bindingId && !refunded[caseId], Escrow_NotEnactable(caseId));

        uint256 callId = header.object.id;
        uint32 ordinal = header.eventRef == EVENT_DELIVERY ? _firstHeld(callId) : _ordinalOf[callId][header.eventRef];
        bytes32 obstacle = _obstacle(callId, ordinal);
        if (obstacle != 0) {
            adrf.reportEnactment(caseId, effectId, EnactmentStatus.Failed, obstacle);
            return;
        }

        uint256 amount = calls[callId].amount;
        refunded[caseId] = true;
        settlementOf[callId][ordinal].state = SettlementState.Refunded;
        balanceOf[calls[callId].client] += amount;

        emit Refunded(caseId, callId, ordinal, amount);

        adrf.reportEnactment(caseId, effectId, EnactmentStatus.Enacted, keccak256(abi.encode(callId, ordinal, amount)));
    }

    /// @inheritdoc IADRFObligationSource
    function isParty(ObjectRef calldata object, bytes32, address account) external view returns (bool) {
        if (object.target != address(this) || !_exists(object.id)) return false;
        return account == calls[object.id].client || account == calls[object.id].provider;
    }

    /// @inheritdoc IADRFObligationSource
    function recognizesBreach(
        ObjectRef calldata object,
        bytes32 eventRef,
        uint8 obligationKind,
        bytes32 proposition,
        Value breachWhen
    ) external view returns (bool) {
        EventInfo memory info = eventInfo(object, eventRef);
        if (!info.known || obligationKind != info.obligationKind) return false;
        if (eventRef != EVENT_DELIVERY) {
            uint32 ordinal = _ordinalOf[object.id][eventRef];
            return ordinal > 1 && breachWhen == Value.TRUE
                && proposition == duplicateSettlement(address(this), object.id, ordinal);
        }
        if (proposition == declaredVersionDiffers(address(this), object.id)) return breachWhen == Value.TRUE;
        bool promised = proposition == STATEMENT_CONFORMS || proposition == STATEMENT_PERFORMED
            || proposition == STATEMENT_ACTUAL_VERSION;
        return promised && breachWhen == Value.FALSE;
    }

    /// @inheritdoc IADRFObligationSource
    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(IADRFObligationSource).interfaceId || interfaceId == type(IERC165).interfaceId;
    }

    /// @inheritdoc IADRFObligationSource
    function eventInfo(ObjectRef calldata object, bytes32 eventRef) public view returns (EventInfo memory info) {
        if (keccak256(abi.encode(object)) != keccak256(abi.encode(objectOf(object.id)))) return info;
        Call storage service = calls[object.id];
        info.normRef = service.termsHash;
        info.normDeclaredAt = service.createdAt;

        bool delivery = eventRef == EVENT_DELIVERY;
        info.eventAt = delivery ? service.deliveredAt : settlementOf[object.id][_ordinalOf[object.id][eventRef]].at;
        if (info.eventAt == 0) return info;
        info.known = true;
        info.adoptionDeadline = uint64(Math.min(uint256(info.eventAt) + service.disputePeriod, type(uint64).max));
        info.obligationRef = keccak256(abi.encode(object.id, delivery ? "delivery" : "payment"));
        info.obligationKind = delivery ? KIND_RESULT : KIND_LIMIT;
    }

    /// @notice A call as the object of a dispute. Its version covers the terms and the committed version.
    function objectOf(uint256 callId) public view returns (ObjectRef memory) {
        Call storage service = calls[callId];
        bytes32 versionHash = keccak256(abi.encode(callId, service.termsHash, service.committedVersion));
        return ObjectRef(block.chainid, address(this), callId, versionHash);
    }

    function _firstHeld(uint256 callId) private view returns (uint32) {
        for (uint32 ordinal = 1; ordinal <= settlementCount[callId]; ++ordinal) {
            if (settlementOf[callId][ordinal].state == SettlementState.Held) return ordinal;
        }
        return 0;
    }

    /// @return The hash of the reason why a charge cannot be refunded; zero if it can.
    function _obstacle(uint256 callId, uint32 ordinal) private view returns (bytes32) {
        if (ordinal == 0) return keccak256("no settlement to refund");
        SettlementState state = settlementOf[callId][ordinal].state;
        if (state == SettlementState.Released) return keccak256("settlement released before enactment");
        if (state == SettlementState.Refunded) return keccak256("settlement already refunded");
        return 0;
    }
}
