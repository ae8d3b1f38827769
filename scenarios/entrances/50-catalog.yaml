title: What the catalog lists for whom, and whom it turns away
needs: [00-node]
vars:
  public_reads:
    [world_describe, identity_resolve, tender_list, tender_inspect, skill_list, skill_inspect, cell_status, kya_check,
     safety_status, spec_read, propagation_kit, docs_status]
  caller_reads: [operation_status, job_status, operation_list, decision_list]
  caller_acts: [skill_run, tender_submit, tender_settle, credit_withdraw, tender_mint, tender_fund, aid_heartbeat]
  operator_acts: [skill_mint, docs_publish]
  admin_acts: [operator_rotate, guardian_suspend, guardian_resume, binding_present, identity_transfer]
  # Ours alone, and only the operator sees them. A node is not asked to have them.
  additions: [owner_withdraw, operator_allow, tender_cancel, inbox_list, inbox_mark]
  json_types: { "null": "null", bool: boolean, int: integer, text: string, bytes: string, list: array, map: object }
  unminted: "115792089237316195423570985008687907853269984665640564039457584007913129639935"
steps:
  - id: listing
    name: the public sees twelve reads and the precheck
    proves: node.catalog.names
    http: { path: /api/capabilities }
    expect:
      - sort(body.capabilities.map(c, c.name)) == sort(public_reads + ['tender_precheck'])
      - body.capabilities.all(c, c.visibility == 'public')

  - name: it may try the precheck but not act, and reads have no modes
    proves: node.catalog.modes
    expect:
      - listing.body.capabilities.one(c, c.name == 'tender_precheck').modes == ['simulate', 'build']
      - listing.body.capabilities.filter(c, c.action == 'read').all(c, c.modes == [])

  - name: a key adds its own records and the acts, in every mode
    proves: [node.catalog.names, node.catalog.modes]
    http: { path: /api/capabilities }
    as: agent
    expect:
      - sort(body.capabilities.filter(c, c.visibility == 'caller').map(c, c.name)) == sort(caller_reads + caller_acts)
      - len(body.capabilities) == 24
      - body.capabilities.filter(c, c.action == 'act').all(c, c.modes == ['simulate', 'build', 'act'])

  - name: the operator sees all 32, each of its class
    proves: [node.catalog.names, node.catalog.schemas]
    http: { path: /api/capabilities }
    as: chief
    expect:
      - >-
        sort(body.capabilities.filter(c, c.action == 'read' and c.name not in additions).map(c, c.name))
        == sort(public_reads + caller_reads + ['evidence_export'])
      - >-
        sort(body.capabilities.filter(c, c.action == 'act' and c.name not in additions).map(c, c.name))
        == sort(caller_acts + operator_acts + ['tender_precheck'])
      - >-
        sort(body.capabilities.filter(c, c.action == 'admin' and c.name not in additions).map(c, c.name))
        == sort(admin_acts)
      - body.capabilities.all(c, c.principal == if(c.action == 'read', 'none', 'cell'))
      - body.capabilities.all(c, c.inputSchema.type == 'object' and type(c.outputSchema) == 'map')

  - id: tender
    use: node/tender

  - id: held
    invoke: skill_list

  - id: before
    http: { path: / }

  - each:
      world_describe: {}
      identity_resolve: { address: $cell.account }
      tender_list: {}
      tender_inspect: { tokenId: $tender.id }
      skill_list: {}
      skill_inspect: { tokenId: "$held.result.skills[0].tokenId" }
      cell_status: {}
      safety_status: {}
      spec_read: { name: policy }
      propagation_kit: {}
      docs_status: {}
    steps:
      - id: answered
        http: { path: "$concat('/api/', key)", json: $item }

      - let:
          schema: $listing.body.capabilities.one(c, c.name == key).outputSchema
          given: $answered.body.output

      - name: a read gives the members that its schema names, each of its type
        proves: node.catalog.schemas
        expect:
          - schema.required.all(k, k in given)
          - >-
            keys(given).all(k,
            json_types[type(given[k])] in get(schema.properties[k], 'type', values(json_types))
            or type(given[k]) == 'int' and 'number' in schema.properties[k].type)

  # Only on a node of our own is nobody else calling meanwhile.
  - name: none of those reads left a decision
    proves: node.read.no-record
    requires: own-node
    http: { path: / }
    expect: body.decisions == before.body.decisions

  - name: the public cannot even try a submission
    proves: node.permission.visibility
    invoke: tender_submit
    mode: simulate
    input: { tokenId: $tender.id, resultHash: $tender.resultHash }
    expect: gate == 'permission'

  - name: a key does not open the operator's reads
    proves: node.permission.visibility
    invoke: evidence_export
    as: agent
    expect: gate == 'permission'

  - name: the public may dry-run a precheck
    proves: node.permission.level
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $tender.id }
    expect: ok

  - name: but not act on it
    proves: node.permission.level
    invoke: tender_precheck
    input: { tokenId: $tender.id }
    expect: gate == 'permission'

  # A node that did perform it would refuse a resume at `policy`, so asking does no harm.
  - name: not even the operator gets a guardian's act out of a served node
    proves: node.permission.admin
    invoke: guardian_resume
    as: chief
    input: { reason: a conformance test }
    expect: gate == 'permission'

  - name: an id that is not decimal text is refused
    proves: node.input.schema
    each:
      a word: x
      a number: 1
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $item }
    expect: gate == 'input' and is_null(jobId)

  - name: a tender that was never minted is refused
    proves: node.input.plan
    invoke: tender_precheck
    mode: simulate
    input: { tokenId: $unminted }
    expect: gate == 'input' and not is_null(decisionId)
