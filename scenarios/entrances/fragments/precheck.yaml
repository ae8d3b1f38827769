title: A dry run of a precheck is refused at the wanted gate or, without one, passes
params:
  tender:
  wanted: $null
  at: main
steps:
  - name: the precheck's answer
    invoke: tender_precheck
    at: $at
    mode: simulate
    input: { tokenId: $tender.id }
    expect: if(is_null(wanted), ok, gate == wanted)
