// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {IACDFPolicyRegistry} from "../../erc8436/IACDFPolicyRegistry.sol";
import {IACDFRegistry} from "../../erc8436/IACDFRegistry.sol";
import {IACDFTypes} from "../../erc8436/IACDFTypes.sol";
import {IADRFDisputeRegistry} from "../IADRFDisputeRegistry.sol";
import {IADRFJudgmentMethod} from "../IADRFJudgmentMethod.sol";
import {IADRFTypes} from "../IADRFTypes.sol";

/// @title A judgment method that puts an ERC-8471 question to an ERC-8436 policy
/// @dev `params` is that policy's id, and a handle is the id of the issue.
contract ADRFACDFBridge is IADRFJudgmentMethod, IACDFTypes {
    struct Link {
        bytes32 caseId;
        uint32 subQuestion;
        bool imported;
    }

    bytes32 public constant QUESTION = keccak256("adrf:judgment/v1");
    bytes32 public constant EFFECT_TRUE = keccak256("adrf:finding/TRUE");
    bytes32 public constant EFFECT_FALSE = keccak256("adrf:finding/FALSE");
    bytes32 public constant DISPOSITION_UNDETERMINED = keccak256("adrf:finding/UNDETERMINED");

    IADRFDisputeRegistry public immutable adrf;
    IACDFRegistry public immutable acdf;
    IACDFPolicyRegistry public immutable acdfPolicies;

    /// @notice The key is the hash of the ABI-encoded case id and sub-question.
    mapping(bytes32 key => bytes32 issueId) public issueOf;
    mapping(bytes32 issueId => Link) public linkOf;

    event IssueOpened(
        bytes32 indexed caseId, uint32 indexed subQuestion, bytes32 indexed issueId, bytes32 acdfPolicyId
    );
    event ResultImported(
        bytes32 indexed caseId,
        uint32 indexed subQuestion,
        bytes32 indexed issueId,
        IADRFTypes.Value value,
        uint32 sourceRound,
        uint32 roundCount,
        bool adoptedFromEarlierRound
    );

    error Bridge_NotRegistry(address caller);
    error Bridge_AlreadyOpened(bytes32 caseId, uint32 subQuestion);
    error Bridge_NotOpened(bytes32 caseId, uint32 subQuestion);
    error Bridge_NotFinal(bytes32 issueId);
    error Bridge_AlreadyImported(bytes32 issueId);
    error Bridge_ReviewUnavailable(bytes32 issueId);

    constructor(address adrf_, address acdf_) {
        adrf = IADRFDisputeRegistry(adrf_);
        acdf = IACDFRegistry(acdf_);
        acdfPolicies = IACDFPolicyRegistry(acdf.policies());
    }

    /// @inheritdoc IADRFJudgmentMethod
    function open(bytes32 caseId, uint32 subQuestion, bytes32 proposition, bytes32 params, uint64 deadline)
        external
        returns (bytes32 handle)
    {
        require(msg.sender == address(adrf), Bridge_NotRegistry(msg.sender));
        bytes32 key = _key(caseId, subQuestion);
        require(issueOf[key] == 0, Bridge_AlreadyOpened(caseId, subQuestion));

        IssueInput memory input = IssueInput({
            policyId: params,
            mode: AcceptanceMode.CONSUMER_FILED,
            acceptanceId: 0,
            consumer: address(this),
            subject: Subject(block.chainid, address(adrf), uint256(caseId), proposition),
            question: keccak256(abi.encode(QUESTION, subQuestion)),
            effectYes: EFFECT_TRUE,
            effectNo: EFFECT_FALSE,
            disposition: DISPOSITION_UNDETERMINED,
            obligationId: key,
            consumerDeadline: deadline
        });
        handle = acdf.file(input);
        issueOf[key] = handle;
        linkOf[handle] = Link(caseId, subQuestion, false);

        emit IssueOpened(caseId, subQuestion, handle, params);
    }

    /// @notice Records an issue's Final result as the sub-question's finding. Anyone may.
    function importResult(bytes32 caseId, uint32 subQuestion) external {
        bytes32 issueId = _opened(caseId, subQuestion);
        require(!linkOf[issueId].imported, Bridge_AlreadyImported(issueId));
        Result memory result = acdf.getResult(issueId);
        require(result.state == ProcedureState.Final, Bridge_NotFinal(issueId));

        linkOf[issueId].imported = true;
        bool decided = result.outcomeType == OutcomeType.Decided;
        IADRFTypes.Value value;
        if (decided) value = result.outcomeYes ? IADRFTypes.Value.TRUE : IADRFTypes.Value.FALSE;

        emit ResultImported(
            caseId, subQuestion, issueId, value, result.sourceRound, result.roundCount, result.adoptedFromEarlierRound
        );

        adrf.recordJudgedFinding(caseId, subQuestion, value, keccak256(abi.encode(result)), _source(issueId, result));
        if (decided) {
            bytes32 effectId = result.outcomeYes ? EFFECT_TRUE : EFFECT_FALSE;
            acdf.recordEnactment(issueId, effectId, EnactmentStatus.Enacted, caseId);
        }
    }

    /// @inheritdoc IADRFJudgmentMethod
    /// @dev Always refuses: the place to contest a council's decision is its own appeal.
    function review(bytes32 caseId, uint32 subQuestion) external view {
        require(msg.sender == address(adrf), Bridge_NotRegistry(msg.sender));
        revert Bridge_ReviewUnavailable(_opened(caseId, subQuestion));
    }

    /// @inheritdoc IADRFJudgmentMethod
    function maxDuration(bytes32 params) external view returns (uint64) {
        return acdfPolicies.policyExists(params) ? acdfPolicies.timingOf(params).maxTotalDuration : 0;
    }

    /// @inheritdoc IADRFJudgmentMethod
    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return interfaceId == type(IADRFJudgmentMethod).interfaceId || interfaceId == type(IERC165).interfaceId;
    }

    function _opened(bytes32 caseId, uint32 subQuestion) private view returns (bytes32 issueId) {
        issueId = issueOf[_key(caseId, subQuestion)];
        require(issueId != 0, Bridge_NotOpened(caseId, subQuestion));
    }

    function _source(bytes32 issueId, Result memory result) private view returns (IADRFTypes.JudgmentSource memory) {
        return IADRFTypes.JudgmentSource({
            registry: address(acdf),
            issueId: issueId,
            policyId: result.policyId,
            sourceRound: result.sourceRound,
            roundCount: result.roundCount,
            adoptedFromEarlierRound: result.adoptedFromEarlierRound,
            reason: uint8(result.reason)
        });
    }

    function _key(bytes32 caseId, uint32 subQuestion) private pure returns (bytes32) {
        return keccak256(abi.encode(caseId, subQuestion));
    }
}
