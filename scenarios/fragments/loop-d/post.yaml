title: The demander posts the tender of one case
params:
  case:                 # from loop-d/cases
  demander:
  at: main
steps:
  - id: posted
    use: node/tender
    with:
      at: $at
      demander: $demander
      skill: $case.tender.skill
      input: $case.tender.input
      reward: $case.tender.reward
      submitIn: $get(case.tender, 'submitIn', 1d)
      settleIn: $get(case.tender, 'settleIn', 7d)
      completions: $get(case.tender, 'completions', 1)
      authority: $get(case.tender, 'authority', world.HashlockVerifier)
      profile: $get(case.tender, 'profile', 'x-hashlock-v1')
      fund: $get(case.tender, 'fund', true)
      commit: $get(case.tender, 'commit', true)
      packageHash: $get(case.tender, 'packageHash', null)
      answer: $get(case.tender, 'answer', null)
      answerHash: $get(case.tender, 'answerHash', null)
outputs:
  tender: $posted
