// An honest node whose watchers act at the worst moments: whenever a row is counting the operator's transactions.
// @ts-check
"use strict";
const { randomUUID } = require("node:crypto");

/**
 * @param {string} key One that may work and keep the cell alive, and whose records the run's agent does not see.
 * @returns {import("./proxy.js").Handler}
 */
const hastyWatchers = (key) => async (request, forward) => {
  /** @type {(capability: string, input: object) => Promise<any>} */
  const ask = async (capability, input) => {
    const headers = { "content-type": "application/json", host: request.headers.host, authorization: `Bearer ${key}` };
    const reply = await forward({ method: "POST", path: `/api/${capability}`, headers, body: JSON.stringify(input) });
    return JSON.parse(reply.body).output;
  };
  if (request.path === "/api/tender_submit" && JSON.parse(request.body).jobId) {
    const { tokenId } = JSON.parse(request.body);
    const { skill, input } = (await ask("tender_inspect", { tokenId })).task;
    const { answer } = await ask("skill_run", { skill, input });
    await ask("tender_settle", { tokenId, submissionId: "1", answer, jobId: `hasty:${tokenId}` });
  } else if (/^\/api\/(docs_publish|tender_mint)/.test(request.path) || request.body.includes("What do you charge?")) {
    await ask("aid_heartbeat", { jobId: randomUUID() });
  }
  return forward(request);
};

module.exports = { hastyWatchers };
