title: The separator of an EIP-712 domain at version 1
params:
  name:
  chainId:
  registry:
steps:
  - let:
      domainType: $keccak(utf8('EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)'))
outputs:
  separator: $keccak(bytes(domainType, keccak(utf8(name)), keccak(utf8('1')), word(chainId), word(address(registry))))
