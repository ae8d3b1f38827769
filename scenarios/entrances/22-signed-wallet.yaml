title: A wallet is made once, kept private, and signs what a node accepts
needs: [00-node]
requires: own-node
vars:
  paths: [wallet, wallet/signer.key, wallet/wallet.json]
steps:
  - id: made
    name: a new wallet is private
    proves: signed.wallet.files
    foga: [wallet, new]
    inspect: $paths
    expect:
      - exit == 0
      - files['wallet'].mode == '700' and files['wallet/signer.key'].mode == '600'
      - parse_json(files['wallet/wallet.json'].text).schema == 'foga.wallet/1'
      - parse_json(files['wallet/wallet.json'].text).roles.signer.address == result.roles.signer.address

  - name: making it again changes nothing
    proves: signed.wallet.files
    foga: [wallet, new, --cell]
    inspect: $paths
    expect: exit == 0 and stdout == made.stdout and files == made.files

  - name: it is not made among other files
    proves: signed.wallet.files
    foga: [wallet, new, --dir, notes]
    files: { notes/todo.txt: keep me }
    inspect: [notes/todo.txt, notes/signer.key]
    expect:
      - exit == 1 and 'other files' in stderr
      - files['notes/todo.txt'].text == 'keep me' and is_null(files['notes/signer.key'])

  - id: signed
    foga: [wallet, sign, --cell, $cell.account, --chain-id, $cell.chainId, --method, get, --path, /api/capabilities]

  - name: the node accepts the header that it signs
    proves: signed.request
    http:
      path: /api/capabilities
      headers:
        Authorization: $signed.lines[0]
    expect: body.caller.id == made.result.roles.signer.address
