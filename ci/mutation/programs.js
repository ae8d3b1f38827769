// Which code is mutated: the contracts that a `must` binds, and what they are made of.
// @ts-check
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { root, modules, inputFor, compile } = require("../solc.js");

/** @typedef {{name: string, source: string}} Contract */
/**
 * A role's contract, followed by the libraries that it links and the modules that the world's plan hands it.
 * @typedef {Binding & {name: string, contracts: Contract[], input: import("../solc.js").Input}} Program
 */
/** @typedef {{suite: string, inPart: boolean}} Binding a role's suite, and whether it is in a part of that standard */
/** @typedef {{file: string, content: Buffer, definition: any}} Routine a function, constructor or modifier */

/**
 * @param {string} file from the repository's root
 * @returns {string}
 */
function read(file) {
  return fs.readFileSync(path.join(root, file), "utf8");
}

/** @returns {Map<string, Binding>} each role that a `must` is of, by the first standard that says so */
function boundRoles() {
  const yaml = require(path.join(modules, "js-yaml"));
  const roles = new Map();
  const files = fs.readdirSync(path.join(root, "scenarios", "requirements")).filter((file) => file.endsWith(".yaml"));
  for (const file of files.sort()) {
    /** @type {{suite?: string, parts?: object, requirements: {of?: string | string[], level: string}[]}} */
    const { suite, parts = {}, requirements } = yaml.load(read(`scenarios/requirements/${file}`));
    if (!suite?.startsWith("standards/")) continue;
    const bound = requirements.filter(({ level }) => level === "must").flatMap(({ of }) => of ?? []);
    for (const role of bound.filter((it) => !roles.has(it))) {
      roles.set(role, { suite: path.basename(suite), inPart: Object.values(parts).flat().includes(role) });
    }
  }
  return roles;
}

/** @returns {Program[]} */
function programs() {
  const plan = JSON.parse(read("scenarios/worlds/plan.json")).roles;
  const bundle = JSON.parse(read("contracts/bundle.json")).contracts;
  const nameOf = (/** @type {string} */ role) => plan[role].contract ?? path.basename(role);
  const roles = [...boundRoles()].filter(([role]) => role in plan);
  const judged = roles.map(([role]) => nameOf(role));

  return roles.map(([role, binding]) => {
    const name = nameOf(role);
    /** @type {{role?: string}[]} */
    const args = plan[role].args ?? [];
    const given = args.flatMap((arg) => (arg.role ? [nameOf(arg.role)] : [])).filter((it) => !judged.includes(it));
    const names = new Set([name, ...given]);
    for (const it of names) for (const library of Object.keys(bundle[it].links)) names.add(library);
    const contracts = [...names].map((it) => ({ name: it, source: bundle[it].source }));
    return { name, ...binding, contracts, input: inputFor(bundle[name].source.split("/", 2).join("/")) };
  });
}

/**
 * @param {any} node of a syntax tree
 * @returns {any[]} the nodes directly under it, without those of inline assembly
 */
function children(node) {
  return Object.values(node).flat().filter((child) => child?.nodeType && "id" in child);
}

/**
 * @param {any} node
 * @returns {any[]} it and all the nodes under it
 */
function descendants(node) {
  return [node, ...children(node).flatMap(descendants)];
}

/**
 * Whether the outside, or a base contract of OpenZeppelin's, can enter a contract here.
 * @param {any} member
 * @returns {boolean}
 */
function isEntrance({ kind, visibility, overrides }) {
  return kind === "constructor" || ["public", "external"].includes(visibility) || Boolean(overrides);
}

/**
 * @param {Program} program
 * @returns {{routines: Routine[], declarations: Map<number, any>}} the routines of ours that it can reach, and every
 *   node of its sources by id
 */
function explore({ contracts, input }) {
  const outputSelection = { "*": { "": ["ast"] } };
  const { sources } = compile({ ...input, settings: { ...input.settings, outputSelection } });
  const declarations = new Map(Object.values(sources).flatMap(({ ast }) => descendants(ast)).map((it) => [it.id, it]));
  const files = new Map(Object.entries(sources).map(([file, { id }]) => [id, file]));
  const entrances = (/** @type {any} */ { linearizedBaseContracts: bases }) =>
    bases.flatMap((/** @type {number} */ id) => declarations.get(id).nodes).filter(isEntrance);

  const own = contracts.map(({ name, source }) => children(sources[source].ast).find((node) => node.name === name));
  const reached = new Set(own.flatMap(entrances));
  for (const routine of reached) {
    for (const node of descendants(routine)) {
      const created = node.nodeType === "NewExpression" && declarations.get(node.typeName.referencedDeclaration);
      if (created) for (const entrance of entrances(created)) reached.add(entrance);
      const called = declarations.get(node.referencedDeclaration);
      if (called?.body && !isEntrance(called)) reached.add(called);
    }
  }
  const routines = [...reached].flatMap((definition) => {
    const file = files.get(Number(definition.src.split(":")[2])) ?? "";
    if (!definition.body || !file.startsWith("src/")) return [];
    return [{ file, content: Buffer.from(input.sources[file].content), definition }];
  });
  return { routines, declarations };
}

module.exports = { programs, explore, children };
