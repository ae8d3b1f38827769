// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

bytes32 constant RESULT_PROFILE = keccak256("adrf:result/v1");

// What a finding rests on.
uint8 constant SUPPORT_SIGNED = 1;
uint8 constant SUPPORT_COMPUTED = 2;
uint8 constant SUPPORT_EVIDENCED = 4;
uint8 constant SUPPORT_JUDGED = 8;

uint8 constant ALL_REVIEW_TYPES = 31;

uint256 constant MAX_METHODS = 32;
uint256 constant MAX_EFFECTS = 32;
uint256 constant MAX_SUB_QUESTIONS = 16;
