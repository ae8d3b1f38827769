// Runs the pinned solc on one folder of contracts/, with a cache.
// @ts-check
"use strict";
const crypto = require("node:crypto");
const fs = require("node:fs");
const path = require("node:path");

const root = path.resolve(__dirname, "..");
const contracts = path.join(root, "contracts");
const modules = path.join(root, "target", "tools", "node_modules");
const cache = path.join(root, "target", "solc");

/** @typedef {{language: string, sources: Record<string, {content: string}>, settings: object}} Input */
/** @typedef {{sources: Record<string, {id: number, ast: any}>, contracts: Record<string, Record<string, any>>, errors?: any[]}} Output */

const CODE = ["evm.bytecode.object", "evm.bytecode.linkReferences"];
const RUNTIME = ["object", "linkReferences", "immutableReferences", "sourceMap"].map((key) => `evm.deployedBytecode.${key}`);

/** @returns {string} */
function compilerVersion() {
  return JSON.parse(fs.readFileSync(path.join(modules, "solc", "package.json"), "utf8")).version;
}

/** @returns {string[]} the folders that are compiled, such as `src/erc8414` */
function folders() {
  return ["src", "test"]
    .filter((top) => fs.existsSync(path.join(contracts, top)))
    .flatMap((top) => fs.readdirSync(path.join(contracts, top)).sort().map((name) => `${top}/${name}`));
}

/**
 * Adds a source and everything it imports.
 * @param {string} name
 * @param {Input["sources"]} sources
 * @returns {void}
 */
function addSource(name, sources) {
  if (name in sources) return;
  const content = fs.readFileSync(path.join(name.startsWith("@") ? modules : contracts, name), "utf8");
  sources[name] = { content };
  for (const [, target] of content.matchAll(/^import\s[^;]*?"([^"]+)"\s*;/gm)) {
    addSource(target.startsWith(".") ? path.posix.join(path.posix.dirname(name), target) : target, sources);
  }
}

/**
 * The standard JSON input for a folder. A `solc.json` in it adds settings.
 * @param {string} folder
 * @returns {Input}
 */
function inputFor(folder) {
  const names = fs.readdirSync(path.join(contracts, folder), { recursive: true, encoding: "utf8" });
  const own = names.filter((name) => name.endsWith(".sol")).sort().map((name) => `${folder}/${name}`);
  /** @type {Input["sources"]} */
  const sources = {};
  for (const name of own) addSource(name, sources);
  const extra = path.join(contracts, folder, "solc.json");
  const settings = {
    evmVersion: "prague",
    optimizer: { enabled: true, runs: 200 },
    // Without a source hash, editing a comment leaves the code, and so every recorded run, as it was.
    metadata: { bytecodeHash: "none" },
    outputSelection: Object.fromEntries(own.map((name) => [name, { "": ["ast"], "*": ["abi", ...CODE, ...RUNTIME] }])),
    ...(fs.existsSync(extra) ? JSON.parse(fs.readFileSync(extra, "utf8")) : {}),
  };
  return { language: "Solidity", sources, settings };
}

/**
 * Whether a problem is ours to mend. Warning 6335 is about the name `at`, which the standards give to ABI fields.
 * @param {{severity: string, errorCode: string, sourceLocation?: {file: string}}} problem
 * @returns {boolean}
 */
function isOurs({ severity, errorCode, sourceLocation }) {
  return severity === "error" || (errorCode !== "6335" && !sourceLocation?.file.startsWith("@"));
}

/**
 * Compiles an input. A warning is an error.
 * @param {Input} input
 * @returns {Output}
 */
function compile(input) {
  const text = JSON.stringify(input);
  const cached = path.join(cache, crypto.createHash("sha256").update(compilerVersion() + text).digest("hex") + ".json");
  if (!fs.existsSync(cached)) {
    const partial = `${cached}.${process.pid}`;
    fs.mkdirSync(cache, { recursive: true });
    fs.writeFileSync(partial, require(path.join(modules, "solc")).compile(text));
    fs.renameSync(partial, cached);
  }
  /** @type {Output} */
  const output = JSON.parse(fs.readFileSync(cached, "utf8"));
  const problems = (output.errors ?? []).filter(isOurs);
  if (problems.length > 0) throw new Error(problems.map((problem) => problem.formattedMessage).join(""));
  return output;
}

module.exports = { root, modules, folders, inputFor, compile, compilerVersion };
