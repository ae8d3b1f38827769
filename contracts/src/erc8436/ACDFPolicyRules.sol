// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IACDFTypes} from "./IACDFTypes.sol";

/// @title What makes an ERC-8436 policy well formed
abstract contract ACDFPolicyRules is IACDFTypes {
    uint256 private constant MAX_BODIES = 32;
    uint256 private constant MAX_NODES = 64;

    /// @return roundDuration The longest window among the bodies.
    function _validate(PolicySpec calldata spec) internal pure returns (uint64 roundDuration) {
        require(spec.bodies.length > 0 && spec.bodies.length <= MAX_BODIES, "ACDF: bodies out of range");
        require(spec.nodes.length > 0 && spec.nodes.length <= MAX_NODES, "ACDF: nodes out of range");
        for (uint256 i; i < spec.bodies.length; ++i) {
            _validateBody(spec.bodies[i]);
            if (spec.bodies[i].window > roundDuration) roundDuration = spec.bodies[i].window;
        }
        _validateTree(spec);
        _validateRoles(spec);
        _validateTiming(spec, roundDuration);
        require(spec.family != 0, "ACDF: zero family");
        require(spec.version != 0, "ACDF: zero version");
        require(spec.updateAuthority != address(0), "ACDF: zero update authority");
    }

    function _validateBody(BodySpec calldata body) private pure {
        address[] calldata members = body.members;
        require(body.window > 0, "ACDF: zero window");
        if (body.kind == BodyKind.AUTHORIZED_SUBMITTER) {
            require(members.length == 1 && members[0] != address(0), "ACDF: submitter required");
            require(body.acceptance == Acceptance.AUTHORIZED_SUBMITTER, "ACDF: submitter acceptance");
            return;
        }
        require(members.length > 0, "ACDF: empty roster");
        require(body.k > 0 && body.k <= members.length, "ACDF: bad k");
        require(body.acceptance != Acceptance.AUTHORIZED_SUBMITTER, "ACDF: roster acceptance");
        for (uint256 i; i < members.length; ++i) {
            require(members[i] != address(0), "ACDF: zero member");
            for (uint256 j = i + 1; j < members.length; ++j) {
                require(members[i] != members[j], "ACDF: duplicate member");
            }
        }
    }

    /// @dev A node refers only to later nodes, so there is no cycle, and one parent each makes it a tree.
    function _validateTree(PolicySpec calldata spec) private pure {
        uint256[] memory parents = new uint256[](spec.nodes.length);
        for (uint256 i; i < parents.length; ++i) {
            Node calldata node = spec.nodes[i];
            if (node.op == Combinator.BODY) {
                require(node.body < spec.bodies.length, "ACDF: body index");
                require(node.children.length == 0, "ACDF: body node has children");
            } else if (node.op == Combinator.VETO) {
                require(node.children.length == 0, "ACDF: veto node has children");
                require(node.target > i && node.target < parents.length, "ACDF: veto target");
                require(node.vetoBody < spec.bodies.length, "ACDF: veto body index");
                ++parents[node.target];
            } else {
                _validateChildren(node, i, parents);
            }
        }
        for (uint256 i = 1; i < parents.length; ++i) {
            require(parents[i] == 1, "ACDF: node not in tree");
        }
    }

    function _validateChildren(Node calldata node, uint256 index, uint256[] memory parents) private pure {
        uint32[] calldata children = node.children;
        require(children.length > 0, "ACDF: no children");
        if (node.op == Combinator.KOFM) require(node.k > 0 && node.k <= children.length, "ACDF: bad node k");
        for (uint256 i; i < children.length; ++i) {
            require(children[i] > index && children[i] < parents.length, "ACDF: child index");
            for (uint256 j = i + 1; j < children.length; ++j) {
                require(children[i] != children[j], "ACDF: duplicate child");
            }
            ++parents[children[i]];
        }
    }

    /// @dev One ballot must not count twice, nor as both a vote and a veto.
    function _validateRoles(PolicySpec calldata spec) private pure {
        bool[] memory votes = new bool[](spec.bodies.length);
        bool[] memory vetoes = new bool[](spec.bodies.length);
        for (uint256 i; i < spec.nodes.length; ++i) {
            Node calldata node = spec.nodes[i];
            if (node.op == Combinator.BODY) {
                require(!votes[node.body], "ACDF: body reused");
                votes[node.body] = true;
            } else if (node.op == Combinator.VETO) {
                vetoes[node.vetoBody] = true;
            }
        }
        for (uint256 i; i < votes.length; ++i) {
            require(!(votes[i] && vetoes[i]), "ACDF: veto body votes");
            require(votes[i] || vetoes[i], "ACDF: body unused");
        }
    }

    function _validateTiming(PolicySpec calldata spec, uint256 roundDuration) private pure {
        uint256 appeals = spec.maxAppeals;
        if (appeals > 0) {
            require(spec.appealWindow > 0, "ACDF: zero appeal window");
            require(spec.appealable > 0 && spec.appealable <= 3, "ACDF: appealable mask");
        }
        uint256 longest = (appeals + 1) * roundDuration + appeals * spec.appealWindow;
        require(spec.maxTotalDuration >= longest, "ACDF: maxTotalDuration too short");
        // Leaves room to add a timestamp within 64 bits.
        require(spec.maxTotalDuration < 2 ** 63, "ACDF: maxTotalDuration too long");
    }
}
