import { setTimeout } from "node:timers/promises";
import type { Publisher, Router } from "zeromq";
import { wellFormed } from "../../notebook/json.js";
import { encodeAnswer, type Message } from "../wire.js";
import type { ServerSettings } from "./between-threads.js";
import { kernelInfo } from "./kernel-info.js";
import { MainThread } from "./main-thread.js";

/** ZeroMQ tries a closed port again every 100 to 200 ms. */
const RECONNECT_MILLISECONDS = 300;

type Reply = Record<string, unknown>;

/** Answers Jupyter's requests, passing to the main thread those that need tslab. */
export class Server {
  private readonly main: MainThread;
  /**
   * After a restart, Jupyter's requests can arrive before it is listening for outputs again, and
   * what is published until then is lost. Our own runner makes sure that it is listening.
   */
  private readonly reconnected?: Promise<void>;
  private queue: Promise<void>;
  private received = 0;
  private answered = 0;
  private abortedUpTo = 0;

  constructor(
    private readonly settings: ServerSettings,
    private readonly iopub: Publisher,
  ) {
    this.main = new MainThread(settings.toMain, settings.runningCell, this.publish.bind(this));
    this.reconnected = settings.isOurRunner ? undefined : setTimeout(RECONNECT_MILLISECONDS);
    this.queue = Promise.resolve(this.reconnected);
  }

  async answer(socket: Router, request: Message): Promise<void> {
    const respond = (work: () => object | Promise<object>): Promise<void> =>
      this.respond(socket, request, work);
    // One at a time, or the "idle" after a completion would hide that a cell is running.
    const inTurn = (work: () => object | Promise<object>): Promise<void> =>
      (this.queue = this.queue.then(() => respond(work)));
    switch (request.type) {
      case "execute_request": {
        const number = ++this.received;
        return inTurn(() => this.execute(request, number));
      }
      case "complete_request":
      case "inspect_request":
      case "is_complete_request":
        return inTurn(() => this.ask(request));
      case "comm_info_request":
        return inTurn(() => ({ comms: {} }));
      case "kernel_info_request":
        await respond(() => kernelInfo(this.settings.isJavaScript));
        await this.reconnected;
        // JupyterLab ignores the status that belongs to this request, and would show "Unknown".
        return this.announce({}, this.answered < this.received ? "busy" : "idle");
      case "interrupt_request":
        // With no status, since the cell's own "idle" is yet to come.
        this.reply(socket, request, {});
        return this.main.interrupt();
      case "shutdown_request":
        await respond(() => ({ restart: request.content.restart === true }));
        return this.main.exit();
    }
  }

  private async respond(
    socket: Router,
    request: Message,
    work: () => object | Promise<object>,
  ): Promise<void> {
    this.announce(request.header, "busy");
    this.reply(socket, request, await work());
    this.announce(request.header, "idle");
  }

  private async execute(request: Message, number: number): Promise<Reply> {
    const { silent, stop_on_error } = request.content;
    const reply = number <= this.abortedUpTo ? { status: "aborted" } : await this.ask(request);
    if (reply.status === "error" && !silent && stop_on_error !== false) {
      // Only requests made before this reply are dropped. Some still wait in the socket.
      do await setTimeout(50);
      while (this.abortedUpTo < (this.abortedUpTo = this.received));
    }
    this.answered = number;
    return reply;
  }

  private ask({ type, content, metadata, header }: Message): Promise<Reply> {
    // JupyterLab sends a cell's metadata with it, and so does our own runner.
    const tags = [metadata.tags].flat().filter((tag) => typeof tag === "string");
    return this.main.ask({ type, content, tags, parent: header });
  }

  private announce(parent: object, execution_state: string): void {
    this.publish(parent, "status", { execution_state });
  }

  private reply(socket: Router, { type, route, header }: Message, content: object): void {
    const reply = wellFormed({ status: "ok", ...content });
    const frames = encodeAnswer(
      this.settings.connection,
      header,
      type.replace(/request$/, "reply"),
      reply,
    );
    void socket.send([...route, ...frames]);
  }

  private publish(parent: object, type: string, content: object): void {
    void this.iopub.send([
      type,
      ...encodeAnswer(this.settings.connection, parent, type, wellFormed({ ...content })),
    ]);
  }
}
