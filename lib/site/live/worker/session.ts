import { format } from "node-inspect-extracted";
import { compileCell, compileImports } from "../../../cells/compile.js";
import type { Reply, RunRequest } from "../protocol.js";
import { CellOutputs, shortened } from "./outputs.js";
import { evaluate, names } from "./runtime.js";
import { Tracebacks } from "./traceback.js";

/** Runs cells one at a time, and reports them as the kernel would. */
export class Session {
  outputs = new CellOutputs(
    () => {},
    () => {},
  );
  /** Takes an error from anywhere: the cell itself, a timer or a forgotten promise. */
  fail: (error: unknown) => void = () => {};
  private readonly tracebacks = new Tracebacks();

  constructor(private readonly reply: (reply: Reply) => void) {}

  async execute(request: RunRequest): Promise<void> {
    const outputs: CellOutputs = new CellOutputs(
      (output) => outputs === this.outputs && this.reply({ type: "output", output }),
      (error) => this.fail(error),
    );
    this.outputs = outputs;
    const failed = new Promise<void>((resolve) => {
      this.fail = (error) => {
        // A failing timer could repeat for ever, so only the first error is shown.
        this.fail = () => {};
        resolve(outputs.add(this.tracebacks.describe(error)));
      };
    });
    await Promise.race([this.run(request, outputs).catch((error) => this.fail(error)), failed]);
    await outputs.settle();
    // A rejection that nobody handles is reported only after the present turn.
    for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
    this.reply({ type: "done" });
  }

  private async run(request: RunRequest, outputs: CellOutputs): Promise<void> {
    const { count, isGuarded, importsOf } = request;
    const source = request.source.replace(/\r\n?/g, "\n");
    const label = this.tracebacks.label(count, source);
    if (importsOf) await importQuietly(importsOf);
    const value = await evaluate(compileCell(source, names, isGuarded), label);
    if (value === undefined) return;
    const data = { "text/plain": shortened(format(value)) };
    outputs.add({ output_type: "execute_result", execution_count: count, data, metadata: {} });
  }
}

async function importQuietly(source: string): Promise<void> {
  try {
    await evaluate(compileImports(source), "imports");
  } catch {
    // A stub may be left unfinished on purpose. The reader's own code is what counts.
  }
}
