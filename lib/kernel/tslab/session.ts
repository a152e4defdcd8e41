import { setImmediate } from "node:timers/promises";
import { format, inspect } from "node:util";
import { compileFunction } from "node:vm";
import type { Executor } from "tslab/dist/executor.js";
import type { ErrorContent } from "../../cells/traceback.js";
import { bundleOfValue } from "../../document/show.js";
import { packagePath } from "../../package-root.js";
import type * as CellCompiler from "../cell-compiler.cached.js";
import { CellChecks } from "../checks/cell-checks.js";
import type { Check } from "../checks/check.js";
import { requireCached, saveCodeCaches } from "../code-cache.js";
import { captureOutput } from "./capture.js";
import { createExecutor } from "./executor.js";
import { CellOutputs, type Publish } from "./outputs.js";
import { importModule } from "./packages.js";
import { type AskForLine, StandardInput } from "./stdin.js";

const { Cells, Tracebacks } = requireCached<typeof CellCompiler>(
  packagePath("dist/cell-compiler.cjs"),
);

/** tslab's executor sets this up. It runs a cell by calling `runCell`, which is ours. */
declare const __tslab__: { exports: object; require: NodeJS.Require; runCell(): Promise<void> };

export type ExecuteReply = { execution_count: number } & (
  { status: "ok"; user_expressions: object; payload: [] } | ({ status: "error" } & ErrorContent)
);

export interface CellRequest {
  code: string;
  tags: string[];
  publish: Publish;
  /** Whether it takes the next execution count. */
  counts: boolean;
  /** Missing when nobody can type an answer. */
  askForLine?: AskForLine;
}

/** A cell that did not pass its check, so that none of it ran. */
class Refused {
  constructor(readonly content: ErrorContent) {}
}

/** Runs cells on tslab's executor, one at a time, and reports them as the protocol asks. */
export class Session {
  readonly checks: CellChecks;
  /** Told when a cell has passed its checks and begins to run, and when it is over. */
  onRunning: (isRunning: boolean) => void = () => {};
  private count = 0;
  private readonly tracebacks = new Tracebacks(inspect, (count) => `cell [${count}]`);
  private readonly cells = new Cells(
    (id, names) => importModule(id, names, __tslab__.require),
    evaluate,
  );
  private readonly executor: Executor;
  private readonly input = new StandardInput();
  private outputs?: CellOutputs;
  private fail: (error: unknown) => void = () => {};
  private stop?: (error: unknown) => void;

  constructor(isJavaScript: boolean) {
    this.checks = new CellChecks(isJavaScript, this.cells.names);
    this.executor = createExecutor(this.checks.modules, (error) => this.fail(error));

    // Deep enough to reach the cell's own line from inside a library.
    Error.stackTraceLimit = 50;
    captureOutput(() => this.outputs);
    Object.defineProperty(process, "stdin", { get: () => this.input.stream });
    process.on("uncaughtException", (error) => this.fail(error));
    process.on("unhandledRejection", (error) => this.fail(error));
    process.on("SIGINT", () => this.interrupt());
    // Some versions of Node warn that the way we load the library is experimental.
    const [printWarning] = process.listeners("warning");
    process.removeAllListeners("warning").on("warning", (warning) => {
      if (warning.name !== "ExperimentalWarning") printWarning?.(warning);
    });
  }

  interrupt(): void {
    this.stop?.(interruption());
  }

  async execute({ code, tags, publish, counts, askForLine }: CellRequest): Promise<ExecuteReply> {
    const execution_count = counts ? ++this.count : this.count;
    publish("execute_input", { code, execution_count });
    const checked = new Promise<Check>((resolve, reject) => {
      this.stop = reject;
      this.checks.check(code).then(resolve, reject);
    });
    // Until this cell can start, what a timer prints or throws is still the last cell's.
    await checked.catch(() => {});
    this.outputs?.abandon();
    this.input.beginCell(askForLine ?? nobodyCanType, (error) => this.fail(error));
    const outputs = (this.outputs = new CellOutputs(publish, (error) => this.fail(error)));

    // An error may come from a timer or a forgotten promise as well as from the cell itself.
    let failure: ErrorContent | undefined;
    const failed = new Promise<void>((resolve) => {
      this.fail = (error) => resolve(void (failure ??= this.describe(error)));
    });
    const stopped = new Promise<void>((resolve) => {
      this.stop = (error) => resolve(this.fail(error));
    });
    // On a stack of its own, since stopping a loop unwinds all of it.
    const running = checked
      .then((check) => this.run(code, tags, check, outputs))
      .then(() => this.input.settle())
      .catch(this.fail);
    await Promise.race([running, failed]);
    await Promise.race([outputs.settle(), stopped]);
    this.onRunning(false);
    // Node reports a rejection that nobody handles only after the present turn.
    await setImmediate();
    outputs.abandon();
    this.input.endCell();

    this.stop = undefined;
    this.fail = (error) => publish("error", this.describe(error));
    if (failure) {
      publish("error", failure);
      return { status: "error", execution_count, ...failure };
    }
    saveCodeCaches();
    return { status: "ok", execution_count, user_expressions: {}, payload: [] };
  }

  /** The value of one of a request's `user_expressions`, as the protocol gives it. */
  async evaluate(expression: string): Promise<object> {
    const { outputs, fail } = this;
    let data: object = { "text/plain": "undefined" };
    const keep: Publish = (type, content) => {
      if (type === "execute_result") ({ data } = content as { data: object });
    };
    const code = `(${expression}\n)`;
    const reply = await this.execute({ code, tags: [], publish: keep, counts: false });
    // What the cell's timers go on to print is still the cell's.
    [this.outputs, this.fail] = [outputs, fail];
    return reply.status === "ok" ? { status: "ok", data, metadata: {} } : reply;
  }

  private async run(
    code: string,
    tags: string[],
    check: Check,
    outputs: CellOutputs,
  ): Promise<void> {
    if ("refusal" in check) throw new Refused(check.refusal);
    this.checks.accept(check);
    const label = this.tracebacks.label(this.count, code);
    let value: unknown;
    __tslab__.runCell = async () => {
      this.onRunning(true);
      value = await this.cells.run(code, tags, { label, lowered: check.lowered });
    };
    await this.executor.execute(code);
    if (value === undefined || outputs !== this.outputs) return;
    const data = bundleOfValue(value) ?? { "text/plain": format(value) };
    outputs.display("execute_result", data, { execution_count: this.count });
  }

  private describe(error: unknown): ErrorContent {
    if (error instanceof Refused) return error.content;
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    return this.tracebacks.describe(
      code === "ERR_SCRIPT_EXECUTION_INTERRUPTED" ? interruption() : error,
    );
  }
}

function evaluate(script: string, filename: string): unknown {
  const { exports, require } = __tslab__;
  return compileFunction(`return ${script}`, ["exports", "require"], { filename })(
    exports,
    require,
  );
}

async function nobodyCanType(): Promise<string> {
  throw new Error("This cell reads standard input, and nobody can type here. Run it in Jupyter.");
}

function interruption(): Error {
  return Object.assign(new Error("the cell was stopped"), { name: "Interrupted" });
}
