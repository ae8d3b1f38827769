// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {TaskVault} from "./TaskVault.sol";

/// @title Whose money a vault holds
/// @notice The balance has three parts: credits (rewards earned and not yet received), the pool (the funders' unspent
/// money) and gifts (the rest). The balance is always read live, so a shrinking token eats gifts first, then the pool.
library TenderEscrow {
    /// @param contributed All that funders have put in.
    /// @param reclaimed The contributions whose funders have had their refund.
    /// @param refundable The pool at the first refund.
    struct Ledger {
        TaskVault vault;
        address asset;
        uint256 pool;
        uint256 credits;
        uint256 contributed;
        uint256 reclaimed;
        uint256 refundable;
        mapping(address funder => uint256) contributionOf;
        mapping(address fulfiller => uint256) creditOf;
    }

    function open(Ledger storage ledger, address asset) internal {
        ledger.vault = new TaskVault();
        ledger.asset = asset;
    }

    /// @return gain What the vault received, which is less than `amount` for a token that takes a fee.
    function deposit(Ledger storage ledger, uint256 amount) internal returns (uint256 gain) {
        require(ledger.reclaimed == 0, "TaskToken: refunding");
        require(amount != 0, "TaskToken: zero amount");

        uint256 before = balance(ledger);
        address vault = address(ledger.vault);
        if (ledger.asset == address(0)) {
            require(msg.value == amount, "TaskToken: msg.value != amount");
            (bool sent,) = vault.call{value: amount}("");
            require(sent, "TaskToken: vault deposit failed");
        } else {
            require(msg.value == 0, "TaskToken: native value");
            require(IERC20(ledger.asset).transferFrom(msg.sender, vault, amount), "TaskToken: transferFrom failed");
        }
        gain = Math.saturatingSub(balance(ledger), before);
        require(gain != 0, "TaskToken: nothing received");

        ledger.contributionOf[msg.sender] += gain;
        ledger.contributed += gain;
        ledger.pool += gain;
    }

    /// @notice Pays a reward, from gifts first. One that cannot be delivered stays in the vault as a credit.
    function push(Ledger storage ledger, address to, uint256 reward) internal returns (bool delivered) {
        ledger.pool = Math.min(ledger.pool, available(ledger) - reward);
        delivered = ledger.vault.tryPayout(ledger.asset, to, reward);
        if (!delivered) {
            ledger.creditOf[to] += reward;
            ledger.credits += reward;
        }
    }

    /// @notice Strikes out an account's credit. The caller then pays it with `payout`.
    function takeCredit(Ledger storage ledger, address account) internal returns (uint256 credit) {
        credit = ledger.creditOf[account];
        require(credit != 0, "TaskToken: nothing credited");
        ledger.creditOf[account] = 0;
        ledger.credits -= credit;
    }

    /// @notice Strikes out a funder's contribution. The caller then pays its share with `payout`.
    function takeRefund(Ledger storage ledger, address funder) internal returns (uint256 refund) {
        uint256 contribution = ledger.contributionOf[funder];
        require(contribution != 0, "TaskToken: nothing to reclaim");

        uint256 pool = Math.min(ledger.pool, available(ledger));
        // Shares are of the pool as the first funder found it, so that the order of reclaiming does not matter.
        if (ledger.reclaimed == 0) ledger.refundable = pool;
        refund = Math.min(pool, Math.mulDiv(contribution, ledger.refundable, ledger.contributed));

        ledger.contributionOf[funder] = 0;
        ledger.reclaimed += contribution;
        // After the last funder, rounding dust becomes a gift.
        ledger.pool = ledger.reclaimed == ledger.contributed ? 0 : pool - refund;
    }

    function payout(Ledger storage ledger, address to, uint256 amount) internal {
        ledger.vault.payout(ledger.asset, to, amount);
    }

    function balance(Ledger storage ledger) internal view returns (uint256) {
        address vault = address(ledger.vault);
        return ledger.asset == address(0) ? vault.balance : IERC20(ledger.asset).balanceOf(vault);
    }

    /// @notice What can back a reward or a refund.
    function available(Ledger storage ledger) internal view returns (uint256) {
        return Math.saturatingSub(balance(ledger), ledger.credits);
    }

    function gifts(Ledger storage ledger) internal view returns (uint256) {
        return Math.saturatingSub(available(ledger), ledger.pool);
    }
}
