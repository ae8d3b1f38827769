// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {EIP712} from "@openzeppelin/contracts/utils/cryptography/EIP712.sol";
import {SignatureChecker} from "@openzeppelin/contracts/utils/cryptography/SignatureChecker.sol";
import {EnumerableSet} from "@openzeppelin/contracts/utils/structs/EnumerableSet.sol";
import {IARDOnchainRegistry} from "./IARDOnchainRegistry.sol";

/// @title Who claims which domain
abstract contract DomainClaims is IARDOnchainRegistry, EIP712 {
    using EnumerableSet for EnumerableSet.AddressSet;

    string public constant NAME = "ARD Onchain Registry";
    string public constant VERSION = "1";
    bytes32 public constant DOMAIN_CLAIM_TYPEHASH =
        keccak256("DomainClaim(string domain,address controller,uint256 nonce,uint256 deadline)");
    uint256 public constant MAX_CLAIMS_PER_DOMAIN = 64;
    uint256 public constant MAX_DOMAIN_LENGTH = 253;

    /// @inheritdoc IARDOnchainRegistry
    mapping(address controller => uint256) public nonces;

    mapping(bytes32 domainHash => EnumerableSet.AddressSet) private _claimants;

    constructor() EIP712(NAME, VERSION) {}

    /// @inheritdoc IARDOnchainRegistry
    function claimDomain(string calldata domain) external {
        _requireValid(bytes(domain));
        _claim(domain, msg.sender);
    }

    /// @inheritdoc IARDOnchainRegistry
    function claimDomainBySig(
        string calldata domain,
        address controller,
        uint256 nonce,
        uint256 deadline,
        bytes calldata signature
    ) external {
        _requireValid(bytes(domain));
        require(block.timestamp <= deadline, SignatureExpired(deadline));
        require(nonce == nonces[controller], BadNonce(nonces[controller], nonce));
        bytes32 digest = _hashTypedDataV4(
            keccak256(abi.encode(DOMAIN_CLAIM_TYPEHASH, domainHashOf(domain), controller, nonce, deadline))
        );
        require(SignatureChecker.isValidSignatureNow(controller, digest, signature), InvalidSignature());

        nonces[controller] = nonce + 1;
        _claim(domain, controller);
    }

    /// @inheritdoc IARDOnchainRegistry
    function releaseDomain(string calldata domain) external {
        bytes32 domainHash = domainHashOf(domain);
        require(_claimants[domainHash].remove(msg.sender), NotClaimed());
        emit DomainReleased(domainHash, msg.sender);
    }

    /// @inheritdoc IARDOnchainRegistry
    function claimsOf(bytes32 domainHash) external view returns (address[] memory) {
        return _claimants[domainHash].values();
    }

    /// @inheritdoc IARDOnchainRegistry
    function hasClaim(bytes32 domainHash, address controller) external view returns (bool) {
        return _claimants[domainHash].contains(controller);
    }

    /// @inheritdoc IARDOnchainRegistry
    // solhint-disable-next-line func-name-mixedcase
    function DOMAIN_SEPARATOR() external view returns (bytes32) {
        return _domainSeparatorV4();
    }

    /// @inheritdoc IARDOnchainRegistry
    function domainHashOf(string calldata domain) public pure returns (bytes32) {
        return keccak256(bytes(domain));
    }

    function _claim(string calldata domain, address controller) private {
        bytes32 domainHash = domainHashOf(domain);
        EnumerableSet.AddressSet storage claimants = _claimants[domainHash];
        require(claimants.add(controller), AlreadyClaimed());
        require(claimants.length() <= MAX_CLAIMS_PER_DOMAIN, TooManyClaims());
        emit DomainClaimed(domainHash, controller, domain);
    }

    /// @dev Labels of `a-z 0-9 -`, none empty. Where hyphens stand and how long a label is are not checked.
    function _requireValid(bytes calldata domain) private pure {
        require(domain.length <= MAX_DOMAIN_LENGTH, InvalidDomain());
        bool inLabel;
        for (uint256 i; i < domain.length; ++i) {
            bytes1 char = domain[i];
            bool labelChar = (char >= "a" && char <= "z") || (char >= "0" && char <= "9") || char == "-";
            require(labelChar || (char == "." && inLabel), InvalidDomain());
            inLabel = labelChar;
        }
        require(inLabel, InvalidDomain());
    }
}
