import { setImmediate, setTimeout } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import type { Socket } from "zeromq";
import { wellFormed } from "../../notebook/json.js";
import { packagePath } from "../../package-root.js";
import type { ControlSettings } from "./kernel-control.entry.js";
import { Session } from "./session.js";
import { tslab, type Message } from "./stock-server.js";
import { ts } from "./typescript.js";

/** ZeroMQ tries a closed port again every 100 to 200 ms. */
const RECONNECT_MILLISECONDS = 300;

/** Starts tslab's server. `connectionFile` is a path or a file descriptor. */
export async function serve(
  connectionFile: string | number,
  isJavaScript: boolean,
): Promise<{ shell: string | null; iopub: string | null }> {
  const session = new Session(isJavaScript);
  const server = new Server(session, connectionFile, isJavaScript);
  await server.init();
  // Late enough for a client to have connected.
  void setTimeout(RECONNECT_MILLISECONDS).then(() => session.warmUp());
  return { shell: server.shell.lastEndpoint, iopub: server.iopub.lastEndpoint };
}

const knownRequests =
  /^(kernel_info|execute|is_complete|inspect|complete|comm_info|shutdown)_request$/;

class Server extends tslab.ZmqServer {
  private queue: Promise<void> = Promise.resolve();
  /**
   * After a restart, Jupyter's requests can arrive before it is listening for outputs again, and
   * what is published until then is lost. Our own runner makes sure that it is listening.
   */
  private reconnected?: Promise<void>;
  private received = 0;
  private answered = 0;
  private abortedUpTo = 0;

  constructor(
    private readonly session: Session,
    connectionFile: string | number,
    private readonly isJavaScript: boolean,
  ) {
    super(new tslab.JupyterHandlerImpl(session.executor, isJavaScript), connectionFile);
  }

  async bindSocket(socket: Socket, port: number | "*" | undefined): Promise<void> {
    // Our own runner opens only the channels it uses.
    if (port === undefined) return;
    const { transport, ip, key } = this.connInfo;
    const address = `${transport}://${ip}${transport === "ipc" ? "-" : ":"}${port}`;
    if (socket === this.iopub && port !== "*")
      this.reconnected = setTimeout(RECONNECT_MILLISECONDS);
    if (socket === this.control) {
      const { awaitingCell } = this.session;
      const workerData: ControlSettings = { address, key, kernelInfo: this.info(), awaitingCell };
      new Worker(packagePath("dist/kernel-control.js"), { workerData });
    } else {
      // tslab never waits for a send, so by default a burst of messages is lost.
      await Object.assign(socket, { sendTimeout: 0, sendHighWaterMark: 0 }).bind(address);
    }
  }

  /** tslab would print its complaints into a cell, along with the signature it expected. */
  override async handleShellMessage(socket: Socket, ...frames: Buffer[]): Promise<void> {
    try {
      const header = frames[frames.findIndex((frame) => frame.toString() === "<IDS|MSG>") + 2];
      if (!knownRequests.test(JSON.parse(header.toString()).msg_type)) return;
      await super.handleShellMessage(socket, ...frames);
    } catch {
      // A message that is malformed or wrongly signed gets no answer.
    }
  }

  /** tslab says "busy" as a cell joins the queue, so it looks idle while the rest of them run. */
  override publishStatus(state: string, request: Message): void {
    if (request.header.msg_type !== "execute_request") super.publishStatus(state, request);
  }

  handleExecute(socket: Socket, request: Message): Promise<void> {
    const number = ++this.received;
    return (this.queue = this.queue.then(async () => {
      // Out of the socket's own turn: interrupting a loop there would stop it reading for good.
      await setImmediate();
      if (number === 1 && this.reconnected) {
        // The wait is spent on work that the first cell needs anyway.
        this.session.warmUp();
        await this.reconnected;
      }
      super.publishStatus("busy", request);
      const isAborted = number <= this.abortedUpTo;
      this.reply(socket, request, isAborted ? { status: "aborted" } : await this.execute(request));
      this.answered = number;
      super.publishStatus("idle", request);
    }));
  }

  handleKernelInfo(socket: Socket, request: Message): void {
    this.reply(socket, request, this.info());
    void this.announceState(request);
  }

  private async announceState(request: Message): Promise<void> {
    await this.reconnected;
    // JupyterLab ignores the status that belongs to this request, and would show "Unknown".
    const status = Object.assign(request.createReply(), { parent: {} });
    status.header.msg_type = "status";
    status.content = { execution_state: this.answered < this.received ? "busy" : "idle" };
    status.signAndSend(this.connInfo.key, this.iopub);
  }

  handleCommInfoRequest(socket: Socket, request: Message): void {
    this.reply(socket, request, { comms: {} });
  }

  handleComplete(socket: Socket, request: Message): void {
    const { code, cursor_pos } = inCodeUnits(request);
    const found = this.handler.handleComplete({ code, cursor_pos });
    const [cursor_start, cursor_end] = [found.cursor_start, found.cursor_end].map(
      (offset) => [...code.slice(0, offset)].length,
    );
    this.reply(socket, request, { ...found, cursor_start, cursor_end });
  }

  handleInspect(socket: Socket, request: Message): void {
    this.reply(socket, request, this.handler.handleInspect(inCodeUnits(request)));
  }

  handleShutdown(socket: Socket, request: Message): void {
    this.reply(socket, request, { restart: request.content.restart === true });
  }

  /** A timer that a cell left running must not keep the kernel alive. */
  override close(): void {
    void setTimeout(50).then(() => process.exit());
  }

  private async execute(request: Message): Promise<object> {
    const { code, silent, store_history, stop_on_error } = request.content;
    const publish = (type: string, content: object): void => {
      if (!silent) this.send(this.iopub, request, type, content);
    };
    const counts = !silent && store_history !== false;
    // JupyterLab sends a cell's metadata with it, and so does our own runner.
    const tags = [request.metadata.tags].flat().filter((tag) => typeof tag === "string");
    const reply = await this.session.execute(`${code}`, tags, publish, counts);
    if (reply.status === "error" && !silent && stop_on_error !== false) {
      // Only requests made before this reply are dropped. Some still wait in the socket.
      do await setTimeout(50);
      while (this.abortedUpTo < (this.abortedUpTo = this.received));
    }
    return reply;
  }

  private info(): object {
    const info = this.handler.handleKernel();
    const version = this.isJavaScript ? process.versions.node : ts.version;
    return { ...info, language_info: { ...info.language_info, version } };
  }

  private reply(socket: Socket, request: Message, content: object): void {
    const type = request.header.msg_type.replace(/request$/, "reply");
    this.send(socket, request, type, { status: "ok", ...content });
  }

  private send(socket: Socket, request: Message, type: string, content: object): void {
    const message = request.createReply();
    message.header.msg_type = type;
    message.content = wellFormed({ ...content });
    message.signAndSend(this.connInfo.key, socket);
  }
}

/** The protocol counts characters, and TypeScript counts an emoji as two. */
function inCodeUnits({ content }: Message): { code: string; cursor_pos: number } {
  const code = String(content.code);
  return { code, cursor_pos: [...code].slice(0, Number(content.cursor_pos)).join("").length };
}
