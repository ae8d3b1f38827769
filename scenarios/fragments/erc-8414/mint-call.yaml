# ERC-8414 leaves minting open. If your contract mints in another way, replace this fragment with --fragments.
title: The call that mints a task
params:
  task: # holder, publisher, judge, tdHash, taskHash, uri
  terms: # a TenderTerms
steps:
  - let:
      data: >-
        $calldata('TaskToken.mintTask',
        task.holder, task.publisher, task.judge, task.tdHash, task.taskHash, task.uri, terms)
outputs:
  sender: $W
  value: 0
  data: $data
