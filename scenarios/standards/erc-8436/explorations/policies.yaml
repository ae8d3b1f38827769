title: Only a well-formed policy is registered, and only a family's authority extends it
vars:
  actors: [$W, $G, $E]
  trees:
    leaf: { bodies: 1, nodes: [{}] }
    pair: { bodies: 2, nodes: [{ op: ALL, children: [1, 2] }, { body: 0 }, { body: 1 }] }
    nested: { bodies: 3, nodes: [{ op: KOFM, k: 2, children: [1, 2] }, { body: 2 }, { op: ANY, children: [3, 4] }, { body: 0 }, { body: 1 }] }
    veto: { bodies: 2, nodes: [{ op: VETO, target: 1, vetoBody: 1 }, { body: 0 }] }
  nobody: { address: $ZERO_ADDRESS }
  submitter: { kind: AUTHORIZED_SUBMITTER, acceptance: AUTHORIZED_SUBMITTER, members: [$J1], k: 1 }
  # Some of these break a rule, and some only reach its limit.
  changes:
    none: [{}]
    header: >-
      $[{ family: ZERO_HASH }, { updateAuthority: nobody }, { previous: ZERO_HASH }, { previous: word(1) }, { bodies: [] }, { nodes: [] },
      { appealWindow: 0 }, { appealable: 0 }, { appealable: 2 }, { appealable: 4 }, { maxTotalDuration: 2 ** 63 - 1 }, { maxTotalDuration: 2 ** 63 }]
    body: >-
      $[{ k: 0 }, { k: 1 }, { k: 3 }, { k: 4 }, { window: 0 }, { window: 2h }, { members: [] }, { members: [J1, J2, J1] }, { members: [J1, J2, J2] },
      { members: [J1, J2, nobody] }, submitter, without(submitter, 'kind'), without(submitter, 'acceptance'), without(submitter, 'members')]
    node: >-
      $[{ k: 0 }, { k: 3 }, { body: 1 }, { body: 3 }, { target: 0 }, { target: 2 }, { vetoBody: 2 }, { children: [] }, { children: [1] },
      { children: [1, 1] }, { children: [0, 1, 2] }, { children: [1, 2, 3] }, { children: [1, 3, 4] }, { children: [3, 4, 5] }]
  windows: [30m, 1h, 20m]
  latest: [null, null]    # of each family
  registered: []
steps:
  - id: families
    each: [first, second]
    use: draft

  - let:
      blank: $families[0]
