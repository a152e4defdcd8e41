import { listed } from "../../document/wording.js";
import { Unreadable, type Line } from "../../input/lines.js";

/** What became of each part of a written answer: it was read, or it was set aside. */
export class Account {
  /** The answer as it was understood, a statement to a line. */
  readonly read: string[] = [];
  /** Something set aside that may have been a step. No answer is wrong while this is open. */
  doubt?: Unreadable;
  private readonly states = new Set<string>();
  /** Each text that was set aside, with the number of its line. */
  private readonly aside = new Map<string, number>();

  /** Notes that a state was checked. One line stands for all of its kind. */
  checked(what: string): void {
    this.states.add(what);
  }

  /** What was read, ending with the kinds of state that were checked. */
  get understood(): string[] {
    return this.states.size > 0
      ? [...this.read, `Also checked: ${listed([...this.states])}`]
      : this.read;
  }

  setAside({ number }: Line, text: string): void {
    if (!this.aside.has(text)) this.aside.set(text, number);
  }

  setAsideInDoubt(line: Line, text: string, reason: string): void {
    this.setAside(line, text);
    this.doubt ??= new Unreadable(line, reason);
  }

  /** In the order they were written. */
  get unread(): string[] {
    const texts = [...this.aside]
      .sort(([, a], [, b]) => a - b)
      .map(([text]) => text.replace(/\s+/g, " ").trim());
    return texts.filter((text) => /[\p{L}\d]/u.test(text));
  }
}
