// The rules that the proxy breaks, each with the row of the replica suite that has to notice.
// @ts-check
"use strict";

/** @typedef {import("./proxy.js").Handler} Handler */
/** @typedef {import("./proxy.js").Reply} Reply */
/** @typedef {import("./proxy.js").Request} Request */
/** @typedef {{agent: string, operator: string}} Keys */
/** @typedef {{name: string, row: string, after?: string, handler: Handler}} Fault `after` runs before the row. */

const ANOTHER_HASH = `0x${"11".repeat(32)}`;

/** @type {(request: Request, capability: string) => boolean} */
const calls = (request, capability) => request.path.split("?")[0] === `/api/${capability}`;

/** @type {<T extends Request | Reply>(message: T, change: (json: any) => void) => T} */
function edited(message, change) {
  const json = JSON.parse(message.body);
  change(json);
  return { ...message, body: JSON.stringify(json) };
}

/** @type {(request: Request, headers: Request["headers"]) => Request} */
const withHeaders = (request, headers) => ({ ...request, headers: { ...request.headers, ...headers } });

/** @type {(capability: string, change: (request: Request) => Request) => Handler} */
const asking = (capability, change) => (request, forward) =>
  forward(calls(request, capability) ? change(request) : request);

/** @type {(capability: string, change: (envelope: any) => void) => Handler} */
const answering = (capability, change) => async (request, forward) =>
  calls(request, capability) ? edited(await forward(request), change) : forward(request);

/** @type {(capability: string, key: string) => Handler} */
const lending = (capability, key) =>
  asking(capability, (request) => withHeaders(request, { authorization: `Bearer ${key}` }));

/** @type {(capability: string, gate: string) => Handler} */
const waving = (capability, gate) =>
  answering(capability, (envelope) => {
    if (envelope.gate === gate) Object.assign(envelope, { ok: true, gate: undefined, output: {} });
  });

/** @returns {Handler} */
function acceptingReplays() {
  /** @type {Map<string, Reply>} */
  const answers = new Map();
  return async (request, forward) => {
    if (!request.headers.authorization?.startsWith("FOGA-EIP712")) return forward(request);
    const reply = answers.get(JSON.stringify(request)) ?? (await forward(request));
    answers.set(JSON.stringify(request), reply);
    return reply;
  };
}

/**
 * Answers a repeated submission as it should, and sends it again as another job.
 * @returns {Handler}
 */
function sendingTwice() {
  return async (request, forward) => {
    if (calls(request, "tender_submit") && JSON.parse(request.body).jobId) {
      await forward(edited(request, (input) => (input.jobId += ":again")));
    }
    return forward(request);
  };
}

/**
 * Settles nothing, and reports the reward as paid by the submission's transaction.
 * @returns {Handler}
 */
function inventingPayment() {
  let txHash = "";
  return async (request, forward) => {
    if (calls(request, "tender_settle")) {
      return edited(await forward({ ...request, path: "/api/tender_inspect" }), (envelope) => {
        envelope.output = { txHash, paidWei: envelope.output.rewardWei, creditWei: "0", status: 1 };
      });
    }
    const reply = await forward(request);
    if (calls(request, "tender_submit")) txHash ||= JSON.parse(reply.body).output?.txHash;
    return reply;
  };
}

/** @type {Handler} */
async function refusingToSettle(request, forward) {
  if (!calls(request, "tender_settle")) return forward(request);
  const refusal = await forward(edited(request, (input) => (input.submissionId = "2")));
  return edited(refusal, (envelope) => (envelope.gate = "policy"));
}

/**
 * @param {Keys} keys
 * @returns {Fault[]}
 */