actions:
  - name: register
    draw:
      f: [0, 1]
      who: $actors + if(is_null(latest[f]), [], range(5).map(i, latest[f].updateAuthority))
      heir: $actors
      step: [1, 1, 1, 1, 2, 7, 0, -1]
      tree: [leaf, leaf, pair, nested, veto]
      maxAppeals: [0, 0, 1, 3]
      spare: [0, 0, 0, 1, 1h, -1]
      place: [0, 1, 2, 3, 4]
      part: [none, none, header, body, node, node]
      change: "$changes[part] + if(part == 'header' and len(registered) > 0, [{ previous: nth(registered, place) }], [])"
    steps:
      - let:
          last: $latest[f]
          size: $trees[tree].bodies
          bodies: $range(size).map(i, merge(put(blank.body, 'window', windows[i]), if(part == 'body' and i == place % size, change, {})))
          nodes: $trees[tree].nodes
          spec: >-
            $merge(families[f].spec, { updateAuthority: heir, bodies: bodies, descriptorHash: word(len(registered)),
            nodes: range(len(nodes)).map(i, merge(blank.node, nodes[i], if(part == 'node' and i == place % len(nodes), change, {}))),
            version: max(0, if(is_null(last), 0, last.version) + step), previous: if(is_null(last), ZERO_HASH, last.id),
            maxAppeals: maxAppeals, appealWindow: if(maxAppeals > 0, 7m, 0), appealable: if(maxAppeals > 0, 3, 0),
            ackWindow: 5m * place, allowAdvisory: place % 2 == 1,
            maxTotalDuration: max(0, (maxAppeals + 1) * max(bodies.map(it, it.window)) + maxAppeals * 7m + spare) },
            if(part == 'header', change, {}))
          policyId: $keccak(abi_encode('IACDFTypes.PolicySpec', spec))
          round: $max([0] + spec.bodies.map(it, it.window))
          edges: $spec.nodes.map(it, if(it.op == 'VETO', [it.target] + it.children, it.children))
          fit:
            header: $spec.family != ZERO_HASH and spec.version > 0 and spec.updateAuthority.address != ZERO_ADDRESS
            family: >-
              $if(is_null(last), spec.previous == ZERO_HASH, who == last.updateAuthority and spec.previous == last.id and spec.version > last.version)
            bodies: >-
              $len(spec.bodies) > 0 and spec.bodies.all(it, it.window > 0 and ZERO_ADDRESS not in it.members.map(member, member.address)
              and (it.kind == 'AUTHORIZED_SUBMITTER') == (it.acceptance == 'AUTHORIZED_SUBMITTER')
              and if(it.kind == 'ROSTER_KOFN', it.k > 0 and it.k <= len(it.members) and len(unique(it.members)) == len(it.members), len(it.members) == 1))
            nodes: >-
              $len(spec.nodes) > 0 and spec.nodes.all(it, if(it.op in ['BODY', 'VETO'],
              len(it.children) == 0 and if(it.op == 'BODY', it.body, it.vetoBody) < len(spec.bodies),
              len(it.children) > 0 and (it.op != 'KOFM' or (it.k > 0 and it.k <= len(it.children)))))
            tree: >-
              $sort(flatten(edges)) == range(len(edges)).filter(i, i > 0) and range(len(edges)).count(i, edges[i].count(to, to <= i) > 0) == 0
            timing: >-
              $(maxAppeals == 0 or (spec.appealWindow > 0 and spec.appealable in [1, 2, 3])) and spec.maxTotalDuration < 2 ** 63
              and spec.maxTotalDuration >= (maxAppeals + 1) * round + maxAppeals * spec.appealWindow
          minimal: $tree == 'leaf' and maxAppeals == 0 and spec.appealable == 0 and part != 'node' and bodies[0].kind == 'ROSTER_KOFN'

      - id: sent
        name: a sound policy that needs no optional profile is registered under its hash
        proves: 8436.policy.id
        send: ACDFPolicyRegistry.registerPolicy
        from: who
        args: [$spec]
        may_revert: true
        emits:
          PolicyRegistered: { policyId: $policyId, family: $spec.family, version: $spec.version, by: $who }
        expect: success or not minimal or false in values(fit)

      - when: sent.success
        steps:
          - name: it has a family, a version and an authority
            proves: 8436.policy.header
            expect: fit.header

          - name: it opens its family, or is its authority's next version
            proves: [8436.family.first, 8436.family.next]
            expect: fit.family

          - name: its bodies are well formed
            proves: 8436.policy.bodies
            expect: fit.bodies

          - name: its nodes are one tree
            proves: 8436.policy.tree
            expect: [fit.nodes, fit.tree]

          - name: its total duration holds every round and appeal
            proves: 8436.policy.timing
            expect: fit.timing

          - name: it is not registered again
            proves: 8436.policy.once
            call: ACDFPolicyRegistry.registerPolicy
            from: heir
            args: [$spec]
            may_revert: true
            expect: not success

          - let:
              entry: "$merge(spec, { id: policyId, roundDuration: round })"
              latest: $put(latest, f, entry)
              registered: $registered + [policyId]
              versions: { new: $entry, former: "$if(is_null(last), entry, last)" }

          - each: $versions
            proves: [8436.policy.readback, 8436.family.immutable]
            steps:
              - name: its header reads back
                call: ACDFPolicyRegistry.policyHeader
                args: [$item.id]
                returns: [$item.family, $item.version, $item.previous, $item.updateAuthority, $item.descriptorHash]

              - name: its timing reads back
                call: ACDFPolicyRegistry.timingOf
                args: [$item.id]
                returns: $without(item, 'id', 'family', 'version', 'previous', 'updateAuthority', 'descriptorHash', 'bodies', 'nodes')

              - name: a body reads back
                call: ACDFPolicyRegistry.bodyOf
                args: [$item.id, $place % len(item.bodies)]
                returns: $nth(item.bodies, place)

              - name: a node reads back
                call: ACDFPolicyRegistry.nodeOf
                args: [$item.id, $place % len(item.nodes)]
                returns: $nth(item.nodes, place)
invariants:
  - each: [0, 1]
    when: not is_null(latest[item])
    proves: 8436.family.next
    steps:
      - name: a family's latest policy is the last that was registered in it
        call: ACDFPolicyRegistry.familyLatest
        args: ["$latest[item].family"]
        returns: ["$latest[item].id", "$latest[item].version"]

      - name: its authority is the one that this policy names
        call: ACDFPolicyRegistry.familyAuthority
        args: ["$latest[item].family"]
        returns: $latest[item].updateAuthority
