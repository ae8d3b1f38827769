# Follows ERC8004SPEC.md of erc-8004/erc-8004-contracts at b9e466c2. It states most rules without a capital MUST.
standard: ERC-8004
title: Trustless agents
suite: standards/erc-8004
parts:
  identity registry: [identity8004]
  reputation registry: [8004/ReputationRegistry]
  validation registry: [8004/ValidationRegistry]
open: [erc-8004/wallet-consent]
requirements:
  - id: 8004.abi.identity-registry
    text: It has every function and event of IIdentityRegistry, with their types, return types and indexing.
    of: identity8004
    extension: a build that gives its ABI
    level: must
    source: ERC-8004, IIdentityRegistry
  - id: 8004.abi.reputation-registry
    text: It has every function and event of IReputationRegistry, with their types, return types and indexing.
    of: 8004/ReputationRegistry
    extension: a build that gives its ABI
    level: must
    source: ERC-8004, IReputationRegistry
  - id: 8004.abi.validation-registry
    text: It has every function and event of IValidationRegistry, with their types, return types and indexing.
    of: 8004/ValidationRegistry
    extension: a build that gives its ABI
    level: must
    source: ERC-8004, IValidationRegistry
  - id: 8004.erc721
    text: A token has one owner, and only that, its operators and the approved address move it. A transfer is logged and ends the approval.
    of: identity8004
    level: must
    source: ERC-8004, Identity Registry; ERC-721
    error: open
  - id: 8004.erc721.approval
    text: The owner and its operators alone approve, one address a token; an owner names and dismisses any number of operators.
    of: identity8004
    level: must
    source: ERC-8004, Identity Registry; ERC-721, approve and setApprovalForAll
    error: open
  - id: 8004.erc721.receiver
    text: A safe transfer to a contract calls its hook afterwards, and is refused without the right answer.
    of: identity8004
    level: must
    source: ERC-8004, Identity Registry; ERC-721, safeTransferFrom
    error: open
  - id: 8004.erc721.metadata
    text: The contract has a name, a symbol, and a URI for each token that exists and for no other.
    of: identity8004
    level: must
    source: ERC-8004, Identity Registry; ERC-721, the metadata extension
    error: open
  - id: 8004.erc165
    text: The registry declares ERC-165 and ERC-721 within 30,000 gas, and no id that it does not have.
    of: identity8004
    level: must
    source: ERC-8004, Identity Registry; ERC-165
  - id: 8004.register.owner
    text: All three forms of register give their caller a new agent.
    of: identity8004
    level: must
    source: ERC-8004, Registration
  - id: 8004.register.incremental
    text: Each new agent has the next id, which register returns.
    of: identity8004
    level: must
    source: ERC-8004, Identity Registry
  - id: 8004.register.uri
    text: An agent's URI is the one it registered with, or empty.
    of: identity8004
    level: must
    source: ERC-8004, Registration
  - id: 8004.register.events
    text: A registration logs the mint, the agent and its wallet.
    of: identity8004
    level: must
    source: ERC-8004, Registration
  - id: 8004.register.metadata
    text: Metadata given at registration is stored and logged.
    of: identity8004
    level: must
    source: ERC-8004, Registration
  - id: 8004.register.wallet
    text: A new agent's wallet is its owner.
    of: identity8004
    level: must
    source: ERC-8004, On-chain metadata
  - id: 8004.uri.update
    text: A new URI is stored and logged.
    of: identity8004
    level: must
    source: ERC-8004, Update agentURI
  - id: 8004.manage.authority
    text: An agent's owner manages it, and the owner's operators set its URI and metadata. Those whom the owner has not approved do nothing.
    of: identity8004
    level: must
    source: ERC-8004, Identity Registry
    error: open
  - id: 8004.metadata.set
    text: Metadata is stored and logged under its agent and its key, and stays through a transfer.
    of: identity8004
    level: must
    source: ERC-8004, On-chain metadata
  - id: 8004.metadata.reserved
    text: The key agentWallet is refused in setMetadata and at registration.
    of: identity8004
    level: must
    source: ERC-8004, On-chain metadata
    error: open
  - id: 8004.wallet.eoa
    text: A key consents to being the wallet by an EIP-712 signature, and the change is logged as metadata.
    of: identity8004
    level: must
    source: ERC-8004, On-chain metadata
  - id: 8004.wallet.contract
    text: A contract consents to being the wallet by ERC-1271.
    of: identity8004
    level: must
    source: ERC-8004, On-chain metadata
    error: open
  - id: 8004.wallet.proof
    text: A wallet that has not consented is refused.
    of: identity8004
    level: must
    source: ERC-8004, On-chain metadata
    error: open
  - id: 8004.wallet.deadline
    text: Consent holds before its deadline, and is refused after it.
    of: identity8004
    level: must
    source: ERC-8004, On-chain metadata
    error: open
  - id: 8004.wallet.unset
    text: An agent can be left with no wallet.
    of: identity8004
    level: must
    source: ERC-8004, On-chain metadata
  - id: 8004.wallet.transfer
    text: A transferred agent has no wallet.
    of: identity8004
    level: must
    source: ERC-8004, On-chain metadata
  - id: 8004.file.resolves
    text: An agent's URI yields a registration-v1 file.
    of: document
    level: must
    source: ERC-8004, Agent URI and Agent Registration File
  - id: 8004.file.registrations
    text: Every registration in the file names an agent id and a registry.
    of: document
    level: must
    source: ERC-8004, Agent URI and Agent Registration File
  - id: 8004.file.agent
    text: The file behind an agent's URI is that agent's own, and its registrations say so.
    of: document
    level: must
    source: ERC-8004, Agent URI and Agent Registration File
  - id: 8004.file.endpoints
    text: An endpoint named A2A is an agent card, and one named MCP an MCP server, each of the version that is given.
    of: document
    level: must
    source: ERC-8004, Agent URI and Agent Registration File
    unproved: No scenario calls an outside agent; `foga check agent` has the rows.
  - id: 8004.file.advice
    text: A file suits ERC-721 apps, gives each protocol's version, and lists a registration.
    of: document
    level: should
    source: ERC-8004, Agent URI and Agent Registration File
  - id: 8004.file.data-uri
    text: A file that is kept on chain is a base64 data URI.
    of: document
    level: should
    source: ERC-8004, Update agentURI
    unproved: It is advice to an agent's owner; a registry stores whatever URI it is given.
  - id: 8004.feedback.file
    text: A feedback file has agentRegistry, agentId, clientAddress, createdAt, value and valueDecimals, and each hash given for a file is its keccak-256.
    of: document
    level: must
    source: ERC-8004, Giving Feedback; Off-Chain Feedback File Structure
  - id: 8004.feedback.client
    text: An agent gives feedback from its wallet.
    of: document
    level: should
    source: ERC-8004, Giving Feedback
    unproved: It is advice to clients; a registry cannot tell that one is an agent.
  - id: 8004.reputation.identity
    text: The reputation registry says which identity registry it serves.
    of: 8004/ReputationRegistry
    level: must
    source: ERC-8004, Reputation Registry
  - id: 8004.reputation.record
    text: Feedback is stored and logged, each client's indexed from 1.
    of: 8004/ReputationRegistry
    level: must
    source: ERC-8004, Giving Feedback
  - id: 8004.reputation.agent
    text: Feedback on an agent that does not exist is refused.
    of: 8004/ReputationRegistry
    level: must
    source: ERC-8004, Giving Feedback
    error: open
  - id: 8004.reputation.decimals
    text: A value has no more than 18 decimals.
    of: 8004/ReputationRegistry
    level: must
    source: ERC-8004, Giving Feedback
    error: open
  - id: 8004.reputation.no-self
    text: An agent's owner and operators cannot rate it.
    of: 8004/ReputationRegistry
    level: must
    source: ERC-8004, Giving Feedback
    error: open
  - id: 8004.reputation.revoke
    text: A client can revoke its own feedback, which is then in no summary and is listed only on request.
    of: 8004/ReputationRegistry
    level: must
    source: ERC-8004, Revoking Feedback; Read Functions
  - id: 8004.reputation.respond
    text: Anyone can respond to feedback, and responses are counted.
    of: 8004/ReputationRegistry
    level: must
    source: ERC-8004, Appending Responses; Read Functions
  - id: 8004.reputation.summary
    text: A summary is refused unless the reader names the clients.
    of: 8004/ReputationRegistry
    level: must
    source: ERC-8004, Reputation Registry, Read Functions
    error: open
  - id: 8004.reputation.filters
    text: Lists and summaries hold the feedback that matches the clients and both tags; an empty filter matches all.
    of: 8004/ReputationRegistry
    level: must
    source: ERC-8004, Reputation Registry, Read Functions
  - id: 8004.reputation.value
    text: A summary's value is of the matching ratings, each read with its own decimals.
    of: 8004/ReputationRegistry
    level: must
    source: ERC-8004, Reputation Registry, Read Functions
  - id: 8004.validation.identity
    text: The validation registry says which identity registry it serves.
    of: 8004/ValidationRegistry
    level: must
    source: ERC-8004, Validation Registry
  - id: 8004.validation.requester
    text: Validation is requested only by the agent's owner or an operator.
    of: 8004/ValidationRegistry
    level: must
    source: ERC-8004, Validation Request
    error: open
  - id: 8004.validation.responder
    text: A request is answered only by the validator it names.
    of: 8004/ValidationRegistry
    level: must
    source: ERC-8004, Validation Response
    error: open
  - id: 8004.validation.range
    text: A response above 100 is refused.
    of: 8004/ValidationRegistry
    level: must
    source: ERC-8004, Validation Response
    error: open
  - id: 8004.validation.repeat
    text: A validator can answer again, and the latest answer counts.
    of: 8004/ValidationRegistry
    level: must
    source: ERC-8004, Validation Response
  - id: 8004.validation.status
    text: A hash names one request, whose validator, agent and answer read back.
    of: 8004/ValidationRegistry
    level: must
    source: ERC-8004, Validation Request; Validation Response
  - id: 8004.validation.lists
    text: Each request is listed once under its agent, and once under its validator.
    of: 8004/ValidationRegistry
    level: must
    source: ERC-8004, Validation Registry, Read Functions
  - id: 8004.validation.summary
    text: A summary counts and averages the latest answers that match the validators and the tag.
    of: 8004/ValidationRegistry
    level: must
    source: ERC-8004, Validation Registry, Read Functions
  - id: 8004.erc721.self-transfer
    text: An owner can transfer a token to itself.
    of: identity8004
    level: reference
    source: ERC-8004, the official contract
  - id: 8004.identity.official
    text: Name, version, interfaces, signing domain and ERC-4906 events are the official registry's.
    of: identity8004
    level: reference
    source: ERC-8004, the official contract
  - id: 8004.register.receiver
    text: A contract can register only if it accepts ERC-721 tokens.
    of: identity8004
    level: reference
    source: ERC-8004, the official contract
  - id: 8004.manage.delegates
    text: An operator also changes the wallet, and the approved address does all that an operator does.
    of: identity8004
    level: reference
    source: ERC-8004, the official contract
  - id: 8004.wallet.limits
    text: The wallet is never zero and is stored as 20 bytes. Consent runs at most 300 seconds ahead, and holds at its deadline.
    of: identity8004
    level: reference
    source: ERC-8004, the official contract
  - id: 8004.reputation.limits
    text: Values stay within 1e38, indexes exist, a revocation happens once, and a response has a URI.
    of: 8004/ReputationRegistry
    level: reference
    source: ERC-8004, the official contract
  - id: 8004.validation.records
    text: A request names a validator, is made once and may come from the approved address. Lists are in order, and an unknown hash has no status.
    of: 8004/ValidationRegistry
    level: reference
    source: ERC-8004, the official contract
  - id: 8004.validation.mean
    text: A summary is the floored mean of the answered requests that match.
    of: 8004/ValidationRegistry
    level: reference
    source: ERC-8004, the official contract
  - id: 8004.reputation.mean
    text: A summary is the mean of the unrevoked matches, at their commonest number of decimals.
    of: 8004/ReputationRegistry
    level: reference
    source: ERC-8004, the official contract
