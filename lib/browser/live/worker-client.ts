import type { Output } from "../../notebook/types.js";
import { INTERRUPTED } from "./outcome.js";
import { workerUrl } from "./packs.js";
import { type Reply, type RunRequest, scriptAddress } from "./protocol.js";

/** The page's end of one worker. */
export class WorkerClient {
  isEnded = false;
  private readonly worker = new Worker(workerUrl());
  private readonly port: MessagePort;
  private onOutput: (output: Output) => void = () => {};
  private onDone = (): void => {};
  private script = "";

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.worker.postMessage(null, [port2]);
    this.port.onmessage = ({ data, ports }: MessageEvent<Reply>) => {
      if (data.type === "output") this.onOutput(data.output);
      else if (data.type === "script") ports[0].postMessage(this.addressOf(data.script));
      else this.onDone();
    };
    // The worker reports its cells' errors itself, so this one means that it never started.
    this.worker.onerror = ({ message = "no reason given" }) => {
      this.onOutput(interruption(`this browser could not start the cells: ${message}`));
      this.end();
    };
  }

  /** Resolves when the cell is done, or when the worker is ended. */
  run(request: RunRequest, onOutput: (output: Output) => void): Promise<void> {
    this.onOutput = onOutput;
    this.port.postMessage(request);
    return new Promise((resolve) => (this.onDone = resolve));
  }

  end(): void {
    this.isEnded = true;
    this.port.onmessage = null;
    this.port.close();
    this.worker.terminate();
    URL.revokeObjectURL(this.script);
    this.onDone();
  }

  /** The worker loads one script at a time, so it is done with the one before. */
  private addressOf(script: string): string {
    URL.revokeObjectURL(this.script);
    return (this.script = scriptAddress(script));
  }
}

export function interruption(evalue: string): Output {
  const ename = INTERRUPTED;
  return { output_type: "error", ename, evalue, traceback: [`${ename}: ${evalue}`] };
}
