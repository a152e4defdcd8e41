import type { Identifier, ImportDeclaration, Literal } from "acorn";
import { MARK } from "./added-names.js";
import { hooks, type Frame, type Site, type Variables } from "./hooks.js";

export type Exports = Record<string, unknown>;

/** `members` are those that the cell asks for, if it lists them. */
export type LoadPackage = (id: string, members: string[]) => Exports | Promise<Exports>;

/** Gives or promises the value of an expression in the global scope. `label` names it in a stack trace. */
export type EvaluateScript = (script: string, label: string) => unknown;

export interface CompiledCell {
  script: string;
  sites: Site[];
  imports: ImportDeclaration[];
}

let notebooks = 0;

/** Runs the compiled cells of one notebook, and holds their names. It needs no compiler. */
export class CompiledCells {
  /** The top-level names of the cells so far. */
  readonly names = new Set<string>();
  readonly suffix = MARK.repeat(++notebooks);

  constructor(
    private readonly loadPackage: LoadPackage,
    private readonly evaluateScript: EvaluateScript,
  ) {}

  /** Runs a cell that was compiled with this notebook's `suffix`, here or elsewhere. */
  async start({ script, sites, imports }: CompiledCell, label: string): Promise<unknown> {
    for (const node of imports) {
      const loading = this.import(node);
      if (loading) await loading;
    }
    const value = this.evaluateScript(script, label);
    const run = (value instanceof Promise ? await value : value) as (
      ...given: unknown[]
    ) => Promise<unknown>;
    return run(
      hooks,
      sites,
      exit,
      (name: string, value: unknown, writable: boolean) => this.define(name, { value, writable }),
      (name: string, get: () => unknown, set: () => void) => this.define(name, { get, set }),
      async (id: string) => this.loadPackage(id, []),
    );
  }

  protected import({ source, specifiers }: ImportDeclaration): Promise<void> | void {
    const id = String(source.value);
    const share = (members: Exports): void => {
      for (const specifier of specifiers) {
        const member = memberOf(specifier);
        // A name that is missing may be a type, so it is an error only when it is used.
        const missing = (): never => {
          throw new ReferenceError(`"${id}" has nothing called ${member}`);
        };
        const found = { value: member ? members[member] : members, writable: false };
        const isMissing = member && !(member in members);
        this.define(specifier.local.name, isMissing ? { get: missing, set: missing } : found);
      }
    };
    const loaded = this.loadPackage(
      id,
      specifiers.flatMap((one) => memberOf(one) ?? []),
    );
    return loaded instanceof Promise ? loaded.then(share) : share(loaded);
  }

  protected define(name: string, descriptor: PropertyDescriptor): void {
    this.names.add(name);
    Object.defineProperty(globalThis, name + this.suffix, { ...descriptor, configurable: true });
  }
}

function exit(frame: Frame | undefined, value: unknown, variables?: Variables): unknown {
  if (frame) frame.exit(value, variables);
  return value;
}

/** Nothing, for an import of the whole package. */
function memberOf(specifier: ImportDeclaration["specifiers"][number]): string | undefined {
  if (specifier.type === "ImportNamespaceSpecifier") return undefined;
  if (specifier.type === "ImportDefaultSpecifier") return "default";
  return (specifier.imported as Identifier).name ?? (specifier.imported as Literal).value;
}
