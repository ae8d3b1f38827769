// Lists the mutants of a program, and compiles many of them at once.
//
// A compiler run takes seconds, so each fault is written into the source behind a switch: `a < b` becomes
// `(mutantIs(3) ? a <= b : a < b)`. The switch reads a library's address, which the compiler leaves blank; filling
// it in with a number makes that mutant.
// @ts-check
"use strict";
const { compile } = require("../solc.js");
const { explore, children } = require("./programs.js");
const { faultsAt, isRevertData, typeOf } = require("./faults.js");

/** @typedef {import("./programs.js").Program} Program */
/**
 * @typedef {object} Mutant
 * @property {Program} program
 * @property {string} kind
 * @property {string} change
 * @property {string} file
 * @property {number} line
 * @property {number} column
 * @property {string} text its line of the source
 * @property {{start: number, end: number, statement: boolean, variant: string}} host the code that its switch wraps,
 *   and that code with the fault
 */
/** @typedef {{mutants: Mutant[], artifacts: (mutant?: Mutant) => {contractName: string}[]}} Build */

const SWITCH_FILE = "MutantSwitch.sol";
const SWITCH = `// SPDX-License-Identifier: Apache-2.0
pragma solidity ^0.8.28;
library MutantSwitch {}
function mutantIs(uint160 number) pure returns (bool) { return uint160(address(MutantSwitch)) == number; }
`;
const CODES = ["evm.bytecode", "evm.deployedBytecode"];
const OUTPUTS = ["abi", ...CODES.flatMap((code) => [`${code}.object`, `${code}.linkReferences`])];
const VALUE_TYPE = /^(bool|address|u?int\d+|bytes\d+|enum [\w.]+)$/;

/**
 * @param {any} node
 * @returns {[number, number]} its first byte, and the one after its last
 */
function span(node) {
  const [start, length] = node.src.split(":").map(Number);
  return [start, start + length];
}

/**
 * The smallest code around a node that a switch can wrap without changing a type.
 * @param {any[]} path the node, its parent, and so on
 * @returns {any} an expression or a statement; none for the call of a `try`, which has to stay a call
 */
function hostOf([node, ...above]) {
  const [parent] = above;
  if (node === parent.externalCall) return undefined;
  if (/Statement$|^Return$/.test(node.nodeType) || node === parent.initialValue) return node;
  return VALUE_TYPE.test(typeOf(node)) && !node.lValueRequested ? node : hostOf(above);
}

/**
 * @param {Program} program
 * @returns {Mutant[]}
 */
function mutantsOf(program) {
  const { routines, declarations } = explore(program);
  return routines.flatMap(({ file, content, definition }) => {
    const slice = (/** @type {number[]} */ ...range) => content.subarray(...range).toString();
    const text = (/** @type {any} */ node) => slice(...span(node));
    const lines = content.toString().split("\n");

    /** @type {(path: any[]) => Mutant[]} */
    const visit = (path) => {
      const [node, parent] = path;
      if (isRevertData(node, parent) || node.nodeType === "VariableDeclaration") return [];
      const here = faultsAt({ node, parent, text, declarations }).flatMap(({ kind, change, ...fault }) => {
        const wrapped = hostOf(fault.node === node ? path : [fault.node, ...path]);
        if (!wrapped) return [];
        const [[start, end], [from, to]] = [span(wrapped), span(fault.node)];
        const variant = slice(start, from) + fault.replacement + slice(to, end);
        const host = { start, end, statement: !wrapped.typeDescriptions, variant };
        const before = slice(0, from).split("\n");
        const place = { file, line: before.length, column: before[before.length - 1].length + 1 };
        const words = { change: change.replace(/\s+/g, " "), text: lines[place.line - 1].trim() };
        return [{ program, kind, ...words, ...place, host }];
      });
      return [...here, ...children(node).flatMap((child) => visit([child, ...path]))];
    };
    return visit([definition.body, definition]);
  });
}

