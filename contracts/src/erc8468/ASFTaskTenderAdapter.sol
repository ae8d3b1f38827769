// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC165} from "@openzeppelin/contracts/utils/introspection/ERC165.sol";
import {Strings} from "@openzeppelin/contracts/utils/Strings.sol";
import {ITaskTender} from "../erc8414/ITaskTender.sol";
import {IASFBindingRegistry} from "./IASFBindingRegistry.sol";
import {IASFTypes} from "./IASFTypes.sol";

/// @title An ERC-8414 acceptance authority that pays fulfillers who are under the required safety bindings
/// @notice It judges the fulfiller, not the work.
contract ASFTaskTenderAdapter is IASFTypes, ERC165 {
    /// @dev Bounds the gas of a ruling. A fulfiller can only crowd out its own bindings.
    uint256 private constant BINDINGS_SEARCHED = 32;

    IASFBindingRegistry public immutable registry;
    ITaskTender public immutable task;

    /// @dev ABI-encoded, because nested arrays cannot be assigned from memory to storage.
    bytes private _template;

    event Judged(
        uint256 indexed tokenId,
        uint256 indexed submissionId,
        address indexed fulfiller,
        Verdict verdict,
        bytes32[] bindingIds,
        Reason[] reasons
    );

    /// @dev The clauses of `template_` leave adopter and subject open, for each fulfiller to fill.
    constructor(IASFBindingRegistry registry_, ITaskTender task_, RequirementSet memory template_) {
        require(address(registry_) != address(0) && address(task_) != address(0), "ASFTender: zero address");
        registry_.requirementId(template_);
        for (uint256 i; i < template_.clauses.length; ++i) {
            Clause memory clause = template_.clauses[i];
            require(
                clause.adopter == address(0) && clause.subjectKey == 0,
                "ASFTender: template binds adopter or subject"
            );
        }

        registry = registry_;
        task = task_;
        _template = abi.encode(template_);
    }

    /// @notice Accepts or rejects a pending submission by its fulfiller's bindings. Anyone may call.
    function judge(uint256 tokenId, uint256 submissionId) external returns (Verdict verdict) {
        require(task.acceptanceAuthorityOf(tokenId) == address(this), "ASFTender: not the acceptance authority");
        ITaskTender.Submission memory submission = task.submissionOf(tokenId, submissionId);
        require(submission.status == ITaskTender.SubmissionStatus.Pending, "ASFTender: not pending");
        require(!submission.machineSettled, "ASFTender: machine-path submission");

        bytes32[] memory bindingIds;
        Reason[] memory reasons;
        (verdict, bindingIds, reasons) = evaluate(submission.fulfiller);
        require(verdict != Verdict.Unknown, "ASFTender: verdict unknown; the task clock governs");

        if (verdict == Verdict.Satisfied) task.acceptFulfillment(tokenId, submissionId);
        else task.rejectFulfillment(tokenId, submissionId);
        emit Judged(tokenId, submissionId, submission.fulfiller, verdict, bindingIds, reasons);
    }

    function template() public view returns (RequirementSet memory) {
        return abi.decode(_template, (RequirementSet));
    }

    /// @notice The template, with the fulfiller as the adopter and the subject of every clause.
    function requirementFor(address fulfiller) public view returns (RequirementSet memory req) {
        req = template();
        for (uint256 i; i < req.clauses.length; ++i) {
            req.clauses[i].adopter = fulfiller;
            req.clauses[i].subjectKey = _subjectKey(fulfiller);
        }
    }

    /// @notice What `judge` would rule, and on which of the fulfiller's bindings.
    function evaluate(
        address fulfiller
    ) public view returns (Verdict verdict, bytes32[] memory bindingIds, Reason[] memory reasons) {
        RequirementSet memory req = requirementFor(fulfiller);
        bytes32[] memory held = registry.bindingsBySubject(_subjectKey(fulfiller), fulfiller, 0, BINDINGS_SEARCHED);

        bindingIds = new bytes32[](req.clauses.length);
        for (uint256 i; i < bindingIds.length; ++i) {
            bindingIds[i] = _bestFor(req.clauses[i], held);
        }
        (verdict, reasons, ) = registry.check(req, bindingIds);
    }

    /// @return nearest The first binding that satisfies the clause, else the first that fails it for a telling reason.
    function _bestFor(Clause memory clause, bytes32[] memory held) private view returns (bytes32 nearest) {
        for (uint256 i; i < held.length; ++i) {
            (Verdict verdict, Reason reason, ) = registry.checkBinding(held[i], clause);
            if (verdict == Verdict.Satisfied) return held[i];
            if (nearest == 0 && reason != Reason.SpecMismatch) nearest = held[i];
        }
    }

    function _subjectKey(address account) private view returns (bytes32) {
        string memory chain = Strings.toString(block.chainid);
        return keccak256(abi.encodePacked("eip155:", chain, ":", Strings.toHexString(account)));
    }
}
