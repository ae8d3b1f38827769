title: Each caller sees its part of the catalog, and no more
needs: [00-node]
vars:
  for_all:
    [world_describe, identity_resolve, tender_list, tender_inspect, skill_list, skill_inspect, cell_status, kya_check,
     safety_status, spec_read, propagation_kit, docs_status, tender_precheck]
  for_callers:
    [operation_status, job_status, operation_list, decision_list, skill_run, tender_submit, tender_settle,
     credit_withdraw, tender_mint, tender_fund, aid_heartbeat]
  for_operators:
    [evidence_export, skill_mint, docs_publish, operator_rotate, guardian_suspend, guardian_resume, binding_present,
     identity_transfer]
  unminted: "999999999999"
steps:
  - name: the public is listed its capabilities, and may not act
    proves: [node.catalog.names, node.catalog.modes]
    http: { path: /api/capabilities }
    expect:
      - sort(body.capabilities.map(c, c.name)) == sort(for_all)
      - body.capabilities.all(c, c.modes == if(c.name == 'tender_precheck', ['simulate', 'build'], []))

  - name: a key is listed the callers' too, and may act
    proves: [node.catalog.names, node.catalog.modes]
    http: { path: /api/capabilities }
    as: agent
    expect:
      - sort(body.capabilities.map(c, c.name)) == sort(for_all + for_callers)
      - body.capabilities.one(c, c.name == 'tender_precheck').modes == ['simulate', 'build', 'act']

  - name: the operator is listed all, and no admin capability as an act
    proves: [node.catalog.names, node.permission.admin]
    http: { path: /api/capabilities }
    as: chief
    expect:
      - sort(body.capabilities.map(c, c.name)) == sort(for_all + for_callers + for_operators)
      - body.capabilities.filter(c, c.action == 'admin').all(c, 'act' not in c.modes)

  - name: the public does not see the budget or the open work
    proves: node.read.status-private
    expect: is_null(cell.budget) and is_null(cell.open)

  - name: nor does a key
    proves: node.read.status-private
    invoke: cell_status
    as: agent
    expect: is_null(result.budget) and is_null(result.open)

  - name: the operator does
    proves: node.read.status-private
    invoke: cell_status
    as: chief
    expect: type(result.budget) == 'map' and type(result.open) == 'map'

  - name: the public may not make the cell act
    proves: node.permission.visibility
    invoke: aid_heartbeat
    expect: gate == 'permission'

  - name: the public may not even rehearse a submission
    proves: node.permission.visibility
    invoke: tender_submit
    mode: simulate
    input: { tokenId: $unminted, resultHash: $ZERO_HASH }
    expect: gate == 'permission'

  - name: a key may not export the evidence
    proves: node.permission.visibility
    invoke: evidence_export
    as: agent
    expect: gate == 'permission'

  - name: the public may not precheck as an act
    proves: node.permission.level
    invoke: tender_precheck
    input: { tokenId: $unminted }
    expect: gate == 'permission'

  - name: its rehearsal gets as far as looking for the tender
    proves: [node.permission.level, node.input.plan]
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $unminted }
    expect: gate == 'input'

  - name: an id that is not decimal text is bad input
    proves: node.input.schema
    each: { a word: '{"tokenId":"x"}', a number: '{"tokenId":1}' }
    http: { path: /api/tender_inspect, body: $item, headers: { Content-Type: application/json } }
    expect: status == 400 and body.gate == 'input'
