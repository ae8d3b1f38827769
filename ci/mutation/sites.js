// Finds the guards and state changes of our contracts in their runtime code, and says how to break each.
//
// Every patch is as long as what it replaces, so no jump target moves and nothing is compiled again.
// @ts-check
"use strict";
const { folders, inputFor, compile } = require("../solc.js");

/** @typedef {{name: string, source: string, abi: object[], evm: any, viaIR: boolean}} Contract */
/**
 * @typedef {{offset: number, opcode: number, size: number, file: number, start: number, length: number}} Instruction
 */
/** @typedef {{offset: number, hex: string}} Patch */
/** @typedef {{contract: Contract, change: string, file: string, line: number, text: string, patch: Patch}} Mutant */
/** @typedef {{content: Buffer, contracts: string[], branches: Map<string, Branch>}} Source */
/** @typedef {{jump?: string, fall?: string}} Branch what forcing a conditional jump each way does to the source */

const OP = {
  POP: 0x50,
  SSTORE: 0x55,
  JUMP: 0x56,
  JUMPI: 0x57,
  JUMPDEST: 0x5b,
  TSTORE: 0x5d,
  REVERT: 0xfd,
  INVALID: 0xfe,
};
const PUSH = { NONE: 0x5f, SELECTOR: 0x63, ADDRESS: 0x73, WORD: 0x7f };
const PANIC_SELECTOR = "4e487b71";

/**
 * @param {any} node
 * @returns {string} `start:length`
 */
function rangeOf(node) {
  return node.src.split(":", 2).join(":");
}

/**
 * @param {any} statement
 * @returns {boolean}
 */
function onlyReverts(statement) {
  if (statement.nodeType === "Block") return statement.statements.length === 1 && onlyReverts(statement.statements[0]);
  return statement.nodeType === "RevertStatement" || statement.expression?.expression?.name === "revert";
}

/**
 * A guard is only ever removed: one that refuses everything would die at the first call, and flatter the score.
 * @param {any} node
 * @returns {Branch | undefined}
 */
function branchOf(node) {
  if (node.nodeType === "FunctionCall" && node.expression.name === "require") return { jump: "guard removed" };
  if (node.nodeType === "IfStatement") {
    return onlyReverts(node.trueBody) ? { jump: "guard removed" } : { jump: "never true", fall: "always true" };
  }
  if (node.nodeType === "Conditional") return { jump: "always true", fall: "never true" };
  if (node.operator === "&&" || node.operator === "||") {
    return { jump: `right of ${node.operator} removed`, fall: `left of ${node.operator} removed` };
  }
  return undefined;
}

/**
 * @param {any} node
 * @param {Map<string, Branch>} branches by `start:length`
 * @returns {Map<string, Branch>}
 */
function collectBranches(node, branches) {
  const branch = node.nodeType && branchOf(node);
  if (branch) branches.set(rangeOf(node), branch);
  for (const child of Object.values(node)) if (child && typeof child === "object") collectBranches(child, branches);
  return branches;
}

/**
 * @param {{object: string, sourceMap: string}} runtime
 * @returns {Instruction[]}
 */
function disassemble({ object, sourceMap }) {
  let offset = 0;
  let place = [0, 0, -1];
  return sourceMap.split(";").map((entry) => {
    // An empty field repeats the one before.
    const fields = entry.split(":");
    place = place.map((previous, index) => (fields[index] ? Number(fields[index]) : previous));
    const opcode = parseInt(object.slice(offset * 2, offset * 2 + 2), 16);
    const size = opcode > PUSH.NONE && opcode <= PUSH.WORD ? 1 + opcode - PUSH.NONE : 1;
    offset += size;
    return { offset: offset - size, opcode, size, start: place[0], length: place[1], file: place[2] };
  });
}

/**
 * @param {number} opcode
 * @param {number} [count]
 * @returns {string}
 */
function hex(opcode, count = 1) {
  return opcode.toString(16).repeat(count);
}

/**
 * @param {string} code
 * @param {Instruction} push
 * @returns {string}
 */
function operand(code, { offset, size }) {
  return code.slice((offset + 1) * 2, (offset + size) * 2);
}

/**
 * Whether a jump lands on code that reverts straight away with a custom error.
 * @param {string} code
 * @param {Instruction[]} instructions
 * @param {Instruction} push the jump's destination
 * @returns {boolean}
 */
function leadsToCustomError(code, instructions, push) {
  const destination = parseInt(operand(code, push), 16);
  const landing = instructions.filter(({ offset }) => offset > destination);
  const end = landing.findIndex(({ opcode }) => [OP.JUMP, OP.JUMPI, OP.JUMPDEST, OP.REVERT].includes(opcode));
  const names = (/** @type {Instruction} */ it) => it.opcode === PUSH.SELECTOR && operand(code, it) !== PANIC_SELECTOR;
  return landing[end]?.opcode === OP.REVERT && landing.slice(0, end).some(names);
}

/**
 * The IR pipeline jumps where the legacy one falls through, and maps a `require` to no statement of its own.
 * @param {Branch | undefined} mapped
 * @param {boolean} refuses whether the jump leads to a custom error
 * @returns {Branch | undefined}
 */
function branchUnderIR(mapped, refuses) {
  if (refuses) return { fall: "guard removed" };
  return mapped && { jump: mapped.fall, fall: mapped.jump };
}

