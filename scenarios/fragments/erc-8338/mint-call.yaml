# ERC-8338 leaves minting open. If your contract mints in another way, replace this fragment with --fragments.
title: The call that mints a skill
params:
  holder:
  authority:
  mdHash:
  packageHash:
  uri:
steps:
  - let:
      data: $calldata('SkillToken.mintSkill', holder, authority, mdHash, packageHash, uri)
outputs:
  sender: $W
  value: 0
  data: $data
