import type { Line } from "../../input/lines.js";

/** The parts of a written answer that its draft leaves out. */
export class Account {
  /** Each text, with the number of its line. */
  private readonly aside = new Map<string, number>();

  setAside({ number }: Line, text: string): void {
    if (!this.aside.has(text)) this.aside.set(text, number);
  }

  /** In the order they were written. */
  get unread(): string[] {
    const texts = [...this.aside]
      .sort(([, a], [, b]) => a - b)
      .map(([text]) => text.replace(/\s+/g, " ").trim());
    return texts.filter((text) => /[\p{L}\d]/u.test(text));
  }
}