/**
 * The changes that can be made at one instruction.
 * @param {string} code
 * @param {Instruction[]} around the instruction before, the instruction, and the one after
 * @param {Branch | undefined} branch
 * @returns {[string, Patch][]}
 */
function changesAt(code, [push, here, next], branch) {
  // TSTORE takes the same operands, and is forgotten when the transaction ends.
  if (here.opcode === OP.SSTORE) return [["write dropped", { offset: here.offset, hex: hex(OP.TSTORE) }]];
  if (here.opcode !== OP.JUMPI || !branch || push.size === 1) return [];

  /** @type {[string, Patch][]} */
  const changes = [];
  const { offset } = push;
  if (branch.fall) changes.push([branch.fall, { offset, hex: hex(OP.POP) + hex(OP.JUMPDEST, push.size) }]);
  // Dropping the condition takes one more byte, from the instruction that can no longer be reached. That rules out a
  // jump target, and the pushes into which an address or an immutable may be written at deployment.
  if (branch.jump && ![OP.JUMPDEST, PUSH.ADDRESS, PUSH.WORD].includes(next.opcode)) {
    const jump = hex(OP.POP) + code.slice(offset * 2, here.offset * 2) + hex(OP.JUMP);
    changes.push([branch.jump, { offset, hex: jump + hex(OP.INVALID, next.size - 1) }]);
  }
  return changes;
}

/**
 * @param {Buffer} content
 * @param {Instruction} instruction
 * @returns {{line: number, text: string}}
 */
function excerpt(content, { start, length }) {
  return {
    line: content.subarray(0, start).toString().split("\n").length,
    text: content.subarray(start, start + length).toString().replace(/\s+/g, " "),
  };
}

/**
 * @param {Contract} contract
 * @param {Map<number, string>} files of the contract's compiler run, by id
 * @param {Map<string, Source>} sources
 * @returns {Mutant[]}
 */
function mutantsOf(contract, files, sources) {
  const code = contract.evm.deployedBytecode.object;
  const instructions = disassemble(contract.evm.deployedBytecode);
  /** @type {{file: string, line: number, text: string} | undefined} */
  let place;
  return instructions.flatMap((here, index) => {
    const file = files.get(here.file) ?? "";
    const source = sources.get(file);
    if (!source || index === 0) return [];
    const range = `${here.start}:${here.length}`;
    // Code that is mapped to a whole contract is reported at the last statement before it.
    if (!source.contracts.includes(range)) place = { file, ...excerpt(source.content, here) };

    let branch = source.branches.get(range);
    if (contract.viaIR && here.opcode === OP.JUMPI) {
      branch = branchUnderIR(branch, leadsToCustomError(code, instructions, instructions[index - 1]));
    }
    const changes = changesAt(code, instructions.slice(index - 1, index + 2), branch);
    return changes.flatMap(([change, patch]) => (place ? [{ contract, change, patch, ...place }] : []));
  });
}

/** @returns {{contracts: Contract[], mutants: Mutant[]}} what contracts/src deploys, and every mutant of it */
function survey() {
  /** @type {Map<string, Source>} */
  const sources = new Map();
  /** @type {[Contract, Map<number, string>][]} */
  const built = [];
  for (const folder of folders().filter((name) => name.startsWith("src/"))) {
    const input = inputFor(folder);
    const output = compile(input);
    const viaIR = "viaIR" in input.settings && input.settings.viaIR === true;
    const files = new Map(Object.entries(output.sources).map(([name, { id }]) => [id, name]));
    for (const [source, { ast }] of Object.entries(output.sources)) {
      if (!source.startsWith(folder + "/")) continue;
      const content = Buffer.from(input.sources[source].content);
      sources.set(source, { content, contracts: ast.nodes.map(rangeOf), branches: collectBranches(ast, new Map()) });
      for (const [name, { abi, evm }] of Object.entries(output.contracts[source] ?? {})) {
        if (evm.deployedBytecode.object) built.push([{ name, source, abi, evm, viaIR }, files]);
      }
    }
  }
  return {
    contracts: built.map(([contract]) => contract),
    mutants: built.flatMap(([contract, files]) => mutantsOf(contract, files, sources)),
  };
}

/**
 * Hardhat artifacts for a patched contract, for any other that carries its code in order to create it, and for the
 * libraries that those link.
 * @param {Contract[]} contracts
 * @param {Contract} target
 * @param {Patch} patch
 * @returns {{contractName: string}[]}
 */
function artifacts(contracts, target, { offset, hex: replacement }) {
  const original = target.evm.deployedBytecode.object;
  const patched = original.slice(0, offset * 2) + replacement + original.slice(offset * 2 + replacement.length);
  const apply = (/** @type {string} */ code) => "0x" + code.split(original).join(patched);
  const chosen = new Set(contracts.filter(({ evm }) => evm.bytecode.object.includes(original)));
  for (const { evm } of chosen) {
    const linked = Object.values(evm.bytecode.linkReferences).flatMap(Object.keys);
    contracts.filter(({ name }) => linked.includes(name)).forEach((library) => chosen.add(library));
  }
  return [...chosen]
    .map(({ name, source, abi, evm }) => ({
      _format: "hh-sol-artifact-1",
      contractName: name,
      sourceName: source,
      abi,
      bytecode: apply(evm.bytecode.object),
      deployedBytecode: apply(evm.deployedBytecode.object),
      linkReferences: evm.bytecode.linkReferences,
      deployedLinkReferences: evm.deployedBytecode.linkReferences,
    }));
}

module.exports = { survey, artifacts };
