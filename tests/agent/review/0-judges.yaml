title: Three judges, whose keys the reviewer can be given
steps:
  - let:
      sole: { key: "0x1111111111111111111111111111111111111111111111111111111111111111", at: "0x19E7E376E7C213B7E7e7e46cc70A5dD086DAff2A" }
      first: { key: "0x2222222222222222222222222222222222222222222222222222222222222222", at: "0x1563915e194D8CfBA1943570603F7606A3115508" }
      second: { key: "0x3333333333333333333333333333333333333333333333333333333333333333", at: "0x5CbDd86a2FA8Dc4bDdd8a8f69dBa48572EeC07FB" }

  - each: [$sole.at, $first.at, $second.at]
    send: { to: $item, value: 1 ether }

  - id: idle
    use: review
    with: { key: $sole.key }

  - name: with nothing to judge, the reviewer is done at once
    expect: idle.exit == 0 and idle.report.steps == 0
