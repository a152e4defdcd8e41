import { format, inspect } from "node-inspect-extracted";
import { Scopes } from "../../../cells/scopes.js";
import { Tracebacks } from "../../../cells/traceback.js";
import { stepThroughCell } from "../../../course/step-through.js";
import { bundleOf, bundleOfValue } from "../../../document/show.js";
import type { Reply, RunRequest } from "../protocol.js";
import { CellOutputs, shortened } from "./outputs.js";
import { loadPackage } from "./packages.js";
import { loadScript } from "./scripts.js";
import { withNodeStack } from "./stacks.js";

/** Runs cells one at a time, and reports them as the kernel would. */
export class Session {
  outputs = new CellOutputs(
    () => {},
    () => {},
  );
  /** Takes an error from anywhere: the cell itself, a timer or a forgotten promise. */
  fail: (error: unknown) => void = () => {};
  private readonly tracebacks = new Tracebacks(inspect, () => "another cell");
  private readonly scopes = new Scopes(loadPackage, (expression, label) =>
    loadScript(expression, label, (script) => this.addressOf(script)),
  );

  constructor(private readonly reply: (reply: Reply, ports?: MessagePort[]) => void) {}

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
        const { ename, evalue, traceback } = this.tracebacks.describe(withNodeStack(error));
        const content = { ename, evalue: shortened(evalue), traceback: traceback.map(shortened) };
        resolve(outputs.add({ output_type: "error", ...content }));
      };
    });
    await Promise.race([this.run(request, outputs).catch((error) => this.fail(error)), failed]);
    await outputs.settle();
    // A rejection that nobody handles is reported only after the present turn.
    for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
    this.reply({ type: "done" });
  }

  private addressOf(script: string): Promise<string> {
    const { port1, port2 } = new MessageChannel();
    this.reply({ type: "script", script }, [port2]);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }) => {
        port1.close();
        resolve(data);
      };
    });
  }

  private async run(request: RunRequest, outputs: CellOutputs): Promise<void> {
    const { source, count, tags, scoping } = request;
    const label = this.tracebacks.label(count, source);
    const cells = await this.scopes.enter(scoping);
    const run = (): Promise<unknown> => cells.run(source, tags, { label });
    if (request.step) return outputs.display(bundleOf(await stepThroughCell(run)));
    const value = await run();
    if (value === undefined) return;
    const data = bundleOfValue(value) ?? { "text/plain": shortened(format(value)) };
    outputs.add({ output_type: "execute_result", execution_count: count, data, metadata: {} });
  }
}
