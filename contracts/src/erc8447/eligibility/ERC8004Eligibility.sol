// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IIdentityRegistry} from "../../erc8004/IIdentityRegistry.sol";
import {IEligibility} from "../IEligibility.sol";

/// @notice Passes an account for as long as it is the owner or the wallet of the ERC-8004 agent that it declared.
contract ERC8004Eligibility is IEligibility {
    IIdentityRegistry public immutable identity;

    mapping(address account => uint256 agentId) public agentOf;

    /// @notice Tells agent 0, the first of an identity registry, from none.
    mapping(address account => bool) public declared;

    event AgentDeclared(address indexed account, uint256 indexed agentId);

    constructor(address identity_) {
        require(identity_ != address(0), "ERC8004Eligibility: zero registry");
        identity = IIdentityRegistry(identity_);
    }

    /// @notice Names the caller's agent, in place of any earlier one.
    function declareAgent(uint256 agentId) external {
        require(_controls(msg.sender, agentId), "ERC8004Eligibility: not the agent's owner or wallet");

        agentOf[msg.sender] = agentId;
        declared[msg.sender] = true;

        emit AgentDeclared(msg.sender, agentId);
    }

    /// @inheritdoc IEligibility
    function isEligible(bytes32, bytes32, address account) external view returns (bool) {
        return declared[account] && _controls(account, agentOf[account]);
    }

    function _controls(address account, uint256 agentId) private view returns (bool) {
        return _names(identity.ownerOf, agentId, account) || _names(identity.getAgentWallet, agentId, account);
    }

    function _names(function(uint256) external view returns (address) getter, uint256 agentId, address account)
        private
        view
        returns (bool)
    {
        try getter(agentId) returns (address named) {
            return named == account;
        } catch {
            return false;
        }
    }
}
