title: An account signs its consent to a seat
params:
  id:
  signer:
  roleId:
  charterHash:
  deadline:
  account: $signer.address
  seatEpoch: 0
  phase: 0
steps:
  - id: signed
    sign:
      domain: { name: SAI, version: "1", chainId: $run.chainId, verifyingContract: $world.SwarmRegistry }
      types:
        Join:
          - { name: swarmId, type: bytes32 }
          - { name: account, type: address }
          - { name: roleId, type: bytes32 }
          - { name: charterHash, type: bytes32 }
          - { name: seatEpoch, type: uint256 }
          - { name: phase, type: uint32 }
          - { name: deadline, type: uint256 }
      primaryType: Join
      message:
        swarmId: $id
        account: $account
        roleId: $roleId
        charterHash: $charterHash
        seatEpoch: $seatEpoch
        phase: $phase
        deadline: $deadline
    as: signer
outputs:
  digest: $signed.digest
  r: $signed.r
  s: $signed.s
  v: $signed.v
  args:
    swarmId: $id
    account: $account
    roleId: $roleId
    charterHash: $charterHash
    deadline: $deadline
    signature: $signed.signature
