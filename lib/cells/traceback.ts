import { asTyped, CELL } from "./added-names.js";
import { CellSyntaxError } from "./parse.js";
import { adviceOnName } from "./unknown-names.js";

export interface ErrorContent {
  ename: string;
  evalue: string;
  traceback: string[];
}

/** Describes errors by the lines that the learner wrote, with no path from this machine. */
export class Tracebacks {
  private readonly sources = new Map<number, string>();
  private count = 0;

  constructor(
    private readonly inspect: (value: unknown) => string,
    /** What to call a cell that is not the one being run. */
    private readonly nameCell: (count: number) => string,
  ) {}

  /** The name for the latest cell's script, by which its frames are found in a stack trace. */
  label(count: number, source: string): string {
    this.sources.set((this.count = count), source);
    return `cell-${count}`;
  }

  describe(thrown: unknown): ErrorContent {
    // An error from another context is no instance of our `Error`.
    if (!(thrown instanceof Error) && {}.toString.call(thrown) !== "[object Error]") {
      const evalue = typeof thrown === "string" ? thrown : this.inspect(thrown);
      return { ename: "Uncaught", evalue, traceback: [`Uncaught: ${evalue}`] };
    }
    const { name, message, stack } = thrown as Error;
    const frames =
      thrown instanceof CellSyntaxError
        ? this.place(this.count, thrown.line)
        : `${stack}`.split("\n").flatMap((line) => this.frame(line));
    const evalue = asTyped(
      `${message}`
        .replace(/\nRequire stack:[^]*/, "")
        .replace(/^Cannot assign to read only property '(.+\u034f)' of .*/, CONSTANT),
    );
    const distinct = frames.filter((frame, index) => frame !== frames[index - 1]);
    // Safari's engine words this error in its own way.
    const unknown = /^'?(\w+)'? is not defined|^Can't find variable: (\w+)/.exec(evalue);
    const advice = unknown && adviceOnName(unknown[1] ?? unknown[2]);
    const traceback = [`${name}: ${evalue}`, ...distinct, ...(advice ? [`  ${advice}`] : [])];
    return { ename: `${name}`, evalue, traceback };
  }

  private frame(text: string): string[] {
    const match = /^(?: +at (?:async )?(?:(.+) \()?|(.*)@)cell-(\d+):(\d+):\d+\)?$/.exec(text);
    if (!match) return [];
    const caller = (match[1] ?? match[2] ?? "").replace(/^Object\.| \[as .*/g, "");
    return this.place(+match[3], +match[4], caller.includes(CELL) ? "" : asTyped(caller));
  }

  private place(count: number, line: number, caller = ""): string[] {
    const lines =
      this.sources
        .get(count)
        ?.trimEnd()
        .split(/\r\n?|\n/) ?? [];
    // A missing bracket is noticed only at the end, which may be past the last line of code.
    const number = Math.min(line, lines.length);
    if (number < 1) return [];
    const cell = count === this.count ? "" : `${this.nameCell(count)}, `;
    return [
      `  at ${cell}line ${number}${caller && `, in ${caller}`}\n    ${lines[number - 1].trim()}`,
    ];
  }
}

const CONSTANT = "Cannot assign to $1, which is a constant";
