title: The demander's cases. Each refused one differs from a taken one in a single way, which is its cause
params:
  cell:
  demander:
  floor:                # the policy's least reward
  window: 600           # the seconds that the policy wants before submitBy
  reward: $2 * floor
  kya: $null            # the probe's question on standing: schemeId and issuers
  filing: $null         # name and text of a file that the node has; without it, b carries its document
steps:
  - id: head
    read: block

  - let:
      asked: { subject: $cell.account, block: $head.block, lookback: 9000 }
      probe:
        skill: foga-probe
        input: "$if(is_null(kya), asked, merge(asked, { kya: kya }))"
        reward: $reward
      # New in each run: a node that knew the answer from earlier work would settle before it is asked to.
      text: "$if(is_null(filing), concat('Issuer: Test Mills ', run.id), filing.text)"
      document: $data_uri(utf8(text), 'text/plain')

  - id: extracted
    skill:
      run: finch-extract-verify
      input: { document: $document }
outputs:
  # `tender` holds parameters of node/tender. `gate` is where the node must refuse, and `cause` a pattern for our own
  # node's reason. A case with no gate must be taken, and one that is `suspended` arrives during the suspension.
  cases:
    a:
      note: a probe of the cell itself
      tender: $probe
    b:
      note: an extraction from a filing
      tender:
        skill: finch-extract-verify
        input:
          document: $if(is_null(filing), document, filing.name)
        answer: $if(is_null(filing), null, extracted.answer)
        reward: $reward
    c:
      note: a skill that the cell does not have
      gate: skill
      cause: has no skill "foga-oracle"
      tender: "$merge(probe, { skill: 'foga-oracle', answer: 'unknown' })"
    d:
      note: a reward one wei below the floor
      gate: policy
      cause: is below the floor
      tender: "$merge(probe, { reward: floor - 1 })"
    d2:
      note: a submit deadline that is too close, but has not passed
      gate: policy
      cause: ^submitBy leaves [1-9]
      tender: "$merge(probe, { submitIn: window - 1 })"
    e:
      note: a tender that its own demander judges
      gate: verifier
      cause: acceptance authority .* is not in the policy
      tender: "$merge(probe, { authority: demander.address, commit: false })"
    f:
      note: a tender like a, which arrives while the cell is suspended
      gate: safety
      cause: Suspended
      suspended: true
      tender: $probe
