title: A sample of each document of ERC-8468 keeps its rules
steps:
  - name: safety-specification
    use: documents/safety-specification
    with:
      bytes: $utf8(fixtures['safety-specification.json'])
      hash: 0xe4b2ba123201977a3cb37c686958bb28be522df9c5a32315ebc58ebdd5bbcfcd
      version: 1

  - name: safety-binding
    use: documents/safety-binding
    with:
      bytes: $utf8(fixtures['safety-binding.json'])
      hash: 0xf718a232ec3d13e7dfdb21078f9ff5ec404df892caef5288aef2939654c96371
      specification: $utf8(fixtures['safety-specification.json'])

  - name: requirement-set
    use: documents/requirement-set
    with:
      bytes: $utf8(fixtures['requirement-set.json'])
      hash: 0x3b2e3f2dc793853da8b19731723f56efeef9a125f749e5e504a9252dade0ed37

  - name: intervention-response
    use: documents/intervention-response
    with:
      bytes: $utf8(fixtures['intervention-response.json'])
      hash: 0xc39b4dccfc5696d48b8e0556174115cebc32208008fd2206b3c55910f8c0f3f7

  - name: profile-descriptor
    use: documents/profile-descriptor
    with:
      bytes: $utf8(fixtures['profile-descriptor.json'])
      hash: 0xddebde730483d0f15aee822565b60130256c952226aa0257bb89f64419c2f988
