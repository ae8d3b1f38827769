title: A cell earns by a skill of its own, and outlives those that break the rules
vars:
  unruly: $parse_json(run.vars.unruly)
  # As a demander would type them.
  inputs: ['{"b": [1.0, null], "10": "é"}', "42", '"0x12"', "null"]
  reward: 0.0002 ether
steps:
  - id: worker
    use: node/cell
    with:
      skills: $keys(unruly) + ['echo']
      callers: { agent: {} }

  - id: demander
    use: node/cell
    with: { at: demander, name: E, skills: [echo] }

  - name: a package of an unknown profile is held and not offered, whatever its name
    each: [foreign, finch-extract-verify]
    invoke: skill_mint
    via: cli
    input: { skill: $item }
    expect: ok and not result.offered

  - name: nor is it run
    each: [foreign, finch-extract-verify]
    invoke: skill_run
    via: cli
    input: { skill: $item }
    expect: gate == 'skill'

  - name: a module that cannot be loaded gets no token
    invoke: skill_mint
    via: cli
    input: { skill: broken }
    expect: gate == 'input' and 'cannot be loaded' in reason

  - id: packed
    skill: { pack: { own: echo } }

  - name: a package with a module in it verifies
    skill:
      verify: $packed
      against: { mdHash: $packed.mdHash, packageHash: $packed.packageHash, version: 1 }
    expect: valid and 'skill.wasm' in packed.binaries

  - id: looping
    skill: { pack: { own: loops } }

  - name: the first tender is one that the cell's skill has no answer to
    invoke: tender_mint
    at: demander
    via: cli
    input:
      skill: loops
      packageHash: $looping.packageHash
      answerHash: $looping.mdHash
      rewardWei: $str(reward)
      submitIn: 86400
      settleIn: 604800
    expect: ok

  - id: tenders
    each: $inputs
    steps:
      - id: tried
        foga: [skill, run, skills/echo, --input, $item]

      - name: the verb gives the same bytes as the command
        skill: { run: { own: echo }, input: $parse_json(item) }
        expect: answer == tried.result.answer

      - name: the demander posts it
        foga:
          - cell
          - tender_mint
          - --skill=echo
          - --input
          - $item
          - --json
          - >-
            $json({ packageHash: tried.result.packageHash, answerHash: tried.result.answerHash,
            rewardWei: str(reward), submitIn: 86400, settleIn: 604800 })
        at: demander
        keys: [operator]
        expect: exit == 0

  - id: before
    balance: $worker.account

  - id: home
    node: start
    command: run
    args: [--interval, "0.1"]

  - name: an unruly skill fails with its reason
    each: $unruly
    invoke: skill_run
    as: home.callers.agent
    input: { skill: $key }
    expect: gate == 'execution' and item in reason

  - name: the node goes on, and is paid for every tender that has an answer
    balance: $worker.account
    until: result >= before.result + len(inputs) * reward
    timeout: 2m
    expect: result == before.result + len(inputs) * reward

  - name: it did not submit to the other
    call: TaskToken.submissionCountOf
    args: [1]
    returns: 0
