title: The result that a case's findings give its round. A decisive question that is still open has timed out
params:
  case:
  instant:
steps:
  - let:
      decisive: $case.claim.decisive
      lapsed: { resolved: true, value: UNDETERMINED, reason: TIMEOUT, supportKinds: 0 }
      findings: $if(case.findings[decisive].resolved, case.findings, put(case.findings, decisive, lapsed))
      finding: $findings[decisive]
      undetermined: $finding.value == 'UNDETERMINED'
      burdened: $undetermined and case.burdens[decisive] == 'NOT_SUSTAINED'
      round:
        result: $if(finding.value == case.claim.supportsWhen, 'Sustained', if(undetermined and not burdened, 'NoDecision', 'NotSustained'))
        reason: $if(burdened, 'BURDEN_NOT_MET', finding.reason)
        at: $instant
        bySilence: false
        supportKinds: $sum([1, 2, 4, 8].filter(kind, case.grounds.any(q, bit_and(get(findings[q], 'supportKinds', 0), kind) != 0)))
        decisiveValue: $finding.value
outputs:
  findings: $findings
  round: "$merge(round, if('source' in finding, { judgment: finding.source }, {}))"
