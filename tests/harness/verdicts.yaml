title: Each construct, passing and not
vars:
  one: $word(1)
steps:
  - id: minted
    name: emits
    send: SkillToken.mintSkill
    args: [$W, $W, $one, $one, uri]
    emits: { Transfer: { to: $W } }
  - let: { token: $minted.event.Transfer.tokenId }
  - name: emits another value
    send: SkillToken.setSkillURI
    args: [$token, "0xAB"]
    emits: { SkillURIUpdated: { packageURI: "0xab" } }
  - name: emits another event
    send: SkillToken.setSkillURI
    args: [$token, 1_000]
    emits: { SkillFrozen: {} }
  - name: a string keeps its text
    call: SkillToken.skillURI
    args: [$token]
    returns: 1_000
  - name: returns another field
    call: SkillToken.skillOf
    args: [$token]
    returns: { mdHash: $one, version: 2 }

  - name: reverts
    call: SkillToken.transferFrom
    from: E
    args: [$W, $E, $token]
    reverts: { ERC721InsufficientApproval: [$E, $token] }
  - name: reverts for another reason
    call: SkillToken.transferFrom
    from: E
    args: [$W, $E, $token]
    reverts: ERC721NonexistentToken
  - name: does not revert
    call: SkillToken.transferFrom
    args: [$W, $E, $token]
    reverts: ERC721InsufficientApproval
  - name: a revert is mined
    send: SkillToken.transferFrom
    from: E
    gas: 200000
    args: [$W, $E, $token]
    reverts: ERC721InsufficientApproval
    expect: fee > 0
  - name: running out of gas is no refusal
    send: SkillToken.transferFrom
    gas: 25000
    args: [$W, $E, $token]
    reverts: { data: 0x }
  - name: an address without code answers nothing
    call: SkillToken.ownerOf
    at: $E
    args: [$token]
    returns: $W

  - name: logs
    logs: SkillToken.Transfer
    where: { to: $W }
    expect: result.one(log, true).tx == minted.tx
  - name: a filter that cannot match
    logs: SkillToken.Transfer
    where: { to: nobody }
    expect: len(result) == 0
  - name: transactions
    read: transactions
    of: $E
    expect: result.map(sent, [sent.call.function, sent.success]) == [['transferFrom', false]]
  - id: now
    read: block
  - name: wait
    wait: 7d
    expect: time == now.time + 604800
  - name: a past block
    balance: $W
    block: $minted.block
    expect: time == minted.time
  - name: until never holds
    read: nonce
    of: $J1
    until: result == 1
    timeout: 0s

  - id: someone
    random: role
  - name: sign
    sign: { hash: $one }
    as: someone
    expect: [digest == one, len(signature) == 65]
  - name: shuffle
    random: { shuffle: $range(20) }
    expect: [result != range(20), sort(result) == range(20)]

  - id: doubled
    each: { small: 1, negative: -1 }
    use: double
    with: { n: $item }
  - name: each yields by key
    expect: doubled.small.twice == 2 and doubled.negative.twice == -2
  - name: each of nothing
    each: []
    expect: item == 1
  - name: both
    parallel:
      - { id: left, send: { to: $J1, value: 1 } }
      - { id: right, send: { to: $J2, value: 1 } }
    expect: left.nonce != right.nonce and results[1].tx == right.tx
  - id: absent
    name: when false
    when: not run.dev
    balance: $W
    returns: 0
  - name: uses a skipped step
    expect: absent.result == 0
  - name: a mixed comparison
    expect: token != 'one'
  - name: no boolean
    expect: token

  - name: cannot be done
    send: SkillToken.transferFrom
    from: E
    args: [$W, $E, $token]
  - name: after it
    expect: run.dev
finally:
  - name: still runs
    expect: run.dev
