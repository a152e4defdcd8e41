import { setImmediate } from "node:timers/promises";
import { format } from "node:util";
import type { Converter } from "tslab/dist/converter.js";
import type * as TslabExecutor from "tslab/dist/executor.js";
import type * as TslabMetadata from "tslab/dist/metadata.js";
import { saveCodeCaches } from "../code-cache.js";
import { captureOutput } from "./capture.js";
import { createCompiler } from "./compiler.js";
import { CellOutputs, type Publish } from "./outputs.js";
import { installRuntime } from "./runtime.js";
import { Tracebacks, type ErrorContent } from "./traceback.js";
import { tslabModule } from "./typescript.js";

const { getCodeMetadata } = tslabModule<typeof TslabMetadata>("metadata");

export type ExecuteReply = { execution_count: number } & (
  { status: "ok"; user_expressions: object; payload: [] } | ({ status: "error" } & ErrorContent)
);

/** Runs cells on tslab's executor, one at a time, and reports them as the protocol asks. */
export class Session {
  readonly executor: TslabExecutor.Executor;
  /** For the control thread: see `ControlSettings`. */
  readonly awaitingCell = new Int32Array(new SharedArrayBuffer(4));
  private requests = 0;
  private readonly tracebacks = new Tracebacks();
  private readonly compiler: Converter;
  private outputs?: CellOutputs;
  private result: unknown;
  private fail: (error: unknown) => void = () => {};
  private stop?: (error: unknown) => void;

  constructor(isJavaScript: boolean) {
    const compiler = (this.compiler = createCompiler(isJavaScript, this.tracebacks));
    const compilers = { node: compiler, browser: compiler, close: compiler.close };
    const log = { log() {}, error: (error: unknown) => this.fail(error) };
    const { createExecutor } = tslabModule<typeof TslabExecutor>("executor");
    this.executor = createExecutor(process.cwd(), compilers, log);

    // Deep enough to reach the cell's own line from inside a library.
    Error.stackTraceLimit = 50;
    installRuntime((value) => (this.result = value));
    captureOutput(() => this.outputs);
    process.on("uncaughtException", (error) => this.fail(error));
    process.on("unhandledRejection", (error) => this.fail(error));
    process.on("SIGINT", () => this.stop?.(interruption()));
  }

  /** Does the slow part of a first cell ahead of time, unless that cell has come already. */
  warmUp(): void {
    if (this.requests === 0) this.compiler.convert("", "0");
  }

  async execute(code: string, publish: Publish, counts: boolean): Promise<ExecuteReply> {
    const execution_count = counts ? ++this.tracebacks.count : this.tracebacks.count;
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
    const running = this.run(code, outputs, execution_count).catch(this.fail);
    Atomics.store(this.awaitingCell, 0, ++this.requests);
    await Promise.race([running, failed]);
    await Promise.race([outputs.settle(), stopped]);
    Atomics.store(this.awaitingCell, 0, 0);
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

  private async run(code: string, outputs: CellOutputs, execution_count: number): Promise<void> {
    this.result = undefined;
    // tslab would skip such a cell and report success.
    if (getCodeMetadata(code).mode === "browser") {
      throw new SyntaxError("Cells run in Node. Remove @browser from the cell's first comment.");
    }
    if (!(await this.executor.execute(code)) || outputs !== this.outputs) return;
    // A cell that ends in `main()` is not done until `main` is.
    const value = this.result instanceof Promise ? await this.result : this.result;
    if (value === undefined) return;
    outputs.display("execute_result", { "text/plain": format(value) }, { execution_count });
  }

  private describe(error: unknown): ErrorContent {
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    return this.tracebacks.describe(
      code === "ERR_SCRIPT_EXECUTION_INTERRUPTED" ? interruption() : error,
    );
  }
}

function interruption(): Error {
  return Object.assign(new Error("the cell was stopped"), { name: "Interrupted" });
}
