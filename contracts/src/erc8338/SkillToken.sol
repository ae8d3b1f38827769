// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ERC721} from "@openzeppelin/contracts/token/ERC721/ERC721.sol";
import {IOnchainSkillDocument} from "./IOnchainSkillDocument.sol";
import {ISkillToken} from "./ISkillToken.sol";

/// @title ERC-8338 skill token
/// @notice Anyone may mint. There is no admin, fee or burn.
contract SkillToken is ISkillToken, IOnchainSkillDocument, ERC721 {
    struct Skill {
        SkillBinding binding;
        address updateAuthority;
        bool frozen;
        bool hasDocument;
        string uri;
        bytes document;
    }

    /// @notice The id of the next skill to be minted.
    uint256 public nextId = 1;

    mapping(uint256 tokenId => Skill) private _skills;

    constructor(string memory name_, string memory symbol_) ERC721(name_, symbol_) {}

    /// @notice Mints version 1 of a skill. The recipient's ERC-721 hook is not called.
    function mintSkill(
        address to,
        address updateAuthority,
        bytes32 mdHash,
        bytes32 packageHash,
        string calldata packageURI
    ) external returns (uint256 tokenId) {
        require(to != address(0), "SkillToken: mint to zero");
        require(updateAuthority != address(0), "SkillToken: zero authority");
        require(mdHash != 0 && packageHash != 0, "SkillToken: zero hash");
        require(bytes(packageURI).length != 0, "SkillToken: empty packageURI");

        tokenId = nextId++;
        Skill storage skill = _skills[tokenId];
        skill.binding = SkillBinding(mdHash, packageHash, 1);
        skill.updateAuthority = updateAuthority;
        skill.uri = packageURI;
        _mint(to, tokenId);

        emit SkillUpdated(tokenId, mdHash, packageHash, 1);
        emit SkillUpdateAuthorityChanged(tokenId, address(0), updateAuthority);
    }

    /// @inheritdoc ISkillToken
    function updateSkill(uint256 tokenId, bytes32 mdHash, bytes32 packageHash) external {
        Skill storage skill = _callersSkill(tokenId);
        require(!skill.hasDocument || mdHash == skill.binding.mdHash, "SkillToken: use updateSkillWithDocument");
        _nextVersion(tokenId, skill, mdHash, packageHash);
    }

    /// @inheritdoc IOnchainSkillDocument
    function updateSkillWithDocument(uint256 tokenId, bytes calldata document, bytes32 packageHash) external {
        Skill storage skill = _callersSkill(tokenId);
        _nextVersion(tokenId, skill, sha256(document), packageHash);
        _storeDocument(tokenId, skill, document);
    }

    /// @inheritdoc IOnchainSkillDocument
    function publishSkillDocument(uint256 tokenId, bytes calldata document) external {
        Skill storage skill = _callersSkill(tokenId);
        require(sha256(document) == skill.binding.mdHash, "SkillToken: doc != mdHash");
        _storeDocument(tokenId, skill, document);
    }

    /// @inheritdoc ISkillToken
    function setSkillURI(uint256 tokenId, string calldata packageURI) external {
        Skill storage skill = _callersSkill(tokenId);
        require(bytes(packageURI).length != 0, "SkillToken: empty packageURI");
        skill.uri = packageURI;
        emit SkillURIUpdated(tokenId, packageURI);
    }

    /// @inheritdoc ISkillToken
    function setUpdateAuthority(uint256 tokenId, address newAuthority) external {
        Skill storage skill = _callersSkill(tokenId);
        require(newAuthority != address(0), "SkillToken: zero authority");
        skill.updateAuthority = newAuthority;
        emit SkillUpdateAuthorityChanged(tokenId, msg.sender, newAuthority);
    }

    /// @inheritdoc ISkillToken
    function freezeSkill(uint256 tokenId) external {
        Skill storage skill = _callersSkill(tokenId);
        require(!skill.frozen, "SkillToken: already frozen");
        skill.frozen = true;
        emit SkillFrozen(tokenId);
    }

    /// @inheritdoc ISkillToken
    function skillOf(uint256 tokenId) external view returns (SkillBinding memory) {
        return _skill(tokenId).binding;
    }

    /// @inheritdoc ISkillToken
    function updateAuthorityOf(uint256 tokenId) external view returns (address) {
        return _skill(tokenId).updateAuthority;
    }

    /// @inheritdoc ISkillToken
    function isSkillFrozen(uint256 tokenId) external view returns (bool) {
        return _skill(tokenId).frozen;
    }

    /// @inheritdoc IOnchainSkillDocument
    function hasOnchainSkillDocument(uint256 tokenId) external view returns (bool) {
        return _skill(tokenId).hasDocument;
    }

    /// @inheritdoc IOnchainSkillDocument
    function skillDocument(uint256 tokenId) external view returns (bytes memory document) {
        Skill storage skill = _skill(tokenId);
        require(skill.hasDocument, "SkillToken: no on-chain document");
        return skill.document;
    }

    /// @inheritdoc ISkillToken
    function skillURI(uint256 tokenId) public view returns (string memory) {
        return _skill(tokenId).uri;
    }

    /// @notice The skill's URI.
    function tokenURI(uint256 tokenId) public view override returns (string memory) {
        return skillURI(tokenId);
    }

    /// @inheritdoc ERC721
    function supportsInterface(bytes4 interfaceId) public view override returns (bool) {
        return interfaceId == type(ISkillToken).interfaceId || interfaceId == type(IOnchainSkillDocument).interfaceId
            || super.supportsInterface(interfaceId);
    }

    function _nextVersion(uint256 tokenId, Skill storage skill, bytes32 mdHash, bytes32 packageHash) private {
        require(!skill.frozen, "SkillToken: frozen");
        require(mdHash != 0 && packageHash != 0, "SkillToken: zero hash");
        require(packageHash != skill.binding.packageHash, "SkillToken: packageHash must differ");

        uint64 version = skill.binding.version + 1;
        skill.binding = SkillBinding(mdHash, packageHash, version);
        emit SkillUpdated(tokenId, mdHash, packageHash, version);
    }

    function _storeDocument(uint256 tokenId, Skill storage skill, bytes calldata document) private {
        skill.hasDocument = true;
        skill.document = document;
        emit SkillDocumentPublished(tokenId, skill.binding.mdHash);
    }

    /// @dev The skill, if the caller is its update authority.
    function _callersSkill(uint256 tokenId) private view returns (Skill storage skill) {
        skill = _skill(tokenId);
        require(msg.sender == skill.updateAuthority, "SkillToken: not update authority");
    }

    function _skill(uint256 tokenId) private view returns (Skill storage) {
        require(_ownerOf(tokenId) != address(0), "SkillToken: nonexistent token");
        return _skills[tokenId];
    }
}
