// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title ERC-8414 tender
/// @notice Pays a fixed reward for each accepted delivery, from a vault of the task's own.
/// @dev A submission's deadline is `submittedAt + judgmentWindow`. It, `submitBy` and `settleBy` are inclusive: the
/// action is allowed in that very second, and its counterpart opens in the next. Every function reverts for an
/// unminted id.
interface ITaskTender {
    enum SubmissionStatus {
        Pending,
        Accepted,
        Rejected
    }

    /// @notice Fixed at the mint. Zero in `maxCompletions`, `submitBy`, `settleBy` or `epochLength` means no limit.
    /// @param asset An ERC-20 token, or zero for the native coin.
    /// @param epochLength Epochs are absolute: the current one is `block.timestamp / epochLength`.
    struct TenderTerms {
        address asset;
        uint256 rewardPerCompletion;
        uint64 maxCompletions;
        uint64 submitBy;
        uint64 settleBy;
        uint64 epochLength;
        uint64 maxCompletionsPerEpoch;
        uint64 judgmentWindow;
    }

    /// @param machineSettled Whether the acceptance authority was a verifier at delivery, whatever the outcome.
    struct Submission {
        address fulfiller;
        bytes32 resultHash;
        uint64 taskVersion;
        uint64 submittedAt;
        bool machineSettled;
        SubmissionStatus status;
    }

    event TenderFunded(uint256 indexed tokenId, address indexed funder, uint256 amount, uint256 escrowBalance);
    event TenderCancelled(uint256 indexed tokenId);
    event EscrowReclaimed(uint256 indexed tokenId, address indexed funder, uint256 amount);
    event ResidualReclaimed(uint256 indexed tokenId, address indexed owner, uint256 amount);
    event AcceptanceAuthorityChanged(
        uint256 indexed tokenId, address indexed previousAuthority, address indexed newAuthority
    );
    event FulfillmentSubmitted(
        uint256 indexed tokenId,
        uint256 indexed submissionId,
        address indexed fulfiller,
        bytes32 resultHash,
        string resultURI,
        uint64 taskVersion
    );
    event FulfillmentAccepted(
        uint256 indexed tokenId, uint256 indexed submissionId, address indexed fulfiller, uint256 reward
    );
    event FulfillmentRejected(uint256 indexed tokenId, uint256 indexed submissionId);
    event FulfillmentClaimedUnjudged(
        uint256 indexed tokenId, uint256 indexed submissionId, address indexed fulfiller, uint64 deadline
    );
    event SubmissionReleased(uint256 indexed tokenId, uint256 indexed submissionId, uint64 deadline);
    event PayoutCredited(
        uint256 indexed tokenId, uint256 indexed submissionId, address indexed fulfiller, uint256 amount
    );
    event PayoutWithdrawn(uint256 indexed tokenId, address indexed account, uint256 amount);

    /// @notice Adds to the vault, refundably. For an ERC-20 tender, approve this contract first; what counts is what
    /// the vault gains.
    function fundTask(uint256 tokenId, uint256 amount) external payable;

    /// @notice Delivers work, reserving one completion and one reward for it. Submission ids count from 1.
    function submitFulfillment(uint256 tokenId, bytes32 resultHash, string calldata resultURI)
        external
        returns (uint256 submissionId);

    /// @notice The acceptance authority has a submission paid, up to `settleBy`.
    function acceptFulfillment(uint256 tokenId, uint256 submissionId) external;

    /// @notice Anyone has a submission paid, up to `settleBy`, if the acceptance authority is a verifier and approves.
    function settleFulfillment(uint256 tokenId, uint256 submissionId, bytes calldata proof) external;

    /// @notice The acceptance authority refuses a submission, up to its deadline.
    function rejectFulfillment(uint256 tokenId, uint256 submissionId) external;

    /// @notice Anyone has a submission paid whose judge let the deadline pass, even after `settleBy`.
    function claimUnjudged(uint256 tokenId, uint256 submissionId) external;

    /// @notice Anyone frees what a submission to a verifier reserved, once its deadline has passed with no proof.
    function releaseExpired(uint256 tokenId, uint256 submissionId) external;

    /// @notice Anyone sends `account` the rewards that could not be pushed to it.
    function withdrawCredit(uint256 tokenId, address account) external;

    /// @notice The acceptance authority hands its place to another address, never zero.
    function setAcceptanceAuthority(uint256 tokenId, address newAuthority) external;

    /// @notice The update authority ends funding and submissions. Pending submissions can still be decided.
    function cancelTask(uint256 tokenId) external;

    /// @notice A funder takes its share of the funders' unspent money, once the tender is cancelled or past
    /// `settleBy` and nothing is pending. The first refund fixes every share and ends funding.
    function reclaimEscrow(uint256 tokenId) external;

    /// @notice The token's owner takes what belongs to no funder: unspent gifts and rounding dust. It opens with
    /// `reclaimEscrow`.
    function reclaimResidual(uint256 tokenId) external;

    /// @notice Money sent straight here is a gift: it is spent before the funders' money, and never refunded.
    function vaultOf(uint256 tokenId) external view returns (address);

    function tenderTermsOf(uint256 tokenId) external view returns (TenderTerms memory);

    function acceptanceAuthorityOf(uint256 tokenId) external view returns (address);

    /// @notice The vault's live balance, gifts and credits included.
    function escrowBalanceOf(uint256 tokenId) external view returns (uint256);

    function pendingOf(uint256 tokenId) external view returns (uint64);

    /// @notice What pending submissions have reserved, as far as the vault covers it.
    function lockedEscrowOf(uint256 tokenId) external view returns (uint256);

    function completionsOf(uint256 tokenId) external view returns (uint64);

    /// @notice Always zero for a tender with no epochs.
    function completionsInEpochOf(uint256 tokenId, uint64 epoch) external view returns (uint64);

    function isTenderCancelled(uint256 tokenId) external view returns (bool);

    function submissionCountOf(uint256 tokenId) external view returns (uint256);

    function submissionOf(uint256 tokenId, uint256 submissionId) external view returns (Submission memory);

    /// @notice Rewards that `account` has earned and not yet received.
    function creditOf(uint256 tokenId, address account) external view returns (uint256);
}
