import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";

/** Asks Jupyter's user for a line. */
export type AskForLine = () => Promise<string>;

/** What a front end answers for Ctrl+D. */
const endOfInput = "\x04";

/** One cell's standard input. It asks for a line only while something is listening for one. */
export class CellInput extends Readable {
  private asking?: Promise<void>;

  constructor(
    private readonly ask: AskForLine | undefined,
    private readonly onError: (error: unknown) => void,
  ) {
    super();
    for (const event of ["resume", "newListener"]) this.on(event, () => this._read());
  }

  /** Resolves once nothing is listening, which is when a program in a terminal would end. */
  async settle(): Promise<void> {
    while (this.asking) await this.asking;
  }

  /** Leaves the next cell's input to the next cell. */
  abandon(): void {
    this.removeAllListeners().destroy();
  }

  override _read(): void {
    this.asking ??= this.readLines()
      .catch(this.onError)
      .finally(() => (this.asking = undefined));
  }

  private async readLines(): Promise<void> {
    for (await setImmediate(); this.isWanted(); await setImmediate()) {
      if (!this.ask) {
        throw new Error(
          "This cell reads standard input, and nobody can type here. Use JupyterLab.",
        );
      }
      const line = await this.ask();
      this.push(line === endOfInput ? null : `${line}\n`);
    }
  }

  private isWanted(): boolean {
    return this.readable && (this.readableFlowing === true || this.listenerCount("readable") > 0);
  }
}
