import { setTimeout } from "node:timers/promises";
import type { MessagePort } from "node:worker_threads";
import type { Order, Report } from "./between-threads.js";

type Reply = Record<string, unknown>;

/** A thread that has not heard an order after this long is taken to be in a loop. */
const PATIENCE_MILLISECONDS = 300;

/** The thread that runs cells, as the server sees it. */
export class MainThread {
  private lastId = 0;
  private cellId = 0;
  private cellEnded?: Promise<unknown>;
  private readonly waiting = new Map<number, (reply: Reply) => void>();

  constructor(
    private readonly port: MessagePort,
    private readonly runningCell: Int32Array,
    publish: (parent: object, type: string, content: object) => void,
    askForLine: () => void,
  ) {
    port.on("message", (report: Report) => {
      if (report === "exiting") return;
      if ("parent" in report) return publish(report.parent, report.type, report.content);
      if ("wantsLine" in report) return this.waiting.has(report.id) && askForLine();
      this.waiting.get(report.id)?.(report.reply);
      this.waiting.delete(report.id);
    });
  }

  ask(order: Omit<Order, "id">): Promise<Reply> {
    const id = ++this.lastId;
    const reply = new Promise<Reply>((resolve) => this.waiting.set(id, resolve));
    if (order.type === "execute_request") [this.cellId, this.cellEnded] = [id, reply];
    this.port.postMessage({ ...order, id });
    return reply;
  }

  giveLine(value: unknown): void {
    this.port.postMessage({ type: "line", id: this.cellId, content: { value } });
  }

  /** Stops the present cell. It sends no signal, which on Windows would end the process. */
  async interrupt(): Promise<void> {
    const id = this.cellId;
    while (this.waiting.has(id)) {
      this.port.postMessage({ type: "interrupt", id });
      await Promise.race([setTimeout(PATIENCE_MILLISECONDS), this.cellEnded]);
      const { Session } = await import("node:inspector");
      if (Atomics.load(this.runningCell, 0) !== id) continue;
      const inspector = new Session();
      inspector.connectToMainThread();
      inspector.post("Runtime.terminateExecution", () => inspector.disconnect());
    }
  }

  async exit(): Promise<void> {
    // Time for the reply to leave.
    await setTimeout(50);
    this.port.postMessage({ type: "exit" });
    await setTimeout(3 * PATIENCE_MILLISECONDS);
    process.kill(process.pid, "SIGKILL");
  }
}
