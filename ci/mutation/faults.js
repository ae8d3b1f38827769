// The faults that can be put at one node of a syntax tree, each as the source text to put in the node's place.
// @ts-check
"use strict";

/**
 * A node with what surrounds it.
 * @typedef {object} Place
 * @property {any} node
 * @property {any} parent
 * @property {(node: any) => string} text the source of any node of its file
 * @property {Map<number, any>} declarations
 */
/** @typedef {{kind: string, change: string, node: any, replacement: string}} Fault */

/** @type {Record<string, string>} */
const COMPARISONS = { "<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==" };
/** @type {Record<string, string>} */
const ARITHMETIC = {
  "+": "-", "-": "+", "*": "/", "/": "*", "%": "/", "&": "|", "|": "&", "<<": ">>", ">>": "<<",
  "+=": "-=", "-=": "+=", "|=": "&=", "&=": "|=",
};
/** The functions whose first two arguments can change places. */
const COMMUTATIVE = ["Math.min", "Math.max", "Math.mulDiv"];

/**
 * @param {any} node
 * @returns {string} its type, as Solidity writes it
 */
function typeOf(node) {
  return node?.typeDescriptions?.typeString ?? "";
}

/**
 * @param {any} node
 * @param {string} name
 * @returns {boolean}
 */
function calls(node, name) {
  return node?.nodeType === "FunctionCall" && node.expression.name === name;
}

/**
 * @param {any} statement
 * @returns {boolean}
 */
function onlyReverts(statement) {
  if (statement.nodeType === "Block") return statement.statements.length === 1 && onlyReverts(statement.statements[0]);
  return statement.nodeType === "RevertStatement" || calls(statement.expression, "revert");
}

/**
 * Whether a node only says what a refusal returns. A standard leaves most errors open, so that is not mutated.
 * @param {any} node
 * @param {any} parent
 * @returns {boolean}
 */
function isRevertData(node, parent) {
  const message = calls(parent, "require") && node === parent.arguments[1];
  return message || node.nodeType === "RevertStatement" || calls(node, "revert");
}

/**
 * A guard is never made to refuse everything: the first call would notice.
 * @param {Place} place
 * @returns {Fault[]}
 */
function conditions({ node, text }) {
  const condition = calls(node, "require") ? node.arguments[0] : node.condition;
  // The condition is still evaluated, because it may do something.
  /** @type {(kind: string, change: string, tail: string) => Fault} */
  const force = (kind, change, tail) => {
    return { kind, change, node: condition, replacement: `(${text(condition)}) ${tail}` };
  };

  if (calls(node, "require")) return [force("guard", "guard removed", "|| true")];
  if (node.trueBody && onlyReverts(node.trueBody)) return [force("guard", "guard removed", "&& false")];
  if (!["IfStatement", "Conditional"].includes(node.nodeType)) return [];
  return [force("condition", "always true", "|| true"), force("condition", "never true", "&& false")];
}

/**
 * @param {Place} place
 * @returns {Fault[]}
 */
function operands({ node, text }) {
  if (!["&&", "||"].includes(node.operator)) return [];
  const [left, right] = [node.leftExpression, node.rightExpression].map(text);
  return [
    { kind: "operand", change: `${left} removed`, node, replacement: right },
    { kind: "operand", change: `${right} removed`, node, replacement: left },
  ];
}

/**
 * @param {Place} place
 * @returns {Fault[]}
 */
function statements({ node, parent }) {
  /** @type {(what: string) => Fault[]} */
  const dropped = (what) => [{ kind: "statement", change: `${what} dropped`, node, replacement: "" }];
  if (node.nodeType === "EmitStatement") return dropped("event");
  if (node.nodeType !== "ExpressionStatement" || node === parent.loopExpression) return [];
  const { expression } = node;
  if (calls(expression, "require") || calls(expression, "revert")) return [];
  // The compiler insists that a pointer is assigned.
  if (/storage pointer|calldata/.test(typeOf(expression.leftHandSide))) return [];
  return dropped(expression.nodeType === "FunctionCall" ? "call" : "write");
}

/**
 * In `a < b ? a : b`, both branches give the same where `<` and `<=` differ.
 * @param {Place} place of a comparison
 * @returns {boolean}
 */
function picksAnExtreme({ node, parent, text }) {
  if (parent.nodeType !== "Conditional" || node !== parent.condition) return false;
  const unconverted = (/** @type {any} */ it) => (it.kind === "typeConversion" ? it.arguments[0] : it);
  const pair = (/** @type {any[]} */ nodes) => nodes.map(unconverted).map(text).sort().join();
  return pair([node.leftExpression, node.rightExpression]) === pair([parent.trueExpression, parent.falseExpression]);
}

/**
 * @param {Place} place
 * @returns {Fault[]}
 */
