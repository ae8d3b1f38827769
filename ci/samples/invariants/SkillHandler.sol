// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;

import {ISkillToken} from "../src/ISkillToken.sol";
import {SkillToken} from "../src/SkillToken.sol";

interface ICheats {
    function prank(address sender) external;
}

/// @title What the built-in exploration of ERC-8338 does, as a handler for forge, so that the two can be timed
contract SkillHandler {
    struct Skill {
        uint256 id;
        address holder;
        address authority;
        bool frozen;
        string uri;
        ISkillToken.SkillBinding binding;
    }

    ICheats private constant CHEATS = ICheats(address(uint160(uint256(keccak256("hevm cheat code")))));

    SkillToken public immutable token = new SkillToken("Skills", "SKL");
    Skill[2] private _skills;

    constructor() {
        for (uint8 n; n < 2; ++n) {
            ISkillToken.SkillBinding memory binding = ISkillToken.SkillBinding(sha256("md"), sha256(abi.encode(n)), 1);
            uint256 id = token.mintSkill(_actor(0), _actor(n), binding.mdHash, binding.packageHash, "ipfs://first");
            _skills[n] = Skill(id, _actor(0), _actor(n), false, "ipfs://first", binding);
        }
    }

    function update(uint8 n, uint8 who, bytes32 mdHash, bytes32 packageHash) external {
        Skill storage skill = _skills[n % 2];
        CHEATS.prank(_mostly(skill.authority, who));
        token.updateSkill(skill.id, mdHash, packageHash);
        skill.binding = ISkillToken.SkillBinding(mdHash, packageHash, skill.binding.version + 1);
    }

    function setURI(uint8 n, uint8 who, bool isFirst) external {
        Skill storage skill = _skills[n % 2];
        skill.uri = isFirst ? "ipfs://first" : "ipfs://second";
        CHEATS.prank(_mostly(skill.authority, who));
        token.setSkillURI(skill.id, skill.uri);
    }

    function handOver(uint8 n, uint8 who, uint8 heir) external {
        Skill storage skill = _skills[n % 2];
        CHEATS.prank(_mostly(skill.authority, who));
        token.setUpdateAuthority(skill.id, _actor(heir));
        skill.authority = _actor(heir);
    }

    function freeze(uint8 n, uint8 who) external {
        CHEATS.prank(_actor(who));
        token.freezeSkill(_skills[n % 2].id);
        _skills[n % 2].frozen = true;
    }

    function approve(uint8 n, uint8 who, uint8 agent) external {
        CHEATS.prank(_mostly(_skills[n % 2].holder, who));
        token.approve(_actor(agent), _skills[n % 2].id);
    }

    function nameOperator(uint8 who, uint8 agent, bool allowed) external {
        CHEATS.prank(_actor(who));
        token.setApprovalForAll(_actor(agent), allowed);
    }

    function transfer(uint8 n, uint8 who, uint8 buyer) external {
        Skill storage skill = _skills[n % 2];
        CHEATS.prank(_mostly(skill.holder, who));
        token.transferFrom(skill.holder, _actor(buyer), skill.id);
        skill.holder = _actor(buyer);
    }

    function holds(uint8 n) external view returns (bool) {
        Skill storage skill = _skills[n];
        return keccak256(abi.encode(token.skillOf(skill.id))) == keccak256(abi.encode(skill.binding))
            && keccak256(bytes(token.skillURI(skill.id))) == keccak256(bytes(skill.uri))
            && token.updateAuthorityOf(skill.id) == skill.authority && token.isSkillFrozen(skill.id) == skill.frozen
            && token.ownerOf(skill.id) == skill.holder;
    }

    function _mostly(address usual, uint8 who) private pure returns (address) {
        return who < 128 ? usual : _actor(who);
    }

    function _actor(uint8 who) private pure returns (address) {
        return address(uint160(0x1000 + uint256(who % 4)));
    }
}
