import { setImmediate } from "node:timers/promises";
import { format, inspect } from "node:util";
import { compileFunction } from "node:vm";
import type * as TslabExecutor from "tslab/dist/executor.js";
import type * as TslabMetadata from "tslab/dist/metadata.js";
import type { ErrorContent } from "../../cells/traceback.js";
import { bundleOfValue } from "../../document/show.js";
import { packagePath } from "../../package-root.js";
import type * as CellCompiler from "../cell-compiler.cached.js";
import { requireCached, saveCodeCaches } from "../code-cache.js";
import { captureOutput } from "./capture.js";
import { CompileError } from "./compile-error.js";
import { createCompiler, type Compiler } from "./compiler.js";
import { CellOutputs, type Publish } from "./outputs.js";
import { importModule } from "./packages.js";
import { tslabModule } from "./typescript.js";

const { Cells, Tracebacks } = requireCached<typeof CellCompiler>(
  packagePath("dist/cell-compiler.cjs"),
);
const { getCodeMetadata } = tslabModule<typeof TslabMetadata>("metadata");

/** tslab's executor sets this up. It runs a cell by calling `runCell`, which is ours. */
declare const __tslab__: { exports: object; require: NodeJS.Require; runCell(): Promise<void> };

export type ExecuteReply = { execution_count: number } & (
  { status: "ok"; user_expressions: object; payload: [] } | ({ status: "error" } & ErrorContent)
);

/** Runs cells on tslab's executor, one at a time, and reports them as the protocol asks. */
export class Session {
  readonly executor: TslabExecutor.Executor;
  /** Told when a cell has passed its checks and begins to run, and when it is over. */
  onRunning: (isRunning: boolean) => void = () => {};
  private count = 0;
  private readonly tracebacks = new Tracebacks(inspect, (count) => `cell [${count}]`);
  private readonly cells = new Cells(
    (id, names) => importModule(id, names, __tslab__.require),
    evaluate,
  );
  private readonly compiler: Compiler;
  private outputs?: CellOutputs;
  private fail: (error: unknown) => void = () => {};
  private stop?: (error: unknown) => void;

  constructor(isJavaScript: boolean) {
    const compiler = (this.compiler = createCompiler(isJavaScript, this.cells.names));
    const compilers = { node: compiler, browser: compiler, close: compiler.close };
    const log = { log() {}, error: (error: unknown) => this.fail(error) };
    const { createExecutor } = tslabModule<typeof TslabExecutor>("executor");
    this.executor = createExecutor(process.cwd(), compilers, log);

    // Deep enough to reach the cell's own line from inside a library.
    Error.stackTraceLimit = 50;
    captureOutput(() => this.outputs);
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

  /** Does the slow part of a first cell while Jupyter is still connecting. */
  warmUp(): void {
    this.compiler.convert("", "0");
  }

  async execute(
    code: string,
    tags: string[],
    publish: Publish,
    counts: boolean,
  ): Promise<ExecuteReply> {
    const execution_count = counts ? ++this.count : this.count;
    publish("execute_input", { code, execution_count });
    this.outputs?.abandon();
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
    const running = Promise.resolve()
      .then(() => this.run(code, tags, outputs))
      .catch(this.fail);
    await Promise.race([running, failed]);
    await Promise.race([outputs.settle(), stopped]);
    this.onRunning(false);
    // Node reports a rejection that nobody handles only after the present turn.
    await setImmediate();
    outputs.abandon();

    this.stop = undefined;
    this.fail = (error) => publish("error", this.describe(error));
    if (failure) {
      publish("error", failure);
      return { status: "error", execution_count, ...failure };
    }
    await saveCodeCaches();
    return { status: "ok", execution_count, user_expressions: {}, payload: [] };
  }

  /** The value of one of a request's `user_expressions`, as the protocol gives it. */
  async evaluate(expression: string): Promise<object> {
    const { outputs, fail } = this;
    let data: object = { "text/plain": "undefined" };
    const keep: Publish = (type, content) => {
      if (type === "execute_result") ({ data } = content as { data: object });
    };
    const reply = await this.execute(`(${expression}\n)`, [], keep, false);
    // What the cell's timers go on to print is still the cell's.
    [this.outputs, this.fail] = [outputs, fail];
    return reply.status === "ok" ? { status: "ok", data, metadata: {} } : reply;
  }

  private async run(code: string, tags: string[], outputs: CellOutputs): Promise<void> {
    // tslab would skip such a cell and report success.
    if (getCodeMetadata(code).mode === "browser") {
      throw new SyntaxError("Cells run in Node. Remove @browser from the cell's first comment.");
    }
    const label = this.tracebacks.label(this.count, code);
    let value: unknown;
    __tslab__.runCell = async () => {
      this.onRunning(true);
      value = await this.cells.run(code, tags, { label, lowered: this.compiler.emitted.lowered });
    };
    await this.executor.execute(code);
    if (value === undefined || outputs !== this.outputs) return;
    const data = bundleOfValue(value) ?? { "text/plain": format(value) };
    outputs.display("execute_result", data, { execution_count: this.count });
  }

  private describe(error: unknown): ErrorContent {
    if (error instanceof CompileError) {
      return { ename: error.name, evalue: error.message, traceback: error.report };
    }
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

function interruption(): Error {
  return Object.assign(new Error("the cell was stopped"), { name: "Interrupted" });
}