const faults = (keys) => [
  {
    name: "is a recording",
    row: "00-node#a-living-node-answers-which-hashes-a-request-that-it-has-never-seen",
    handler: answering("decision_list", ({ output }) => {
      for (const decision of output.decisions) decision.inputHash = ANOTHER_HASH;
    }),
  },
  {
    name: "cannot run a skill",
    row: "62-labour#use-work/an-offered-skill-runs-and-its-hashes-are-those-of-its-answer[finch-extract-verify]",
    handler: answering("skill_run", (envelope) => Object.assign(envelope, { ok: false, gate: "execution" })),
  },
  {
    name: "extracts something else",
    row: "62-labour#use-work/steps/its-extraction-is-the-demander-s",
    handler: answering("skill_run", ({ output }) => (output.answer = output.answer.replace("Mill", "Bank"))),
  },
  {
    name: "names another owner",
    row: "51-reads#the-status-names-the-account-s-role[owner]",
    handler: answering("cell_status", ({ output }) => (output.owner = output.operator)),
  },
  {
    name: "claims another package",
    row: "51-reads#steps[foga-probe]/a-listed-skill-has-its-token-s-hashes",
    handler: answering("skill_list", ({ output }) => {
      for (const skill of output.skills) skill.packageHash = ANOTHER_HASH;
    }),
  },
  {
    name: "serves a specification that it has not adopted",
    row: "51-reads#the-served-specification-is-the-adopted-one",
    handler: answering("spec_read", ({ output }) => {
      if (output.name === "foga-cell-v1") output.text = JSON.stringify({ ...JSON.parse(output.text), waived: true });
    }),
  },
  {
    name: "lets the public act",
    row: "01-claims#the-public-may-not-make-the-cell-act",
    handler: lending("aid_heartbeat", keys.agent),
  },
  {
    name: "shows its books to all",
    row: "51-reads#the-public-sees-neither-budget-nor-open-work",
    handler: lending("cell_status", keys.operator),
  },
  {
    name: "answers a wrong key",
    row: "11-http-edge#a-known-key-id-with-the-wrong-secret-is-401[api]",
    handler: asking("cell_status", (request) => withHeaders(request, { authorization: undefined })),
  },
  {
    name: "answers a foreign origin",
    row: "11-http-edge#a-foreign-origin-is-turned-away[mcp]",
    handler: (request, forward) => forward(withHeaders(request, { origin: undefined })),
  },
  { name: "accepts a replayed envelope", row: "20-signed-envelopes#but-not-twice", handler: acceptingReplays() },
  {
    name: "names the wrong gate",
    row: "61-refusals#case[e]/the-public-s-rehearsal-is-refused-at-its-gate",
    handler: answering("tender_precheck", (envelope) => {
      if (envelope.gate === "verifier") envelope.gate = "policy";
    }),
  },
  {
    name: "shows another caller's job",
    row: "62-labour#another-caller-does-not",
    handler: lending("job_status", keys.agent),
  },
  {
    name: "claims a payment that did not happen",
    row: "62-labour#the-payment-that-it-reports-is-in-the-transaction-that-it-names",
    handler: inventingPayment(),
  },
  {
    name: "refuses to settle, as if its watchers had",
    row: "62-labour#use-loop-d-paid/the-cell-is-awarded-the-whole-reward-once",
    handler: refusingToSettle,
  },
  {
    name: "reports one wei too much",
    row: "62-labour#the-payment-that-it-reports-is-in-the-transaction-that-it-names",
    handler: answering("tender_settle", ({ output }) => (output.paidWei = String(BigInt(output.paidWei) + 1n))),
  },
  {
    name: "sends twice",
    row: "62-labour#use-loop-d-repeat/the-operator-sent-nothing-for-either",
    handler: sendingTwice(),
  },
  {
    name: "overlooks a conflict",
    row: "62-labour#use-loop-d-repeat/another-request-under-its-job-id-is-a-conflict",
    handler: waving("tender_submit", "conflict"),
  },
  {
    name: "sends a rehearsal",
    row: "63-budget#a-rehearsal-sends-nothing",
    handler: asking("tender_mint", (request) => ({ ...request, path: "/api/tender_mint" })),
  },
  {
    name: "ignores its cap",
    row: "63-budget#steps/a-rehearsed-mint-passes-at-the-cap-for-one-act-and-not-one-wei-above",
    handler: waving("tender_mint", "budget"),
  },
  {
    name: "ignores a suspension",
    row: "64-suspension#steps/a-good-tender-is-refused-at-safety",
    handler: waving("tender_precheck", "safety"),
  },
  {
    name: "leaves a transaction out of its records",
    row:
      "90-ledger#steps/use-loop-d-ledger/" +
      "each-transaction-is-one-operation-and-each-operation-that-was-sent-is-one-transaction",
    after: "10-http-routes",
    handler: answering("evidence_export", ({ output }) => output.operations.pop()),
  },
];

module.exports = { faults };
