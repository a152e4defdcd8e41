import type { Site, Variables } from "../../cells/hooks.js";
import { encloses } from "../call.js";
import { fieldsOf } from "./scene.js";

export type Variable = [name: string, value: unknown, isOutside?: true];

/** One call of their code, holding its variables as they were when it last began a line. */
export class Activation {
  readonly depth: number;
  line: number;
  variables: Variables;
  outside: Record<string, () => unknown> = {};

  constructor(
    readonly site: Site,
    readonly parameters: Variables,
    readonly caller?: Activation,
  ) {
    this.depth = (caller?.depth ?? 0) + 1;
    this.line = site.line;
    this.variables = parameters;
  }

  /** The calls in progress, outermost first. */
  stack(): Activation[] {
    const calls: Activation[] = [this];
    for (let call = this.caller; call; call = call.caller) calls.push(call);
    return calls.reverse();
  }

  /** Its own variables. A function that it merely declares would only be clutter. */
  own(): [name: string, value: unknown][] {
    return Object.entries(this.variables).filter(
      ([name, value]) => typeof value !== "function" || name in this.parameters,
    );
  }

  /** What a learner would look at: with the fields of `this`, and what it uses from outside. */
  visible(): Variable[] {
    const own = this.own().flatMap(([name, value]): Variable[] =>
      name === "this" && Object(value) === value
        ? fieldsOf(value as object).map(([field, held]) => [`this.${field}`, held])
        : [[name, value]],
    );
    const outside = this.readOutside().filter(([, value]) => !isCode(value));
    return [...own, ...outside.map(([name, value]): Variable => [name, value, true])];
  }

  /** An inner function may have assigned to a variable of a call that is waiting. */
  updateCallers(): void {
    for (const [name, value] of this.readOutside()) {
      let owner = this.caller;
      const owns = ({ site, variables }: Activation): boolean =>
        encloses(site, this.site) && Object.hasOwn(variables, name);
      while (owner && !owns(owner)) owner = owner.caller;
      if (owner) owner.variables = { ...owner.variables, [name]: value };
    }
  }

  private readOutside(): [name: string, value: unknown][] {
    return Object.entries(this.outside).flatMap(([name, read]) => {
      try {
        return [[name, read()]];
      } catch {
        // Its declaration has not run yet.
        return [];
      }
    });
  }
}

/** A function, or a package of them such as `draw`. */
function isCode(value: unknown): boolean {
  if (typeof value !== "object" || !value || Symbol.iterator in value) {
    return typeof value === "function";
  }
  const fields = fieldsOf(value);
  return fields.length > 0 && fields.every(([, field]) => typeof field === "function");
}
