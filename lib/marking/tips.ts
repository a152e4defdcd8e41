// Slips of the language, which spoil an attempt however well the question is understood.
// A tip is added to a verdict that has been reached. It never decides one.
import type { AnyNode } from "acorn";
import { full } from "acorn-walk";
import type { Site } from "../cells/hooks.js";
import { adviceOnName } from "../cells/unknown-names.js";

/** Gives advice if it finds its slip in the code that ran, or in the error or value that it gave. */
export type Tip = (syntax: Syntax, symptom: string) => string | false | undefined;

export class Syntax {
  private readonly nodes: AnyNode[] = [];

  constructor(sites: Iterable<Site>) {
    for (const { node } of sites) full(node, (part) => void this.nodes.push(part as AnyNode));
  }

  all<T extends AnyNode["type"]>(type: T): Extract<AnyNode, { type: T }>[] {
    return this.nodes.filter((node) => node.type === type) as never;
  }

  /** Whether any of these operators, or of these names, is used. */
  uses(...words: string[]): boolean {
    const wordOf = (node: AnyNode): string =>
      "operator" in node ? node.operator.replace(/(?<=[/%>|])=$/, "") : nameOf(node);
    return this.nodes.some((node) => words.includes(wordOf(node)));
  }
}

const methods = ["isEmpty", "getMoveCount", "copyBoard", "pop", "peek"];

const commonSlips: Tip[] = [
  (syntax, symptom) => {
    const name = /\w+(?='? is not defined)|(?<=Can't find variable: )\w+/.exec(symptom)?.[0];
    if (!name) return undefined;
    const isMember = syntax
      .all("MemberExpression")
      .some((member) => member.object.type === "ThisExpression" && nameOf(member) === name);
    return isMember ? `Inside a class, write this.${name}.` : adviceOnName(name);
  },
  (syntax) => {
    const used: unknown[] = [
      ...syntax.all("CallExpression").map(({ callee }) => callee),
      ...syntax.all("MemberExpression").map(({ object }) => object),
    ];
    const idle = syntax.all("MemberExpression").filter((member) => !used.includes(member));
    const name = idle.map(nameOf).find((one) => methods.includes(one));
    return name && `${name} has no brackets after it, so it is not called. Write ${name}().`;
  },
  (syntax) =>
    syntax.all("ForInStatement").length > 0 &&
    'A loop with "in" gives the positions, as text. A loop with "of" gives the values.',
  (syntax) =>
    syntax
      .all("BinaryExpression")
      .some(
        ({ operator, left, right }) =>
          operator === "^" &&
          [left, right].some((side) => "value" in side && (side.value === 2 || side.value === 10)),
      ) && "The sign ^ is exclusive or. For a power, write **.",
  (syntax) =>
    syntax
      .all("CallExpression")
      .some(
        ({ callee, arguments: [value] }) =>
          nameOf(callee) === "fill" && /^(Array|New|Object)Expression$/.test(value?.type),
      ) &&
    "fill puts one and the same object in every place. Array.from({ length: 10 }, () => []) makes separate ones.",
  (syntax) =>
    syntax
      .all("CallExpression")
      .some((call) => /^(sort|toSorted)$/.test(nameOf(call.callee)) && !call.arguments[0]) &&
    "sort() compares numbers as text, so 10 comes before 9. Write sort((a, b) => a - b).",
];

const missingEntries: Tip[] = [
  (_, symptom) =>
    symptom === "undefined" &&
    "That is what a function gives when it returns nothing. Does every way through it reach a return, with the value on the same line?",
  (syntax, symptom) =>
    /undefined|NaN/.test(symptom) &&
    syntax.all("NewExpression").some(({ callee }) => nameOf(callee) === "Array") &&
    !syntax.uses("fill") &&
    "A new Array holds undefined until you fill it, not zeros or lists.",
  (_, symptom) =>
    /of undefined|is undefined/.test(symptom) &&
    "That error often comes from an index that is past the end of an array, or is not whole.",
];

/** Advice on the first slip found. `own` are those that only one exercise invites. */
export function tipFor(sites: Set<Site>, symptom: string, own: Tip[] = []): string | undefined {
  const syntax = new Syntax(sites);
  return [...commonSlips, ...own, ...missingEntries]
    .map((tip) => tip(syntax, symptom) || undefined)
    .find(Boolean);
}

/** `x` in `x` and in `object.x`. */
function nameOf(node: AnyNode): string {
  if (node.type === "MemberExpression") return node.computed ? "" : nameOf(node.property);
  return node.type === "Identifier" ? node.name : "";
}
