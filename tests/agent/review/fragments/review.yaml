title: One run of the reviewer
params:
  key:
  flags: []
steps:
  - id: ran
    foga: >-
      $['agent', 'review', '--world', 'world.json', '--signer-file', 'judge.key', '--skills', 'skills'] + flags
    files: { judge.key: $key }
outputs:
  exit: $ran.exit
  report: $ran.result
