import { Cells, type EvaluateScript, type LoadPackage } from "./cells.js";
import { LESSONS, type Scoping } from "./graph.js";

/** A notebook whose cells see the names that its graph gives them. */
export class Scopes {
  private readonly scopes = new Map<string, Cells>();

  constructor(
    private readonly loadPackage: LoadPackage,
    private readonly evaluateScript: EvaluateScript,
  ) {}

  /** Sets a cell's names up, and gives the scope to run it in. */
  async enter({ scope, declares, links, imports }: Scoping): Promise<Cells> {
    const cells = this.named(scope);
    cells.forget(scope === LESSONS ? declares : [...cells.names]);
    for (const [name, from] of links) cells.link(name, this.named(from));
    // An import that fails is reported by the cell that has it. Here its name is just missing.
    for (const statement of imports) await cells.importsOf(statement).catch(() => {});
    return cells;
  }

  private named(scope: string): Cells {
    const cells = this.scopes.get(scope) ?? new Cells(this.loadPackage, this.evaluateScript);
    this.scopes.set(scope, cells);
    return cells;
  }
}
