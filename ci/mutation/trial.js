// Runs a suite on one build, as a user would.
// @ts-check
"use strict";
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { root } = require("../solc.js");

/** @typedef {{fate: "killed" | "survived" | "unjudged", detail: string}} Trial */

/**
 * A Fail kills, and so does a deployment that reverts. Any other run without a verdict has judged nothing.
 * @param {string[]} command `foga run`, with its suite and options
 * @param {{contractName: string}[]} artifacts
 * @returns {Trial}
 */
function trial([foga, ...args], artifacts) {
  const scratch = fs.mkdtempSync(path.join(root, "target", "mutant-"));
  try {
    const [built, out] = [path.join(scratch, "artifacts"), path.join(scratch, "out")];
    fs.mkdirSync(built);
    for (const artifact of artifacts) {
      fs.writeFileSync(path.join(built, `${artifact.contractName}.json`), JSON.stringify(artifact));
    }
    const options = ["--contracts", built, "--fail-fast", "--out", out];
    const run = spawnSync(foga, [...args, ...options], { encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] });
    if (run.error) throw new Error(`cannot run ${foga}: ${run.error.message}`);
    const report = path.join(out, "report.json");
    if (!fs.existsSync(report)) {
      const detail = run.stderr.trim().replace(/\s+/g, " ");
      return { fate: /deploying \S+ reverted/.test(detail) ? "killed" : "unjudged", detail };
    }
    // The rows decide, not the exit code, which drift against golden also sets.
    /** @type {{id: string, verdict: string}[]} */
    const rows = JSON.parse(fs.readFileSync(report, "utf8")).rows;
    const [failed, unknown] = ["Fail", "Unknown"].map((verdict) => rows.find((row) => row.verdict === verdict));
    if (failed) return { fate: "killed", detail: failed.id };
    return unknown ? { fate: "unjudged", detail: `${unknown.id} is Unknown` } : { fate: "survived", detail: "" };
  } finally {
    fs.rmSync(scratch, { recursive: true });
  }
}

module.exports = { trial };
