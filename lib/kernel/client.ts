import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { Dealer, Subscriber } from "zeromq";
import type { Language } from "./language.js";
import { spawnKernel, type KernelProcess } from "./process.js";
import { decodeMessage, encodeRequest, type Message } from "./wire.js";

/** The kernel's process ended. The message says how. */
export class KernelEnded extends Error {}

/** A running kernel. Creating one starts it; it must be stopped. */
export class Kernel {
  /** Hears everything that the kernel publishes. */
  onMessage: (message: Message) => void = () => {};
  /** Rejects with `KernelEnded` if the kernel could not start. */
  readonly ready: Promise<void>;

  private readonly process: KernelProcess;
  private readonly death: Promise<never>;
  private readonly waiting = new Map<string, (message: Message) => void>();
  private sockets?: { shell: Dealer; control: Dealer; iopub: Subscriber };
  private hearsIopub = false;

  constructor(cwd: string, language: Language = "typescript") {
    this.process = spawnKernel(cwd, language);
    this.death = this.process.ended.then((cause) => Promise.reject(new KernelEnded(cause)));
    this.ready = this.connect();
    for (const promise of [this.death, this.ready]) promise.catch(() => {});
  }

  /** Resolves with the reply, once all that the request published has arrived too. */
  async request(
    type: string,
    content: object,
    id: string = randomUUID(),
    metadata = {},
  ): Promise<Message> {
    await this.ready;
    const [reply] = await Promise.all([
      this.send(type, content, id, metadata),
      this.expect(`idle ${id}`),
    ]);
    return reply;
  }

  interrupt(): void {
    void this.sockets?.control.send(
      encodeRequest(this.process, randomUUID(), "interrupt_request", {}),
    );
  }

  async stop(): Promise<void> {
    this.process.kill();
    await this.process.ended;
    await this.ready.catch(() => {});
    for (const socket of Object.values(this.sockets ?? {})) socket.close();
  }

  private async connect(): Promise<void> {
    const { Dealer, Subscriber } = await import("zeromq");
    const addresses = await Promise.race([this.process.addresses, this.death]);
    const options = { linger: 0, sendTimeout: 0, sendHighWaterMark: 0 };
    const [shell, control] = [new Dealer(options), new Dealer(options)];
    const iopub = new Subscriber({ linger: 0, receiveHighWaterMark: 0 });
    this.sockets = { shell, control, iopub };
    iopub.subscribe();
    iopub.connect(addresses.iopub);
    shell.connect(addresses.shell);
    control.connect(addresses.control);
    void this.listen(shell, (reply) => this.waiting.get(`reply ${reply.parentId}`)?.(reply));
    void this.listen(iopub, (message) => {
      this.hearsIopub = true;
      this.onMessage(message);
      if (message.content.execution_state !== "idle") return;
      this.waiting.get(`idle ${message.parentId}`)?.(message);
    });
    // What is published before the subscription takes hold is lost.
    while (!this.hearsIopub) {
      await this.send("kernel_info_request", {}, randomUUID());
      if (!this.hearsIopub) await setTimeout(5);
    }
  }

  private async send(type: string, content: object, id: string, metadata = {}): Promise<Message> {
    const sent = this.sockets?.shell.send(encodeRequest(this.process, id, type, content, metadata));
    return (await Promise.all([this.expect(`reply ${id}`), sent]))[0];
  }

  private expect(event: string): Promise<Message> {
    const arrival = new Promise<Message>((resolve) => this.waiting.set(event, resolve));
    return Promise.race([arrival, this.death]).finally(() => this.waiting.delete(event));
  }

  private async listen(
    socket: Dealer | Subscriber,
    hear: (message: Message) => void,
  ): Promise<void> {
    for await (const frames of socket) {
      const message = decodeMessage(this.process, frames);
      if (message) hear(message);
    }
  }
}
