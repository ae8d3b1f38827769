// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {IERC1271} from "@openzeppelin/contracts/interfaces/IERC1271.sol";
import {IERC1155Receiver} from "@openzeppelin/contracts/token/ERC1155/IERC1155Receiver.sol";
import {IERC20} from "@openzeppelin/contracts/token/ERC20/IERC20.sol";
import {IERC721Receiver} from "@openzeppelin/contracts/token/ERC721/IERC721Receiver.sol";
import {ECDSA} from "@openzeppelin/contracts/utils/cryptography/ECDSA.sol";
import {IERC165} from "@openzeppelin/contracts/utils/introspection/IERC165.sol";
import {IAIDRegistry} from "../erc8434/IAIDRegistry.sol";
import {IASFBindingRegistry} from "../erc8468/IASFBindingRegistry.sol";
import {DERISK_ONLY, FULL_STOP} from "../erc8468/IASFTypes.sol";
import {IFogaCellAccount} from "./IFogaCellAccount.sol";
import {OperatorScope} from "./OperatorScope.sol";

/// @title A cell's account, revision 2
/// @dev Built through the IR pipeline (solc.json): the legacy one runs out of stack on the nested structs.
contract FogaCellAccount is OperatorScope, IERC1271, IERC721Receiver, IERC1155Receiver {
    uint8 public constant ACCOUNT_VERSION = 2;

    /// @inheritdoc IFogaCellAccount
    IASFBindingRegistry public immutable safety;
    /// @inheritdoc IFogaCellAccount
    bytes32 public immutable requirementId;
    uint256 private immutable _clauses;

    address public guardian;
    address public recovery;
    IAIDRegistry public aid;
    mapping(address target => mapping(bytes4 selector => bool)) public deriskAllowed;
    mapping(address target => mapping(bytes4 selector => bool)) public commitmentClass;

    /// @dev ABI-encoded, because nested arrays cannot be assigned from memory to storage.
    bytes private _requirement;
    bytes32[] private _presented;

    /// @dev A zero `recovery_` means the owner. The registry refuses a malformed requirement.
    constructor(
        IASFBindingRegistry safety_,
        address owner_,
        address operator_,
        address guardian_,
        address recovery_,
        RequirementSet memory requirement_
    ) {
        require(address(safety_) != address(0) && owner_ != address(0), ZeroAddress());

        safety = safety_;
        owner = owner_;
        operator = operator_;
        guardian = guardian_;
        recovery = recovery_ == address(0) ? owner_ : recovery_;
        requirementId = safety_.requirementId(requirement_);
        _clauses = requirement_.clauses.length;
        _requirement = abi.encode(requirement_);
    }

    receive() external payable {}

    /// @inheritdoc IFogaCellAccount
    function execute(address target, uint256 value, bytes calldata data) external returns (bytes memory ret) {
        bytes4 selector = data.length < 4 ? bytes4(0) : bytes4(data);
        if (msg.sender == operator) _admitOperator(target, selector, value);
        else require(msg.sender == owner, NotOperatorOrOwner());

        bool underDerisk = _passSafetyGate(deriskAllowed[target][selector]);
        if (!underDerisk && commitmentClass[target][selector] && address(aid) != address(0)) {
            IAIDRegistry.State state = aid.state(address(this));
            require(state == IAIDRegistry.State.ACTIVE, AnchorNotActive(state));
        }

        ret = _call(target, value, data);
        emit Executed(msg.sender, target, value, selector, underDerisk);
    }

    /// @inheritdoc IFogaCellAccount
    function sweep(address token, uint256 amount) external {
        address to = owner;
        require(msg.sender == to || msg.sender == recovery, NotOwnerOrRecovery());

        if (token == address(0)) {
            (bool paid, ) = to.call{value: amount}("");
            require(paid, CallFailed(""));
        } else {
            bytes memory ret = _call(token, 0, abi.encodeCall(IERC20.transfer, (to, amount)));
            // Some tokens return nothing at all.
            require(ret.length == 0 || uint256(bytes32(ret)) == 1, CallFailed(ret));
        }
        emit Swept(token, to, amount);
    }

    /// @inheritdoc IFogaCellAccount
    function adoptBinding(
        BindingInput calldata input,
        uint256 clauseIndex
    ) external onlyOwner returns (bytes32 bindingId) {
        require(clauseIndex < _clauses, ClauseIndexOutOfRange(clauseIndex, _clauses));

        bindingId = safety.adopt(input);
        while (_presented.length <= clauseIndex) _presented.push();
        _presented[clauseIndex] = bindingId;
        emit BindingAdopted(bindingId, clauseIndex);
        emit BindingsPresented(_presented);
    }

    /// @inheritdoc IFogaCellAccount
    function presentBindings(bytes32[] calldata bindingIds) external onlyOwner {
        _presented = bindingIds;
        emit BindingsPresented(_presented);
    }

    /// @inheritdoc IFogaCellAccount
    function setGuardian(address newGuardian) external onlyOwner {
        guardian = newGuardian;
        emit GuardianSet(newGuardian);
    }

    /// @inheritdoc IFogaCellAccount
    function setRecovery(address newRecovery) external onlyOwner {
        require(newRecovery != address(0), ZeroAddress());
        recovery = newRecovery;
        emit RecoverySet(newRecovery);
    }

    /// @inheritdoc IFogaCellAccount
    function setAIDRegistry(address registry) external onlyOwner {
        aid = IAIDRegistry(registry);
        emit AIDRegistrySet(registry);
    }

    /// @inheritdoc IFogaCellAccount
    function setDeriskAllowed(address target, bytes4 selector, bool allowed) external onlyOwner {
        deriskAllowed[target][selector] = allowed;
        emit DeriskAllowedSet(target, selector, allowed);
    }

    /// @inheritdoc IFogaCellAccount
    function setCommitmentClass(address target, bytes4 selector, bool required) external onlyOwner {
        commitmentClass[target][selector] = required;
        emit CommitmentClassSet(target, selector, required);
    }

    /// @inheritdoc IFogaCellAccount
    function presentedBindings() external view returns (bytes32[] memory) {
        return _presented;
    }

    /// @notice The owner's signature always counts; the operator's only as `setOperatorMaySign` describes.
    /// @dev The signer is recovered from `hash` as given, so the hash itself has to name this account.
    function isValidSignature(bytes32 hash, bytes calldata signature) external view returns (bytes4) {
        (address signer, ECDSA.RecoverError problem, ) = ECDSA.tryRecoverCalldata(hash, signature);
        if (problem != ECDSA.RecoverError.NoError) return 0;
        if (signer == owner || (signer == operator && _operatorSigns())) return IERC1271.isValidSignature.selector;
        return 0;
    }

    /// @inheritdoc IERC721Receiver
    function onERC721Received(address, address, uint256, bytes calldata) external pure returns (bytes4) {
        return IERC721Receiver.onERC721Received.selector;
    }

    /// @inheritdoc IERC1155Receiver
    function onERC1155Received(address, address, uint256, uint256, bytes calldata) external pure returns (bytes4) {
        return IERC1155Receiver.onERC1155Received.selector;
    }

    /// @inheritdoc IERC1155Receiver
    function onERC1155BatchReceived(
        address,
        address,
        uint256[] calldata,
        uint256[] calldata,
        bytes calldata
    ) external pure returns (bytes4) {
        return IERC1155Receiver.onERC1155BatchReceived.selector;
    }

    /// @inheritdoc IERC165
    function supportsInterface(bytes4 interfaceId) external pure returns (bool) {
        return
            interfaceId == type(IERC165).interfaceId ||
            interfaceId == type(IERC1271).interfaceId ||
            interfaceId == type(IERC721Receiver).interfaceId ||
            interfaceId == type(IERC1155Receiver).interfaceId;
    }

    /// @inheritdoc IFogaCellAccount
    function requirement() public view returns (RequirementSet memory) {
        return abi.decode(_requirement, (RequirementSet));
    }

    /// @inheritdoc IFogaCellAccount
    function status() public view returns (Verdict verdict, Reason[] memory reasons, uint8[] memory restrictions) {
        return safety.check(requirement(), _presented);
    }

    function _call(address target, uint256 value, bytes memory data) private returns (bytes memory ret) {
        bool success;
        // Making any call is this contract's purpose.
        // solhint-disable-next-line avoid-low-level-calls
        (success, ret) = target.call{value: value}(data);
        require(success, CallFailed(ret));
    }

    /// @return underDerisk Whether the call passed only because it lowers risk.
    function _passSafetyGate(bool lowersRisk) private view returns (bool underDerisk) {
        require(_presented.length == _clauses, BindingsNotPresented(_presented.length, _clauses));

        (Verdict verdict, Reason[] memory reasons, uint8[] memory restrictions) = status();
        if (verdict == Verdict.Satisfied) return false;
        underDerisk = lowersRisk && verdict == Verdict.NotSatisfied && _leavesDeriskOpen(reasons, restrictions);
        require(underDerisk, BindingNotSatisfied(verdict, reasons));
    }

    function _operatorSigns() private view returns (bool) {
        if (!operatorMaySign || _operatorExpired() || _presented.length != _clauses) return false;
        (Verdict verdict, , ) = status();
        return verdict == Verdict.Satisfied;
    }

    /// @dev Every failing clause must be paused, not ended or mismatched, and under de-risk-only with no full stop.
    function _leavesDeriskOpen(Reason[] memory reasons, uint8[] memory restrictions) private pure returns (bool) {
        for (uint256 i; i < reasons.length; ++i) {
            Reason reason = reasons[i];
            if (reason == Reason.None) continue;
            bool paused = reason == Reason.Suspended ||
                reason == Reason.ParentNotSatisfied ||
                reason == Reason.StoppedByIntervener;
            if (!paused || restrictions[i] & (DERISK_ONLY | FULL_STOP) != DERISK_ONLY) return false;
        }
        return true;
    }
}