function operators(place) {
  const { node, text } = place;
  const other = COMPARISONS[node.operator] ?? ARITHMETIC[node.operator];
  if (!other || node.nodeType === "UnaryOperation" || /_const /.test(typeOf(node))) return [];
  const kind = node.operator in COMPARISONS ? "comparison" : "arithmetic";
  if (kind === "comparison" && picksAnExtreme(place)) return [];
  const [left, right] = [node.leftExpression ?? node.leftHandSide, node.rightExpression ?? node.rightHandSide];
  const replacement = `(${text(left)} ${other} ${text(right)})`;
  return [{ kind, change: `${other} for ${node.operator}`, node, replacement }];
}

/**
 * Whether another number may stand where a literal does: not in a type, as the index of a fixed array, or where it
 * may be read as bytes.
 * @param {Place} place
 * @returns {boolean}
 */
function takesAnyNumber({ node, parent, declarations }) {
  if (parent.baseExpression) return !/^type\(|\[\d+\] \w+( \w+)?$/.test(typeOf(parent.baseExpression));
  if (parent.nodeType === "TupleExpression") return node.value !== "0";
  const index = parent.arguments?.indexOf(node);
  const callee = declarations.get(parent.expression?.referencedDeclaration);
  const wanted =
    parent.commonType?.typeString ??
    typeOf(
      (parent.nodeType === "Return" && declarations.get(parent.functionReturnParameters).parameters[0]) ||
        parent.declarations?.[0] ||
        (callee?.members ?? callee?.parameters?.parameters)?.at(index - parent.arguments.length) ||
        parent,
    );
  return !wanted.startsWith("bytes");
}

/**
 * @param {Place} place
 * @returns {string | undefined} the next value after a literal, a named constant or an enum's member
 */
function neighbour(place) {
  const { node, text, declarations } = place;
  if (node.nodeType === "Literal" && node.kind === "bool") return String(node.value !== "true");
  if (node.nodeType === "Literal" && typeOf(node).startsWith("int_const")) {
    return takesAnyNumber(place) ? `(${text(node)} + 1)` : undefined;
  }
  const declared = declarations.get(node.referencedDeclaration);
  if (declared?.constant && /^u?int\d+$/.test(typeOf(node))) return `(${text(node)} + 1)`;
  if (declared?.constant && /^bytes\d+$/.test(typeOf(node))) return `(~${text(node)})`;
  if (declared?.nodeType !== "EnumValue") return undefined;
  const { members } = declarations.get(node.expression.referencedDeclaration);
  return `${text(node.expression)}.${members[(members.indexOf(declared) + 1) % members.length].name}`;
}

/**
 * @param {Place} place
 * @returns {Fault[]}
 */
function constants(place) {
  const replacement = neighbour(place);
  if (!replacement) return [];
  return [{ kind: "constant", change: `${replacement} for ${place.text(place.node)}`, node: place.node, replacement }];
}

/**
 * @param {string} type
 * @returns {string | undefined}
 */
function zeroOf(type) {
  if (/^u?int\d+$|^bytes\d+$|^address$/.test(type)) return `${type}(0)`;
  if (/^(string|bytes) /.test(type)) return '""';
  return type === "bool" ? "false" : undefined;
}

/**
 * @param {Place} place
 * @returns {Fault[]} for each argument of an event and each field of a new struct that is not a constant
 */
function blanks({ node, parent, text }) {
  const ofEvent = parent.nodeType === "EmitStatement";
  if (!ofEvent && node.kind !== "structConstructorCall") return [];
  return node.arguments.flatMap((/** @type {any} */ argument) => {
    const replacement = !argument.isPure && zeroOf(typeOf(argument));
    const kind = ofEvent ? "event argument" : "field";
    return replacement ? [{ kind, change: `${kind} ${text(argument)} zeroed`, node: argument, replacement }] : [];
  });
}

/**
 * @param {Place} place
 * @returns {Fault[]} for each pair of neighbours of one type, among a call's arguments or the values of a `return`
 */
function swaps({ node, parent, text }) {
  const returned = parent.nodeType === "Return" && node.nodeType === "TupleExpression";
  /** @type {any[]} */
  const list = returned ? node.components : node.nodeType === "FunctionCall" ? node.arguments : [];
  const start = (/** @type {any} */ it) => parseInt(it.src);
  const source = Buffer.from(text(node));
  /** @type {(from: number, to?: number) => string} */
  const slice = (from, to) => source.subarray(from - start(node), to && to - start(node)).toString();
  const end = (/** @type {any} */ it) => start(it) + Buffer.byteLength(text(it));

  return list.slice(1).flatMap((second, index) => {
    const first = list[index];
    const commutes = index === 0 && node.expression && COMMUTATIVE.includes(text(node.expression));
    if (typeOf(first) !== typeOf(second) || text(first) === text(second) || commutes) return [];
    const middle = text(second) + slice(end(first), start(second)) + text(first);
    const replacement = slice(start(node), start(first)) + middle + slice(end(second));
    return [{ kind: "swap", change: `${text(first)} and ${text(second)} swapped`, node, replacement }];
  });
}

/**
 * @param {Place} place
 * @returns {Fault[]}
 */
function faultsAt(place) {
  return [conditions, operands, statements, operators, constants, blanks, swaps].flatMap((find) => find(place));
}

module.exports = { faultsAt, isRevertData, typeOf };
