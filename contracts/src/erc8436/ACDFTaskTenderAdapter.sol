// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ITaskTender} from "../erc8414/ITaskTender.sol";
import {IACDFPolicyRegistry} from "./IACDFPolicyRegistry.sol";
import {IACDFRegistry} from "./IACDFRegistry.sol";
import {IACDFTypes} from "./IACDFTypes.sol";

/// @title An ERC-8414 acceptance authority that does what an ERC-8436 policy decides
/// @dev It claims no interface but ERC-165, so the tender treats it as a judge and not as a verifier.
contract ACDFTaskTenderAdapter is IACDFTypes, ERC165 {
    struct Case {
        bool exists;
        bool enacted;
        uint256 tokenId;
        uint256 submissionId;
        bytes32 resultHash;
        uint64 taskVersion;
        uint64 consumerDeadline;
    }

    bytes32 public constant QUESTION = keccak256("acdf.task-tender.acceptance.v1");
    bytes32 public constant EFFECT_ACCEPT = keccak256("task-tender.acceptFulfillment");
    bytes32 public constant EFFECT_REJECT = keccak256("task-tender.rejectFulfillment");
    bytes32 public constant DISPOSITION = keccak256("task-tender.noDecision.deferToJudgmentClock");

    IACDFRegistry public immutable registry;
    ITaskTender public immutable task;
    bytes32 public immutable policyId;
    /// @notice Seconds kept free for `execute` between the issue's deadline and the tender's.
    uint64 public immutable margin;

    mapping(bytes32 issueId => Case) public caseOf;
    /// @notice The latest issue for a `caseKey`.
    mapping(bytes32 caseKey => bytes32) public issueOf;

    event CaseOpened(
        bytes32 indexed issueId,
        uint256 indexed tokenId,
        uint256 indexed submissionId,
        bytes32 resultHash,
        uint64 taskVersion,
        uint64 consumerDeadline
    );
    event CaseEnacted(bytes32 indexed issueId, bytes32 indexed effectId);
    event CaseEnactmentFailed(bytes32 indexed issueId, bytes32 indexed effectId, bytes reason);

    constructor(address registry_, address task_, bytes32 policyId_, uint64 margin_) {
        require(registry_ != address(0) && task_ != address(0), "ACDFTender: zero address");
        registry = IACDFRegistry(registry_);
        require(IACDFPolicyRegistry(registry.policies()).policyExists(policyId_), "ACDFTender: unknown policy");
        task = ITaskTender(task_);
        policyId = policyId_;
        margin = margin_;
    }

    /// @notice Puts a pending submission to the policy's bodies. Anyone may, and again after a NoDecision.
    function open(uint256 tokenId, uint256 submissionId) external returns (bytes32 issueId) {
        require(task.acceptanceAuthorityOf(tokenId) == address(this), "ACDFTender: not the acceptance authority");
        ITaskTender.Submission memory submission = task.submissionOf(tokenId, submissionId);
        require(submission.status == ITaskTender.SubmissionStatus.Pending, "ACDFTender: not pending");
        require(!submission.machineSettled, "ACDFTender: machine-path submission");
        uint64 limit = _limit(tokenId, submission.submittedAt);
        require(limit > block.timestamp + margin, "ACDFTender: no execution window");
        bytes32 key = caseKey(tokenId, submissionId, submission.resultHash, submission.taskVersion);
        require(
            issueOf[key] == 0 || registry.getResult(issueOf[key]).outcomeType == OutcomeType.NoDecision,
            "ACDFTender: case open or decided"
        );

        Case memory opened = Case({
            exists: true,
            enacted: false,
            tokenId: tokenId,
            submissionId: submissionId,
            resultHash: submission.resultHash,
            taskVersion: submission.taskVersion,
            consumerDeadline: limit - margin
        });
        issueId = registry.file(_issueFor(opened));
        caseOf[issueId] = opened;
        issueOf[key] = issueId;

        emit CaseOpened(issueId, tokenId, submissionId, opened.resultHash, opened.taskVersion, opened.consumerDeadline);
    }

    /// @notice Accepts or rejects the submission, as was decided. Anyone may.
    /// @dev If the tender refuses, this call still succeeds: the refusal is logged, and it can be tried again.
    function execute(bytes32 issueId) external {
        Case storage judged = caseOf[issueId];
        require(judged.exists, "ACDFTender: unknown issue");
        require(!judged.enacted, "ACDFTender: already enacted");
        Result memory result = registry.getResult(issueId);
        require(result.state == ProcedureState.Final, "ACDFTender: not final");
        require(result.outcomeType == OutcomeType.Decided, "ACDFTender: no decision; judgment clock governs");
        ITaskTender.Submission memory submission = task.submissionOf(judged.tokenId, judged.submissionId);
        require(
            submission.resultHash == judged.resultHash && submission.taskVersion == judged.taskVersion,
            "ACDFTender: submission mismatch"
        );

        // Set first: the payout calls the fulfiller, who could come back here.
        judged.enacted = true;
        bytes32 effectId = result.outcomeYes ? EFFECT_ACCEPT : EFFECT_REJECT;
        function(uint256, uint256) external rule = result.outcomeYes ? task.acceptFulfillment : task.rejectFulfillment;
        try rule(judged.tokenId, judged.submissionId) {
            emit CaseEnacted(issueId, effectId);
            registry.recordEnactment(issueId, effectId, EnactmentStatus.Enacted, bytes32(uint256(uint160(msg.sender))));
        } catch (bytes memory reason) {
            judged.enacted = false;
            emit CaseEnactmentFailed(issueId, effectId, reason);
            registry.recordEnactment(issueId, effectId, EnactmentStatus.Failed, keccak256(reason));
        }
    }

    function caseKey(uint256 tokenId, uint256 submissionId, bytes32 resultHash, uint64 taskVersion)
        public
        pure
        returns (bytes32)
    {
        return keccak256(abi.encode(tokenId, submissionId, resultHash, taskVersion));
    }

    /// @dev The last second at which the tender takes either ruling. Its window may be as long as 2^64 - 1.
    function _limit(uint256 tokenId, uint256 submittedAt) private view returns (uint64) {
        ITaskTender.TenderTerms memory terms = task.tenderTermsOf(tokenId);
        uint64 settleBy = terms.settleBy == 0 ? type(uint64).max : terms.settleBy;
        return uint64(Math.min(submittedAt + terms.judgmentWindow, settleBy));
    }

    function _issueFor(Case memory opened) private view returns (IssueInput memory) {
        bytes32 dataHash = keccak256(abi.encode(opened.submissionId, opened.resultHash, opened.taskVersion));
        return IssueInput({
            policyId: policyId,
            mode: AcceptanceMode.CONSUMER_FILED,
            acceptanceId: 0,
            consumer: address(this),
            subject: Subject(block.chainid, address(task), opened.tokenId, dataHash),
            question: QUESTION,
            effectYes: EFFECT_ACCEPT,
            effectNo: EFFECT_REJECT,
            disposition: DISPOSITION,
            obligationId: keccak256(abi.encode(task, opened.tokenId, opened.submissionId)),
            consumerDeadline: opened.consumerDeadline
        });
    }
}