/**
 * @param {string} file
 * @param {string} content
 * @param {Mutant[]} mutants numbered from 1
 * @returns {string} the file with a switch for each of those that are in it
 */
function withSwitches(file, content, mutants) {
  const insertions = mutants.flatMap(({ file: where, host: { start, end, statement, variant } }, index) => {
    if (where !== file) return [];
    // At one byte, a switch closes before the next opens, and the wider one opens first.
    const rank = statement ? 1 : Number.MAX_SAFE_INTEGER - end;
    const on = `mutantIs(${index + 1})`;
    if (statement) return [{ at: start, rank, text: `if (${on}) { ${variant && variant + ";"} } else ` }];
    return [
      { at: start, rank, text: `(${on} ? ${variant} : ` },
      { at: end, rank: 0, text: ")" },
    ];
  });
  if (insertions.length === 0) return content;
  insertions.sort((a, b) => a.at - b.at || a.rank - b.rank);
  const bytes = Buffer.from(content);
  const pieces = insertions.map(({ at, text }, index) => text + bytes.subarray(at, insertions[index + 1]?.at));
  return `${bytes.subarray(0, insertions[0].at)}${pieces.join("")}import {mutantIs} from "${SWITCH_FILE}";\n`;
}

/**
 * @param {Program} program
 * @param {Mutant[]} mutants
 * @returns {import("../solc.js").Input}
 */
function inputWith({ contracts, input }, mutants) {
  /** @type {typeof input.sources} */
  const sources = { [SWITCH_FILE]: { content: SWITCH } };
  for (const [file, { content }] of Object.entries(input.sources)) {
    sources[file] = { content: withSwitches(file, content, mutants) };
  }
  const outputSelection = Object.fromEntries(contracts.map(({ name, source }) => [source, { [name]: OUTPUTS }]));
  return { ...input, sources, settings: { ...input.settings, outputSelection } };
}

/**
 * @param {{object: string, linkReferences: Record<string, Record<string, {start: number}[]>>}} compiled
 * @param {number} number of a mutant, or 0 for none
 * @returns {{code: string, links: object}}
 */
function switched({ object, linkReferences }, number) {
  const { [SWITCH_FILE]: switches, ...links } = linkReferences;
  const at = switches?.MutantSwitch[0].start;
  if (at === undefined) return { code: `0x${object}`, links };
  const placeholder = object.slice(at * 2, at * 2 + 40);
  return { code: `0x${object.replaceAll(placeholder, number.toString(16).padStart(40, "0"))}`, links };
}

/**
 * Compiles mutants of one program. Where the switches make it too large to deploy, each half is built alone.
 * @param {Mutant[]} mutants
 * @returns {Build[]} each gives Hardhat artifacts with one of its mutants switched on, or with none
 */
function build(mutants) {
  const [{ program }] = mutants;
  /** @type {import("../solc.js").Output} */
  let output;
  try {
    output = compile(inputWith(program, mutants));
  } catch (error) {
    if (mutants.length === 1) throw error;
    const half = mutants.length >> 1;
    return [...build(mutants.slice(0, half)), ...build(mutants.slice(half))];
  }
  const artifacts = (/** @type {Mutant | undefined} */ mutant) =>
    program.contracts.map(({ name, source }) => {
      const { abi, evm } = output.contracts[source][name];
      const number = mutant ? mutants.indexOf(mutant) + 1 : 0;
      const [creation, runtime] = [switched(evm.bytecode, number), switched(evm.deployedBytecode, number)];
      return {
        _format: "hh-sol-artifact-1",
        contractName: name,
        sourceName: source,
        abi,
        bytecode: creation.code,
        deployedBytecode: runtime.code,
        linkReferences: creation.links,
        deployedLinkReferences: runtime.links,
      };
    });
  return [{ mutants, artifacts }];
}

module.exports = { mutantsOf, build };
