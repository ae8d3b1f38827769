title: The Groth16 verifier takes each proof and signal in one spelling only
requires: zk
vars:
  any: $keccak(utf8('any'))
  baseField: 21888242871839275222246405745257275088696311157297823662689037894645226208583
  scalarField: 21888242871839275222246405745257275088548364400416034343698204186575808495617
steps:
  - id: key
    name: the credential circuit is set up
    prove: { key: credential }
  - name: a verifier refuses the key of another circuit
    proves: 8419.groth16.verifier
    deploy: Groth16PredicateVerifier
    args: [$key.result]
    reverts: { WrongKeyLength: [18, 16] }
  - id: verifier
    name: W deploys the verifier
    deploy: Groth16Verifier
    args: [$key.result]
  - name: it shows its key
    proves: 8419.groth16.verifier
    call: Groth16Verifier.verifyingKey
    at: $verifier
    returns: $key.result

  - id: shown
    name: G proves a credential
    prove:
      credential:
        subjectKey: $any
        schemeId: $any
        admissionDomain: $any
        epoch: 0
        level: 1
        claimDigest: $any
        expiresAt: 0
      signer: $W
      prover: $G
  - let:
      words: $range(8).map(i, int(slice(bytes(shown.proof), 32 * i, 32 * i + 32)))
      signals: $shown.signals.map(signal, int(signal))
      honest:
        a: $slice(words, 0, 2)
        b: $[slice(words, 2, 4), slice(words, 4, 6)]
        c: $slice(words, 6, 8)
        input: $signals

  - name: the proof holds
    proves: 8419.groth16.verifier
    call: Groth16Verifier.verifyProof
    at: $verifier
    args: $honest
    returns: true

  - name: it fails with a part replaced
    proves: 8419.groth16.verifier
    each:
      a negated:
        a: $[words[0], baseField - words[1]]
      a plus the modulus:
        a: $[words[0], words[1] + baseField]
      c off the curve:
        c: $[words[6], words[7] + 1]
      first signal changed:
        input: $[signals[0] + 1] + slice(signals, 1, 15)
      last signal changed:
        input: $slice(signals, 0, 14) + [signals[14] + 1]
      the epoch 0 spelled as the modulus:
        input: $slice(signals, 0, 12) + [scalarField] + slice(signals, 13, 15)
    call: Groth16Verifier.verifyProof
    at: $verifier
    args: $merge(honest, item)
    returns: false
