// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

/// @title As much of an ERC-8414 task token as its judge needs
interface IACDFTender {
    enum SubmissionStatus {
        Pending,
        Accepted,
        Rejected
    }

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

    struct Submission {
        address fulfiller;
        bytes32 resultHash;
        uint64 taskVersion;
        uint64 submittedAt;
        bool machineSettled;
        SubmissionStatus status;
    }

    function acceptFulfillment(uint256 tokenId, uint256 submissionId) external;
    function rejectFulfillment(uint256 tokenId, uint256 submissionId) external;
    function acceptanceAuthorityOf(uint256 tokenId) external view returns (address);
    function tenderTermsOf(uint256 tokenId) external view returns (TenderTerms memory);
    function submissionOf(uint256 tokenId, uint256 submissionId) external view returns (Submission memory);
}
