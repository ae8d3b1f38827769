title: The registries say what they are
steps:
  - name: the policy registry reports its interfaces
    proves: 8436.erc165
    each: &answers
      ERC-165: { id: 0x01ffc9a7, policies: true, issues: true }
      policies: { id: 0xb362eb4e, policies: true, issues: false }
      issues: { id: 0xd31aae30, policies: false, issues: true }
      invalid: { id: 0xffffffff, policies: false, issues: false }
    call: ACDFPolicyRegistry.supportsInterface
    args: [$item.id]
    returns: $item.policies

  - name: the issue registry reports its interfaces
    proves: 8436.erc165
    each: *answers
    call: ACDFRegistry.supportsInterface
    args: [$item.id]
    returns: $item.issues

  - name: the issue registry names its policy registry
    proves: 8436.erc165
    call: ACDFRegistry.policies
    returns: $world.ACDFPolicyRegistry

  - name: an issue registry needs a policy registry
    proves: 8436.deploy
    deploy: ACDFRegistry
    args: [$ZERO_ADDRESS]
    reverts: "ACDF: zero policy registry"

  - name: the clock is the block's time
    proves: 8436.clock
    call: ACDFRegistry.clock
    expect: result == time

  - name: the clock's mode is timestamp
    proves: 8436.clock
    call: ACDFRegistry.CLOCK_MODE
    returns: mode=timestamp
