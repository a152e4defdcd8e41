import { performance } from "node:perf_hooks";
import { setTimeout } from "node:timers";
import type { MimeBundle } from "../../notebook/types.js";
import { lacksChartSvg, withChartSvg } from "../chart-svg.js";

export type Publish = (type: string, content: object) => void;

const limitMegabytes = 10;
const bytesPerMessage = 64;
const burst = 200;
const millisecondsPerMessage = 20;

interface Entry {
  type: string;
  content?: object;
  stream?: { name: string; text: string };
  pending?: Promise<void>;
}

/**
 * One cell's outputs. They leave in the order they were made, even if some take time to make.
 * Text goes out at once until it becomes a flood; then it is merged, and at the limit it is cut.
 */
export class CellOutputs {
  private queue: Entry[] = [];
  private bytesLeft = limitMegabytes * 2 ** 20;
  private busyUntil = 0;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly publish: Publish,
    private readonly onError: (error: unknown) => void,
  ) {}

  write(name: string, text: string): void {
    if (text === "" || this.bytesLeft < 0) return;
    const last = this.queue.at(-1)?.stream;
    const merges = last?.name === name;
    const size = Buffer.byteLength(text);
    const kept = size > this.bytesLeft ? firstBytes(text, this.bytesLeft) : text;
    if (merges) last.text += kept;
    else this.queue.push({ type: "stream", stream: { name, text: kept } });
    if (!this.spend(size + (merges ? 0 : bytesPerMessage))) this.queue.push(cutNote());
    this.sendSoon();
  }

  /** `fields` are the message's content apart from its data. */
  display(type: string, bundle: MimeBundle | Promise<MimeBundle>, fields: object = {}): void {
    if (this.bytesLeft < 0) return;
    const entry: Entry = { type };
    const fill = (data: MimeBundle): void => {
      if (this.bytesLeft < 0) return;
      const fits = this.spend(Buffer.byteLength(JSON.stringify(data)));
      Object.assign(entry, fits ? { content: { metadata: {}, ...fields, data } } : cutNote());
    };
    // A copy, because the cell may go on to change the data.
    const data =
      bundle instanceof Promise ? bundle : (JSON.parse(JSON.stringify(bundle)) as MimeBundle);
    if (data instanceof Promise || lacksChartSvg(data)) {
      entry.pending = Promise.resolve(data)
        .then(withChartSvg)
        .then(fill)
        .catch(this.onError)
        .finally(() => {
          entry.pending = undefined;
          this.sendSoon();
        });
    } else fill(data);
    this.queue.push(entry);
    if (this.bytesLeft >= 0 && !this.spend(bytesPerMessage)) this.queue.push(cutNote());
    this.sendSoon();
  }

  /** Resolves once everything so far has been made and sent. */
  async settle(): Promise<void> {
    for (this.send(); this.queue.length > 0; this.send()) await this.queue[0].pending;
  }

  /** Sends what is ready and gives up on the rest. */
  abandon(): void {
    this.queue = this.queue.filter((entry) => !entry.pending);
    this.send();
  }

  private spend(bytes: number): boolean {
    return (this.bytesLeft -= bytes) >= 0;
  }

  private sendSoon(): void {
    const now = performance.now();
    if (this.bytesLeft < 0 || this.busyUntil - now < burst * millisecondsPerMessage) {
      this.busyUntil = Math.max(this.busyUntil, now) + millisecondsPerMessage;
      return this.send();
    }
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.send();
    }, millisecondsPerMessage);
  }

  private send(): void {
    const firstPending = this.queue.findIndex((entry) => entry.pending);
    if (firstPending === 0) return;
    const ready = this.queue.splice(0, firstPending < 0 ? Infinity : firstPending);
    for (const { type, stream, content = stream } of ready)
      if (content) this.publish(type, content);
  }
}

function cutNote(): Entry {
  const text = `\n[This cell's output passed ${limitMegabytes} MB. The rest was cut.]\n`;
  return { type: "stream", stream: { name: "stderr", text } };
}

function firstBytes(text: string, count: number): string {
  return text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(count)).read);
}
