import { clearTimeout, setTimeout } from "node:timers";
import type { SideOutput } from "tslab/dist/converter.js";
import { CheckCache } from "./check-cache.js";
import type { Check, Context, FreshCheck, Passed } from "./check.js";
import { CheckerProcess } from "./checker-process.js";

/** A pause this long between cells means that a person is running them. */
const PAUSE_MILLISECONDS = 300;

/** The type checks of one kernel's cells. A cell that was seen before never waits for TypeScript. */
export class CellChecks {
  /** The JavaScript of the user's files, until the executor takes it. */
  readonly modules: SideOutput[] = [];
  private readonly cache: CheckCache;
  private readonly checker: CheckerProcess;
  private latest: Passed = {
    context: { declarations: "", hasNodeTypes: false },
    declared: [],
  };
  private isWarm = false;
  private pause?: NodeJS.Timeout;

  /** `names` are the values that cells have defined. */
  constructor(
    isJavaScript: boolean,
    private readonly names: Set<string>,
  ) {
    this.cache = new CheckCache(isJavaScript);
    this.checker = new CheckerProcess(isJavaScript);
  }

  async check(code: string): Promise<Check> {
    clearTimeout(this.pause);
    const context = this.context();
    const seen = this.cache.read(code, context);
    this.isWarm = !seen;
    if (seen) return seen;
    const fresh = await this.checker.ask<FreshCheck>({ type: "check", code, context });
    this.modules.push(...fresh.modules);
    if (fresh.isRepeatable) this.cache.write(code, context, fresh.check);
    return fresh.check;
  }

  /** Call this as a cell starts to run. Its declarations then hold, even if it throws. */
  accept(check: Passed): void {
    this.latest = check;
  }

  /** The reply to one of Jupyter's requests about code. */
  reply(type: string, code: string, cursor: number): Promise<object> {
    return this.checker.ask({ type, code, cursor, context: this.context() });
  }

  /** Has TypeScript read all that the next new cell will need, while the kernel goes on. */
  warmUp(): void {
    if (this.isWarm) return;
    this.isWarm = true;
    this.checker.ask({ type: "warm_up", code: "0", context: this.context() }).catch(() => {});
  }

  warmUpInPause(): void {
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.warmUp(), PAUSE_MILLISECONDS);
  }

  /** tslab declares no `var` inside a loop, and no `require` in JavaScript. */
  private context(): Context {
    const { context, declared } = this.latest;
    const known = new Set(declared);
    const untyped = [...this.names].filter((name) => !known.has(name));
    const lines = untyped.map((name) => `declare let ${name}: any;\n`);
    return { ...context, declarations: context.declarations + lines.join("") };
  }
}
