title: What the bodies and the root of a round are worth at an instant, in a tree whose root has only leaves below it
params:
  nodes:
  boxes:      # for each body: its `value` so far, when it `closes`, and the reason for its `silence`
  instant:
steps:
  - let:
      bodies: >-
        $boxes.map(box, if(box.value.status == 'Pending' and instant > box.closes,
        { status: 'NoDecision', reason: box.silence, at: box.closes }, box.value))
      top: $nodes[0]
      root: $bodies[top.body]

  - when: top.op in ['ALL', 'ANY', 'KOFM']
    let:
      children: $top.children.map(child, bodies[nodes[child].body])
      to_pass: $if(top.op == 'ALL', len(children), if(top.op == 'ANY', 1, top.k))
      to_fail: $len(children) - to_pass + 1
      ayes: $sort(children.filter(child, child.status == 'Yes').map(child, child.at))
      noes: $sort(children.filter(child, child.status == 'No').map(child, child.at))
      root: >-
        $if(len(ayes) >= to_pass, { status: 'Yes', reason: 'NONE', at: ayes[to_pass - 1] },
        if(len(noes) >= to_fail, { status: 'No', reason: 'NONE', at: noes[to_fail - 1] },
        if(children.any(child, child.status == 'Pending'), { status: 'Pending' },
        { status: 'NoDecision', reason: 'NOT_REACHED', at: max(children.map(child, child.at)) })))

  - when: top.op == 'VETO'
    let:
      veto: $bodies[top.vetoBody]
      target: $bodies[nodes[top.target].body]
      root: >-
        $if(veto.status == 'Yes', { status: 'No', reason: 'VETOED', at: veto.at },
        if(veto.status == 'NoDecision' and top.silence == 'REQUIRE_CLEARANCE', merge(veto, { reason: 'NO_CLEARANCE' }),
        if('Pending' in [veto.status, target.status], { status: 'Pending' }, merge(target, { at: max(veto.at, target.at) }))))
outputs:
  bodies: $bodies
  root: $root
