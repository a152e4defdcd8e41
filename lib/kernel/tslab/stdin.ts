import { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";

/** Asks Jupyter's user for a line. */
export type AskForLine = () => Promise<string>;

/** What a front end answers for Ctrl+D. */
const endOfInput = "\x04";

interface Turn {
  ask: AskForLine;
  onError(error: unknown): void;
  asking?: Promise<void>;
}

/** The cells' standard input. It asks for a line only while a running cell is listening for one. */
export class StandardInput {
  private turn?: Turn;
  private current?: Readable;

  /** One stream, since a cell may import it for later ones. Ctrl+D makes way for a new one. */
  get stream(): Readable {
    if (this.current?.readable) return this.current;
    const read = (): void => this.read();
    return (this.current = new Readable({ read }).on("resume", read).on("newListener", read));
  }

  beginCell(ask: AskForLine, onError: Turn["onError"]): void {
    this.turn = { ask, onError };
  }

  /** Resolves once nothing is listening, which is when a program in a terminal would end. */
  async settle(): Promise<void> {
    while (this.turn?.asking) await this.turn.asking;
  }

  /** A reader that was interrupted must not take the next cell's lines. */
  endCell(): void {
    this.turn = undefined;
    this.current?.removeAllListeners("data").removeAllListeners("readable");
    Object.assign(this.current ?? {}, { readableFlowing: null });
  }

  private read(): void {
    const { turn } = this;
    if (!turn) return;
    turn.asking ??= this.readLines(turn)
      .catch(turn.onError)
      .finally(() => (turn.asking = undefined));
  }

  private async readLines(turn: Turn): Promise<void> {
    // The wait lets a reader that has had its line close first.
    for (await setImmediate(); turn === this.turn && this.isWanted(); await setImmediate()) {
      const line = await turn.ask();
      if (turn === this.turn) this.current?.push(line === endOfInput ? null : `${line}\n`);
    }
  }

  private isWanted(): boolean {
    const stream = this.current;
    if (!stream?.readable) return false;
    return stream.listenerCount(stream.readableFlowing ? "data" : "readable") > 0;
  }
}
