import { setTimeout } from "node:timers/promises";
import type { Router, XPublisher } from "zeromq";
import { wellFormed } from "../../notebook/json.js";
import { encodeAnswer, type Message } from "../wire.js";
import type { ServerSettings } from "./between-threads.js";
import { kernelInfo } from "./kernel-info.js";
import { MainThread } from "./main-thread.js";

/** ZeroMQ tries a closed port again every 100 to 200 ms. */
const RECONNECT_MILLISECONDS = 300;

type Reply = Record<string, unknown>;

/** Gives the content of the reply, if one is still to be sent. */
type Work = () => object | void | Promise<object | void>;

/** Answers Jupyter's requests, passing to the main thread those that need tslab. */
export class Server {
  private readonly main: MainThread;
  private queue: Promise<void>;
  private running?: Message;
  private execution?: Promise<Reply>;
  private received = 0;
  private answered = 0;
  private abortedUpTo = 0;

  constructor(
    private readonly settings: ServerSettings,
    private readonly iopub: XPublisher,
    private readonly stdin: Router,
  ) {
    const { toMain, runningCell } = settings;
    this.main = new MainThread(toMain, runningCell, this.publish.bind(this), () => {
      // The cell has printed its own prompt.
      this.send(this.stdin, this.running!, "input_request", { prompt: "", password: false });
    });
    // After a restart, Jupyter's requests can arrive before it is listening for outputs again, and
    // what is published until then is lost. Our own runner makes sure that it is listening.
    this.queue = settings.isOurRunner ? Promise.resolve() : setTimeout(RECONNECT_MILLISECONDS);
  }

  async answer(socket: Router, request: Message): Promise<void> {
    const respond = (work: Work): Promise<void> => this.respond(socket, request, work);
    // One at a time, or the "idle" after a completion would hide that a cell is running.
    const inTurn = (work: Work): Promise<void> =>
      (this.queue = this.queue.then(() => respond(work)));
    switch (request.type) {
      case "execute_request": {
        const number = ++this.received;
        return inTurn(() => (this.execution = this.execute(request, number)));
      }
      case "complete_request":
      case "inspect_request":
      case "is_complete_request":
        return inTurn(() => this.ask(request));
      case "comm_info_request":
        return inTurn(() => ({ comms: {} }));
      case "history_request":
        return inTurn(() => ({ history: [] }));
      case "comm_open":
        // No target is registered, so the protocol has it closed at once.
        return inTurn(() => {
          this.publish(request.header, "comm_close", {
            comm_id: request.content.comm_id,
            data: {},
          });
        });
      case "comm_msg":
      case "comm_close":
        return inTurn(() => {});
      case "input_reply":
        return this.main.giveLine(request.content.value);
      case "kernel_info_request":
        await respond(() => kernelInfo(this.settings.isJavaScript));
        // JupyterLab ignores the status that belongs to this request, and would show "Unknown".
        return this.announceState();
      case "interrupt_request":
        // VS Code waits for this "idle". It comes once the cell has stopped, so that it is true.
        await respond(async () => {
          this.reply(socket, request, {});
          await Promise.all([this.main.interrupt(), this.execution]);
        });
        return this.announceState();
      case "shutdown_request":
        await respond(() => ({ restart: request.content.restart === true }));
        return this.main.exit();
    }
  }

  /** Says whether a cell is running, whatever the last request's own status was. */
  announceState(): void {
    this.announce({}, this.answered < this.received ? "busy" : "idle");
  }

  private async respond(socket: Router, request: Message, work: Work): Promise<void> {
    this.announce(request.header, "busy");
    const content = await work();
    if (content) this.reply(socket, request, content);
    this.announce(request.header, "idle");
  }

  private async execute(request: Message, number: number): Promise<Reply> {
    const { silent, stop_on_error } = request.content;
    this.running = request;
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

  private reply(socket: Router, request: Message, content: object): void {
    const type = request.type.replace(/request$/, "reply");
    this.send(socket, request, type, { status: "ok", ...content });
  }

  private send(socket: Router, { route, header }: Message, type: string, content: Reply): void {
    const frames = encodeAnswer(this.settings.connection, header, type, wellFormed(content));
    void socket.send([...route, ...frames]);
  }

  private publish(parent: object, type: string, content: object): void {
    void this.iopub.send([
      type,
      ...encodeAnswer(this.settings.connection, parent, type, wellFormed({ ...content })),
    ]);
  }
}
