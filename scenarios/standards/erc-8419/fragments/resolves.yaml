title: Resolution and a check find the best of some assertions
params:
  subject: # with its key and its present holder, or zero
  scheme: # its id and binding
  issuers:
  assertions: # all that were made, oldest first, each with its id and as it is stored
  threshold:
steps:
  - id: local
    call: KYARegistry.resolveLocal
    args: [$subject.subject, $scheme.id, $issuers]

  - let:
      live: >-
        $assertions.filter(it, it.stored.schemeId == scheme.id and it.stored.subjectKey == subject.key and it.stored.status == 0
        and it.stored.issuer in issuers and (it.stored.expiresAt == 0 or it.stored.expiresAt > local.time))
      bound: $live.filter(it, scheme.binding != 1 or it.stored.bindingWitness == keccak(word(subject.holder)))
      best: >-
        $[live, bound].map(list, if(len(list) == 0, [0, 0, ZERO_HASH],
        list.filter(it, it.stored.level == max(list.map(other, other.stored.level))).map(it, [it.stored.level, it.stored.expiresAt, it.id])[-1]))

  - name: locally the highest live level wins, and then the newest
    proves: 8419.resolve.local
    expect: values(local.result) == best[0]

  - name: in full, so does the highest whose binding holds
    proves: [8419.resolve.highest, 8419.resolve.live, 8419.binding.transfer]
    call: KYARegistry.resolve
    args: [$subject.subject, $scheme.id, $issuers]
    returns: $best[1]

  - name: a check holds exactly if that reaches the threshold
    proves: 8419.check.threshold
    call: KYARegistry.check
    args: [$subject.subject, $scheme.id, $threshold, $issuers]
    returns: $best[1][0] >= threshold
