title: Gives the caller back if the day's gas budget still covers an act; otherwise what uses it is NotTested
params:
  caller:
steps:
  - id: rehearsed
    invoke: aid_heartbeat
    mode: simulate
    as: caller
    input:
      jobId: $concat('solvent:', run.id)

  - skip: if(not rehearsed.ok and rehearsed.gate == 'budget', 'the gas budget of the day is used up', null)
    let:
      able: $caller
outputs:
  caller: $able
