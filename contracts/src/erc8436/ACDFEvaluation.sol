// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {Math} from "@openzeppelin/contracts/utils/math/Math.sol";
import {ACDFVoting} from "./ACDFVoting.sol";
import {IACDFRegistry} from "./IACDFRegistry.sol";

/// @title What an ERC-8436 round has decided, from its bodies up to the root
/// @dev A value carries the instant at which it formed, so that the time of settling cannot move an appeal window.
abstract contract ACDFEvaluation is ACDFVoting {
    /// @dev All zero is Pending.
    struct Evaluation {
        NodeStatus status;
        Reason reason;
        uint256 at;
    }

    /// @inheritdoc IACDFRegistry
    function bodyStatus(bytes32 issueId, uint32 round, uint32 body)
        external
        view
        returns (NodeStatus status, Reason reason, uint64 at)
    {
        _round(issueId, round);
        return _fields(_evaluateBody(issueId, round, body));
    }

    /// @inheritdoc IACDFRegistry
    function nodeStatus(bytes32 issueId, uint32 round, uint32 node)
        public
        view
        returns (NodeStatus status, Reason reason, uint64 at)
    {
        _round(issueId, round);
        return _fields(_evaluateNode(issueId, round, node));
    }

    function _evaluateBody(bytes32 issueId, uint32 round, uint32 body) private view returns (Evaluation memory) {
        BodySpec memory spec = _bodySpec(issueId, body);
        BodyState storage state = _box(issueId, round, body).state;
        bool roster = spec.kind == BodyKind.ROSTER_KOFN;
        if (state.decidedAt != 0) {
            NodeStatus tally = state.yes == spec.k ? NodeStatus.Yes : NodeStatus.No;
            return _value(roster ? tally : state.submitted_, Reason.NONE, state.decidedAt);
        }
        uint256 closesAt = _closesAt(issueId, round, spec);
        if (block.timestamp <= closesAt) return _pending();
        return _value(NodeStatus.NoDecision, roster ? Reason.QUORUM_NOT_MET : Reason.SUBMITTER_SILENT, closesAt);
    }

    function _evaluateNode(bytes32 issueId, uint32 round, uint32 index) private view returns (Evaluation memory) {
        Node memory node = _policies.nodeOf(_issues[issueId].policyId, index);
        if (node.op == Combinator.BODY) return _evaluateBody(issueId, round, node.body);
        if (node.op == Combinator.VETO) {
            Evaluation memory target = _evaluateNode(issueId, round, node.target);
            return _veto(_evaluateBody(issueId, round, node.vetoBody), target, node.silence);
        }
        Evaluation[] memory children = new Evaluation[](node.children.length);
        for (uint256 i; i < children.length; ++i) {
            children[i] = _evaluateNode(issueId, round, node.children[i]);
        }
        if (node.op == Combinator.ALL) return _threshold(children, children.length);
        return _threshold(children, node.op == Combinator.ANY ? 1 : node.k);
    }

    /// @dev In a veto body, approving is vetoing.
    function _veto(Evaluation memory veto, Evaluation memory target, VetoSilence silence)
        private
        pure
        returns (Evaluation memory)
    {
        NodeStatus status = veto.status;
        if (status == NodeStatus.Yes) return _value(NodeStatus.No, Reason.VETOED, veto.at);
        if (status == NodeStatus.NoDecision && silence == VetoSilence.REQUIRE_CLEARANCE) {
            return _value(NodeStatus.NoDecision, Reason.NO_CLEARANCE, veto.at);
        }
        if (status == NodeStatus.Pending || target.status == NodeStatus.Pending) return _pending();
        target.at = Math.max(target.at, veto.at);
        return target;
    }

    function _threshold(Evaluation[] memory children, uint256 k) private pure returns (Evaluation memory) {
        uint256 at = _reachedAt(children, NodeStatus.Yes, k);
        if (at != 0) return _value(NodeStatus.Yes, Reason.NONE, at);
        at = _reachedAt(children, NodeStatus.No, children.length - k + 1);
        if (at != 0) return _value(NodeStatus.No, Reason.NONE, at);
        for (uint256 i; i < children.length; ++i) {
            if (children[i].status == NodeStatus.Pending) return _pending();
            at = Math.max(at, children[i].at);
        }
        return _value(NodeStatus.NoDecision, Reason.NOT_REACHED, at);
    }

    /// @return earliest The first instant by which `needed` of the children held `status`, or 0 if there is none.
    function _reachedAt(Evaluation[] memory children, NodeStatus status, uint256 needed)
        private
        pure
        returns (uint256 earliest)
    {
        for (uint256 i; i < children.length; ++i) {
            uint256 at = children[i].at;
            uint256 count;
            for (uint256 j; j < children.length; ++j) {
                Evaluation memory child = children[j];
                if (child.status == status && child.at <= at) ++count;
            }
            if (count >= needed && (earliest == 0 || at < earliest)) earliest = at;
        }
    }

    function _value(NodeStatus status, Reason reason, uint256 at) private pure returns (Evaluation memory) {
        return Evaluation(status, reason, at);
    }

    function _pending() private pure returns (Evaluation memory) {
        return _value(NodeStatus.Pending, Reason.NONE, 0);
    }

    function _fields(Evaluation memory value) private pure returns (NodeStatus, Reason, uint64) {
        return (value.status, value.reason, uint64(value.at));
    }
}
