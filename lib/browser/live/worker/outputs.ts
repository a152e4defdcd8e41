import type { MimeBundle, Output } from "../../../notebook/types.js";

/** What a page can lay out for one cell and still answer a click. */
const limits = { lines: 10_000, characters: 500_000, outputs: 500, bytes: 10 * 2 ** 20 };
const passed: Record<keyof typeof limits, string> = {
  lines: "10,000 lines",
  characters: "500,000 characters",
  outputs: "500 items",
  bytes: "10 MB",
};

/** One cell's outputs. They leave in the order they were made, and are cut at the limits. */
export class CellOutputs {
  isCut = false;
  private readonly left = { ...limits };
  private readonly queue: { output?: Output; pending?: Promise<void> }[] = [];
  private lastStream?: string;

  constructor(
    private readonly send: (output: Output) => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  write(name: string, text: string): void {
    if (this.isCut || (name !== this.lastStream && !this.spend("outputs", 1))) return;
    this.lastStream = name;
    const lines = text.slice(0, this.left.characters).split(/(?<=\n)/);
    this.add({ output_type: "stream", name, text: lines.slice(0, this.left.lines).join("") });
    if (this.spend("lines", lines.length)) this.spend("characters", text.length);
  }

  display(bundle: MimeBundle | Promise<MimeBundle>): void {
    if (this.isCut || !this.spend("outputs", 1)) return;
    this.lastStream = undefined;
    if (!(bundle instanceof Promise)) return this.add(this.displayed(bundle));
    const entry: (typeof this.queue)[number] = {};
    entry.pending = bundle
      .then((data) => void (entry.output = this.displayed(data)))
      .catch(this.onError)
      .finally(() => {
        entry.pending = undefined;
        this.flush();
      });
    this.queue.push(entry);
  }

  /** Adds an output that no limit should hide, such as the error that ended the cell. */
  add(output: Output | undefined): void {
    this.queue.push({ output });
    this.flush();
  }

  /** Resolves once everything so far has been made and sent. */
  async settle(): Promise<void> {
    while (this.queue.length > 0) await this.queue[0].pending;
  }

  private displayed(bundle: MimeBundle): Output | undefined {
    // A copy, because the cell may go on to change the data.
    const json = JSON.stringify(bundle);
    if (!this.spend("bytes", json.length)) return undefined;
    return { output_type: "display_data", data: JSON.parse(json), metadata: {} };
  }

  private spend(limit: keyof typeof limits, amount: number): boolean {
    if ((this.left[limit] -= amount) >= 0) return true;
    const text = `\n[This cell's output passed ${passed[limit]}. The rest was cut.]\n`;
    if (!this.isCut) this.add({ output_type: "stream", name: "stderr", text });
    this.isCut = true;
    return false;
  }

  private flush(): void {
    while (this.queue.length > 0 && !this.queue[0].pending) {
      const { output } = this.queue.shift()!;
      if (output) this.send(output);
    }
  }
}

/** A result or a message, which is one value and so is cut by itself. */
export function shortened(text: string): string {
  const kept = text.slice(0, limits.characters).split("\n", limits.lines).join("\n");
  return kept === text ? text : `${kept}\n[The rest was cut.]`;
}
