title: ERC-8471's published values
vars:
  vectors: $parse_json(fixtures['erc-8471.json'])
  labels: $vectors.keccakOfLabel
  exclusive: $vectors.exclusivity
  object: $vectors.object
steps:
  - name: a label's hash
    each: $labels
    expect: keccak(utf8(key)) == item

  - name: a constant of the bridge
    each:
      EFFECT_TRUE: adrf:finding/TRUE
      EFFECT_FALSE: adrf:finding/FALSE
      DISPOSITION_UNDETERMINED: adrf:finding/UNDETERMINED
      QUESTION: adrf:judgment/v1
    call: { to: $world.ADRFACDFBridge, data: "$selector(concat(key, '()'))" }
    expect: result == labels[item]

  - name: the ids of bindings and cases
    expect: vectors.ids.all(i, keccak(abi_encode('uint256,address,uint256', i.chainId, i.registry, i.nonce)) == i.id)

  - name: a policy's id
    call: ADRFPolicyRegistry.policyIdOf
    args: [$vectors.policy.spec]
    returns: $vectors.policy.policyId

  - name: a document's hash
    each:
      economicDeclaration: $vectors.policy.spec.economicDeclaration
      policyDescriptor: $vectors.policyDescriptor.hash
      bindingTerms: $vectors.bindingTerms.hash
      serviceTerms: $vectors.serviceTerms.hash
    expect: keccak(jcs(vectors[key].document)) == item

  # The published call is the first of its escrow, so it is made again on a new one.
  - id: escrow
    deploy: ADRFServiceEscrow
    args: [$world.ADRFDisputeRegistry]

  - send: ADRFServiceEscrow.openCall
    at: $escrow
    args: [$W, 0, $object.termsHash, $object.committedVersion, 0]

  - send: ADRFServiceEscrow.deliver
    at: $escrow
    args: [$object.callId, $object.committedVersion]

  - id: disputed
    name: a call's version hash
    call: ADRFServiceEscrow.objectOf
    at: $escrow
    args: [$object.callId]
    returns: { versionHash: $object.versionHash }

  - id: attested
    call: ADRFServiceEscrow.eventInfo
    at: $escrow
    args: [$disputed.result, $keccak(utf8(exclusive.obligation))]

  - id: decisive
    call: ADRFServiceEscrow.STATEMENT_ACTUAL_VERSION

  - name: the exclusivity key of a claim about that call's delivery
    call: ADRFDisputeRegistry.exclusivityKeyOf
    args: [$exclusive.source, $attested.result.obligationRef, $decisive.result]
    returns: $exclusive.exclusivityKey
