// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {ERC165Checker} from "@openzeppelin/contracts/utils/introspection/ERC165Checker.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ITaskTender} from "./ITaskTender.sol";
import {ITaskVerifier} from "./ITaskVerifier.sol";
import {TaskContent} from "./TaskContent.sol";
import {TenderEscrow} from "./TenderEscrow.sol";

/// @title ERC-8414 task token and tender
/// @notice Anyone may mint. There is no admin, fee or burn.
contract TaskToken is ITaskTender, TaskContent {
    using TenderEscrow for TenderEscrow.Ledger;

    struct Tender {
        TenderTerms terms;
        address acceptanceAuthority;
        bool cancelled;
        uint64 pending;
        uint64 completions;
        Submission[] submissions;
        mapping(uint64 epoch => uint64) completionsIn;
        TenderEscrow.Ledger escrow;
    }

    mapping(uint256 tokenId => Tender) private _tenders;
    bool private transient _entered;

    /// @dev One lock for everything that moves money, on any token.
    modifier nonReentrant() {
        _enter();
        _;
        _entered = false;
    }

    constructor(string memory name_, string memory symbol_) ERC721(name_, symbol_) {}

    /// @notice Mints version 1 of a task, with an empty vault. The recipient's ERC-721 hook is not called.
    function mintTask(
        address to,
        address updateAuthority,
        address acceptanceAuthority,
        bytes32 tdHash,
        bytes32 taskHash,
        string memory taskURI,
        TenderTerms memory terms
    ) external returns (uint256 tokenId) {
        require(to != address(0), "TaskToken: mint to zero");
        require(updateAuthority != address(0), "TaskToken: zero publisher");
        require(acceptanceAuthority != address(0), "TaskToken: zero judge");
        tokenId = _mintContent(to, updateAuthority, tdHash, taskHash, taskURI);
        _openTender(tokenId, acceptanceAuthority, terms);
    }

    /// @inheritdoc ITaskTender
    function fundTask(uint256 tokenId, uint256 amount) external payable nonReentrant {
        Tender storage tender = _uncancelledTender(tokenId);
        uint256 gain = tender.escrow.deposit(amount);
        emit TenderFunded(tokenId, msg.sender, gain, tender.escrow.balance());
    }

    /// @inheritdoc ITaskTender
    function submitFulfillment(uint256 tokenId, bytes32 resultHash, string calldata resultURI)
        external
        returns (uint256 submissionId)
    {
        Tender storage tender = _uncancelledTender(tokenId);
        require(resultHash != 0, "TaskToken: zero resultHash");
        require(!_past(tender.terms.submitBy), "TaskToken: past submitBy");
        require(!_past(tender.terms.settleBy), "TaskToken: past settleBy");
        uint64 pending = tender.pending;
        uint64 bound = tender.terms.maxCompletions;
        require(bound == 0 || tender.completions + pending < bound, "TaskToken: completions exhausted");
        require(tender.escrow.available() / tender.terms.rewardPerCompletion > pending, "TaskToken: escrow too low");

        uint64 version = _task(tokenId).binding.version;
        tender.pending = pending + 1;
        tender.submissions.push(
            Submission({
                fulfiller: msg.sender,
                resultHash: resultHash,
                taskVersion: version,
                submittedAt: uint64(block.timestamp),
                machineSettled: _isVerifier(tender.acceptanceAuthority),
                status: SubmissionStatus.Pending
            })
        );
        submissionId = tender.submissions.length;
        emit FulfillmentSubmitted(tokenId, submissionId, msg.sender, resultHash, resultURI, version);
    }

    /// @inheritdoc ITaskTender
    function acceptFulfillment(uint256 tokenId, uint256 submissionId) external nonReentrant {
        Tender storage tender = _judgesTender(tokenId);
        _pay(tokenId, submissionId, tender, _settleable(tender, submissionId));
    }

    /// @inheritdoc ITaskTender
    function settleFulfillment(uint256 tokenId, uint256 submissionId, bytes calldata proof) external nonReentrant {
        Tender storage tender = _tender(tokenId);
        require(_isVerifier(tender.acceptanceAuthority), "TaskToken: not a verifier");
        Submission storage submission = _settleable(tender, submissionId);
        bool verified = ITaskVerifier(tender.acceptanceAuthority).verifyFulfillment(
            address(this), tokenId, submissionId, submission.fulfiller, submission.resultHash, proof
        );
        require(verified, "TaskToken: verification failed");
        // The verifier is also the judge, and could have rejected the submission during that call.
        _requirePending(submission);

        _pay(tokenId, submissionId, tender, submission);
    }

    /// @inheritdoc ITaskTender
    function rejectFulfillment(uint256 tokenId, uint256 submissionId) external {
        Tender storage tender = _judgesTender(tokenId);
        Submission storage submission = _submission(tender, submissionId);
        _requirePending(submission);
        require(block.timestamp <= _deadline(tender, submission), "TaskToken: window closed");

        _reject(tokenId, submissionId, tender, submission);
    }

    /// @inheritdoc ITaskTender
    function claimUnjudged(uint256 tokenId, uint256 submissionId) external nonReentrant {
        Tender storage tender = _tender(tokenId);
        Submission storage submission = _submission(tender, submissionId);
        require(!submission.machineSettled, "TaskToken: machine-path delivery");
        uint64 deadline = _missedDeadline(tender, submission);
        _requireRoomInEpoch(tender);
        _requireSolvent(tender);

        emit FulfillmentClaimedUnjudged(tokenId, submissionId, submission.fulfiller, deadline);
        _pay(tokenId, submissionId, tender, submission);
    }

    /// @inheritdoc ITaskTender
    function releaseExpired(uint256 tokenId, uint256 submissionId) external {
        Tender storage tender = _tender(tokenId);
        Submission storage submission = _submission(tender, submissionId);
        require(submission.machineSettled, "TaskToken: judged-path delivery");
        uint64 deadline = _missedDeadline(tender, submission);

        emit SubmissionReleased(tokenId, submissionId, deadline);
        _reject(tokenId, submissionId, tender, submission);
    }

    /// @inheritdoc ITaskTender
    function withdrawCredit(uint256 tokenId, address account) external nonReentrant {
        TenderEscrow.Ledger storage escrow = _tender(tokenId).escrow;
        uint256 credit = escrow.takeCredit(account);
        emit PayoutWithdrawn(tokenId, account, credit);
        escrow.payout(account, credit);
    }

    /// @inheritdoc ITaskTender
    function setAcceptanceAuthority(uint256 tokenId, address newAuthority) external {
        Tender storage tender = _judgesTender(tokenId);
        require(newAuthority != address(0), "TaskToken: zero authority");
        tender.acceptanceAuthority = newAuthority;
        emit AcceptanceAuthorityChanged(tokenId, msg.sender, newAuthority);
    }

    /// @inheritdoc ITaskTender
    function cancelTask(uint256 tokenId) external {
        _callersTask(tokenId);
        Tender storage tender = _tenders[tokenId];
        require(!tender.cancelled, "TaskToken: already cancelled");
        tender.cancelled = true;
        emit TenderCancelled(tokenId);
    }

    /// @inheritdoc ITaskTender
    function reclaimEscrow(uint256 tokenId) external nonReentrant {
        TenderEscrow.Ledger storage escrow = _finishedTender(tokenId).escrow;
        uint256 refund = escrow.takeRefund(msg.sender);
        emit EscrowReclaimed(tokenId, msg.sender, refund);
        if (refund != 0) escrow.payout(msg.sender, refund);
    }

    /// @inheritdoc ITaskTender
    function reclaimResidual(uint256 tokenId) external nonReentrant {
        TenderEscrow.Ledger storage escrow = _finishedTender(tokenId).escrow;
        require(msg.sender == _ownerOf(tokenId), "TaskToken: not token owner");
        uint256 residual = escrow.gifts();
        require(residual != 0, "TaskToken: no residual");
        emit ResidualReclaimed(tokenId, msg.sender, residual);
        escrow.payout(msg.sender, residual);
    }

    /// @inheritdoc ITaskTender
    function vaultOf(uint256 tokenId) external view returns (address) {
        return address(_tender(tokenId).escrow.vault);
    }

    /// @inheritdoc ITaskTender
    function tenderTermsOf(uint256 tokenId) external view returns (TenderTerms memory) {
        return _tender(tokenId).terms;
    }

    /// @inheritdoc ITaskTender
    function acceptanceAuthorityOf(uint256 tokenId) external view returns (address) {
        return _tender(tokenId).acceptanceAuthority;
    }

    /// @inheritdoc ITaskTender
    function escrowBalanceOf(uint256 tokenId) external view returns (uint256) {
        return _tender(tokenId).escrow.balance();
    }

    /// @inheritdoc ITaskTender
    function pendingOf(uint256 tokenId) external view returns (uint64) {
        return _tender(tokenId).pending;
    }

    /// @inheritdoc ITaskTender
    function lockedEscrowOf(uint256 tokenId) external view returns (uint256) {
        Tender storage tender = _tender(tokenId);
        return Math.min(tender.pending * tender.terms.rewardPerCompletion, tender.escrow.available());
    }

    /// @inheritdoc ITaskTender
    function completionsOf(uint256 tokenId) external view returns (uint64) {
        return _tender(tokenId).completions;
    }

    /// @inheritdoc ITaskTender
    function completionsInEpochOf(uint256 tokenId, uint64 epoch) external view returns (uint64) {
        return _tender(tokenId).completionsIn[epoch];
    }

    /// @inheritdoc ITaskTender
    function isTenderCancelled(uint256 tokenId) external view returns (bool) {
        return _tender(tokenId).cancelled;
    }

    /// @inheritdoc ITaskTender
    function submissionCountOf(uint256 tokenId) external view returns (uint256) {
        return _tender(tokenId).submissions.length;
    }

    /// @inheritdoc ITaskTender
    function submissionOf(uint256 tokenId, uint256 submissionId) external view returns (Submission memory) {
        return _submission(_tender(tokenId), submissionId);
    }

    /// @inheritdoc ITaskTender
    function creditOf(uint256 tokenId, address account) external view returns (uint256) {
        return _tender(tokenId).escrow.creditOf[account];
    }

    /// @inheritdoc ERC721
    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return interfaceId == type(ITaskTender).interfaceId || super.supportsInterface(interfaceId);
    }

    function _enter() private {
        require(!_entered, "TaskToken: reentrancy");
        _entered = true;
    }

    function _openTender(uint256 tokenId, address acceptanceAuthority, TenderTerms memory terms) private {
        require(terms.rewardPerCompletion != 0, "TaskToken: zero reward");
        require(terms.settleBy == 0 || terms.settleBy >= terms.submitBy, "TaskToken: settleBy < submitBy");
        require((terms.epochLength == 0) == (terms.maxCompletionsPerEpoch == 0), "TaskToken: bad epoch fields");
        require(terms.judgmentWindow != 0, "TaskToken: zero judgmentWindow");

        Tender storage tender = _tenders[tokenId];
        tender.terms = terms;
        tender.acceptanceAuthority = acceptanceAuthority;
        tender.escrow.open(terms.asset);
        emit AcceptanceAuthorityChanged(tokenId, address(0), acceptanceAuthority);
    }

    function _pay(uint256 tokenId, uint256 submissionId, Tender storage tender, Submission storage submission) private {
        submission.status = SubmissionStatus.Accepted;
        tender.pending -= 1;
        tender.completions += 1;
        if (tender.terms.epochLength != 0) tender.completionsIn[_epoch(tender)] += 1;

        address fulfiller = submission.fulfiller;
        uint256 reward = tender.terms.rewardPerCompletion;
        emit FulfillmentAccepted(tokenId, submissionId, fulfiller, reward);
        if (!tender.escrow.push(fulfiller, reward)) emit PayoutCredited(tokenId, submissionId, fulfiller, reward);
    }

    function _reject(uint256 tokenId, uint256 submissionId, Tender storage tender, Submission storage submission)
        private
    {
        submission.status = SubmissionStatus.Rejected;
        tender.pending -= 1;
        emit FulfillmentRejected(tokenId, submissionId);
    }

    /// @dev The submission, if a ruling can have it paid now.
    function _settleable(Tender storage tender, uint256 submissionId)
        private
        view
        returns (Submission storage submission)
    {
        uint64 bound = tender.terms.maxCompletions;
        require(!_past(tender.terms.settleBy), "TaskToken: past settleBy");
        require(bound == 0 || tender.completions < bound, "TaskToken: completions exhausted");
        _requireRoomInEpoch(tender);
        submission = _submission(tender, submissionId);
        _requirePending(submission);
        _requireSolvent(tender);
    }

    /// @dev The submission's deadline, if it has passed with no ruling. Being in the past, it fits 64 bits.
    function _missedDeadline(Tender storage tender, Submission storage submission) private view returns (uint64) {
        _requirePending(submission);
        uint256 deadline = _deadline(tender, submission);
        require(block.timestamp > deadline, "TaskToken: window open");
        return uint64(deadline);
    }

    function _requirePending(Submission storage submission) private view {
        require(submission.status == SubmissionStatus.Pending, "TaskToken: not pending");
    }

    function _requireRoomInEpoch(Tender storage tender) private view {
        uint64 cap = tender.terms.maxCompletionsPerEpoch;
        require(cap == 0 || tender.completionsIn[_epoch(tender)] < cap, "TaskToken: epoch exhausted");
    }

    function _requireSolvent(Tender storage tender) private view {
        require(tender.escrow.available() >= tender.terms.rewardPerCompletion, "TaskToken: insolvent vault");
    }

    function _submission(Tender storage tender, uint256 submissionId) private view returns (Submission storage) {
        require(submissionId != 0 && submissionId <= tender.submissions.length, "TaskToken: nonexistent submission");
        return tender.submissions[submissionId - 1];
    }

    function _tender(uint256 tokenId) private view returns (Tender storage) {
        _task(tokenId);
        return _tenders[tokenId];
    }

    function _uncancelledTender(uint256 tokenId) private view returns (Tender storage tender) {
        tender = _tender(tokenId);
        require(!tender.cancelled, "TaskToken: cancelled");
    }

    /// @dev The tender, if the caller is its acceptance authority.
    function _judgesTender(uint256 tokenId) private view returns (Tender storage tender) {
        tender = _tender(tokenId);
        require(msg.sender == tender.acceptanceAuthority, "TaskToken: not judge");
    }

    /// @dev The tender, if it can never owe another reward.
    function _finishedTender(uint256 tokenId) private view returns (Tender storage tender) {
        tender = _tender(tokenId);
        require(tender.cancelled || _past(tender.terms.settleBy), "TaskToken: tender still live");
        require(tender.pending == 0, "TaskToken: pending outstanding");
    }

    function _deadline(Tender storage tender, Submission storage submission) private view returns (uint256) {
        return uint256(submission.submittedAt) + tender.terms.judgmentWindow;
    }

    function _epoch(Tender storage tender) private view returns (uint64) {
        return uint64(block.timestamp / tender.terms.epochLength);
    }

    function _past(uint64 limit) private view returns (bool) {
        return limit != 0 && block.timestamp > limit;
    }

    function _isVerifier(address authority) private view returns (bool) {
        // The code check keeps out precompiles, one of which echoes any question as its answer.
        return authority.code.length != 0
            && ERC165Checker.supportsERC165InterfaceUnchecked(authority, type(ITaskVerifier).interfaceId);
    }
}
