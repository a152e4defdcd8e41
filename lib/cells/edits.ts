/** Changes to a text, each given by its place in the original. No line moves. */
export class Edits {
  private readonly changes: { start: number; end: number; text: string }[] = [];

  constructor(private readonly original: string) {}

  /** Two insertions at one place come out in the order they were made. */
  insert(at: number, text: string): void {
    this.replace(at, at, text);
  }

  replace(start: number, end: number, text: string): void {
    const lineEnds = this.original.slice(start, end).replace(/[^\n]/g, "");
    this.changes.push({ start, end, text: text + lineEnds });
  }

  toString(): string {
    let [result, done] = ["", 0];
    for (const { start, end, text } of this.changes.toSorted(
      (a, b) => a.start - b.start || a.end - b.end,
    )) {
      result += this.original.slice(done, start) + text;
      done = end;
    }
    return result + this.original.slice(done);
  }
}
