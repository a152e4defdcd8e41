// A students' copy says in each call that draws practice questions whose they are. So a cell asks
// the same questions however it is run: alone, in order, or by a page that only reads it.
import { parseExpressionAt, type AnyNode, type CallExpression } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";
import { quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import type { Notebook } from "../notebook/types.js";
import { LIBRARY, syntaxOf } from "./syntax.js";

/** Which argument holds the settings, and those that keep the key from students. */
const drawers: Record<string, Drawer> = {
  practice: { position: 1, settings: { key: false } },
  checkPractice: { position: 0, settings: { key: false, homework: true } },
};

interface Drawer {
  position: number;
  settings: object;
}

export class Drawing {
  /** By what the notebook calls them. */
  private readonly callees = new Map<string, Drawer>();

  constructor({ cells }: Notebook) {
    const code = cells.filter(({ cell_type }) => cell_type === "code");
    const imports = code.flatMap(({ source }) => syntaxOf(source).parsed?.imports ?? []);
    for (const { source, specifiers } of imports) {
      for (const one of source.value === LIBRARY ? specifiers : []) {
        for (const [name, drawer] of Object.entries(drawers)) {
          if (one.type !== "ImportSpecifier") this.callees.set(`${one.local.name}.${name}`, drawer);
          else if (nameOf(one.imported) === name) this.callees.set(one.local.name, drawer);
        }
      }
    }
  }

  isIn(source: string): boolean {
    return this.callsIn(source).length > 0;
  }

  /** A cell as students get it. `copy` stands for one of them. */
  asSet(typed: string, copy?: string): string {
    const { source } = syntaxOf(typed);
    const edited = new MagicString(source);
    for (const [{ arguments: given }, { position, settings }] of this.callsIn(source)) {
      const own = given[position] as AnyNode | undefined;
      const added = { ...settings, ...(copy && { copy }) };
      const parts = own?.type === "ObjectExpression" ? own.properties : [];
      const names = parts.map((part) => (part.type === "Property" ? nameOf(part.key) : ""));
      const text = ({ start, end }: AnyNode): string => source.slice(start, end);
      const fields = [
        // Without a seed, marking would draw other questions.
        ...(names.includes("seed") ? [] : ["seed: 1"]),
        ...(own && own.type !== "ObjectExpression" ? [`...(${text(own)} as {})`] : []),
        ...parts.filter((_, i) => !(names[i] in added)).map(text),
        ...Object.entries(added).map(([name, value]) => `${name}: ${JSON.stringify(value)}`),
      ];
      if (own) edited.overwrite(own.start, own.end, `{ ${fields.join(", ")} }`);
      else if (given.length > 0) edited.appendLeft(given[0].end, `, { ${fields.join(", ")} }`);
    }
    return edited.toString();
  }

  /** With their places in the source. The cell's tree has lost its types, and keeps only lines. */
  private callsIn(typed: string): [CallExpression, Drawer][] {
    const { source, parsed } = syntaxOf(typed);
    const calls: [CallExpression, Drawer][] = [];
    if (!parsed) return calls;
    simple(parsed.tree, {
      CallExpression: ({ callee }) => {
        const name = parsed.code.slice(callee.start, callee.end);
        const drawer = this.callees.get(name);
        if (!drawer) return;
        const earlier = parsed.code.slice(0, callee.start).split(name).length;
        calls.push([callAt(source, source.split(name, earlier).join(name).length, name), drawer]);
      },
    });
    return calls;
  }
}

function callAt(source: string, start: number, name: string): CallExpression {
  let found: CallExpression | undefined;
  try {
    simple(parseExpressionAt(source, start, { ecmaVersion: "latest" }), {
      CallExpression(call) {
        if (call.callee.start === start && call.callee.end === start + name.length) found = call;
      },
    });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  if (found) return found;
  const line = source.slice(start).split("\n")[0];
  throw new InputError(`cannot set ${quoted(line)}. Write that call without types.`);
}

function nameOf(key: AnyNode): string {
  return key.type === "Identifier" ? key.name : key.type === "Literal" ? String(key.value) : "";
}
