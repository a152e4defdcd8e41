import { inspect } from "node-inspect-extracted";
import type { ErrorOutput } from "../../../notebook/types.js";
import { CellSyntaxError } from "../../../cells/parse.js";
import { shared } from "../../../cells/runtime.js";
import { shortened } from "./outputs.js";

/** Describes errors by the lines that the reader wrote, in the kernel's layout. */
export class Tracebacks {
  private readonly sources = new Map<number, string>();
  private count = 0;

  /** The name for the latest cell's script, by which its frames are found in a stack trace. */
  label(count: number, source: string): string {
    this.sources.set((this.count = count), source);
    return `cell-${count}`;
  }

  describe(thrown: unknown): ErrorOutput {
    if (!(thrown instanceof Error)) {
      return errorOutput("Uncaught", typeof thrown === "string" ? thrown : inspect(thrown), []);
    }
    const frames =
      thrown instanceof CellSyntaxError
        ? this.place(this.count, thrown.line)
        : String(thrown.stack)
            .split("\n")
            .flatMap((line) => this.frame(line));
    const message = String(thrown.message)
      .replaceAll(`${shared}.`, "")
      .replace(
        /^Cannot assign to read only property '(.+)' of object '\[object Object\]'$/,
        "Cannot assign to $1, which is a constant",
      );
    const distinct = frames.filter((frame, index) => frame !== frames[index - 1]);
    return errorOutput(String(thrown.name), message, distinct);
  }

  private frame(text: string): string[] {
    const match = /^(?: +at (?:async )?(?:(.+) \()?|(.*)@)cell-(\d+):(\d+):\d+\)?$/.exec(text);
    if (!match) return [];
    const caller = (match[1] ?? match[2] ?? "").replace(/^Object\.| \[as .*/g, "");
    return this.place(Number(match[3]), Number(match[4]), caller.includes("__") ? "" : caller);
  }

  private place(count: number, line: number, caller = ""): string[] {
    const lines = this.sources.get(count)?.trimEnd().split("\n") ?? [];
    // A missing bracket is noticed only at the end, which may be past the last line of code.
    const number = Math.min(line, lines.length);
    if (number < 1) return [];
    const cell = count === this.count ? "" : "another cell, ";
    return [
      `  at ${cell}line ${number}${caller && `, in ${caller}`}\n    ${lines[number - 1].trim()}`,
    ];
  }
}

function errorOutput(ename: string, message: string, frames: string[]): ErrorOutput {
  const evalue = shortened(message);
  return { output_type: "error", ename, evalue, traceback: [`${ename}: ${evalue}`, ...frames] };
}
