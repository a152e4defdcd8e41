import { SourceMap } from "node:module";
import { inspect } from "node:util";
import { isNativeError } from "node:util/types";
import { CompileError } from "./compile-error.js";
import type { Emitted } from "./converter.js";
import { sharedSuffix } from "./shared-names.js";

export interface ErrorContent {
  ename: string;
  evalue: string;
  traceback: string[];
}

/** Describes errors by the lines that the user wrote, with no path from this machine. */
export class Tracebacks {
  /** The execution count of the cell being run. */
  count = 0;
  private readonly cells = new Map<number, { source: string; sourceMap: string }>();

  /** Names a cell's script so that its frames can be found in a stack trace. */
  label(source: string, { script, sourceMap }: Emitted): string {
    this.cells.set(this.count, { source, sourceMap });
    return `\n${script}\n//# sourceURL=cell-${this.count}`;
  }

  describe(thrown: unknown): ErrorContent {
    if (thrown instanceof CompileError) {
      return { ename: thrown.name, evalue: thrown.message, traceback: thrown.report };
    }
    if (!isNativeError(thrown) && !(thrown instanceof Error)) {
      const evalue = typeof thrown === "string" ? thrown : inspect(thrown);
      return { ename: "Uncaught", evalue, traceback: [`Uncaught: ${evalue}`] };
    }
    const ename = String(thrown.name);
    const evalue = String(thrown.message)
      .replaceAll(sharedSuffix, "")
      .replace(/\nRequire stack:[^]*/, "");
    const frames = String(thrown.stack)
      .split("\n")
      .flatMap((line) => this.frame(line))
      .filter((frame, index, all) => frame !== all[index - 1]);
    return { ename, evalue, traceback: [`${ename}: ${evalue}`, ...frames] };
  }

  private frame(text: string): string[] {
    const match = /^ +at (?:async )?(?:(.+) \()?cell-(\d+):(\d+):(\d+)\)?$/.exec(text);
    const cell = match && this.cells.get(Number(match[2]));
    if (!cell) return [];
    const [, caller, count, line, column] = match;
    // One line precedes the script, and one precedes the source, which so counts from 1.
    const map = new SourceMap(JSON.parse(cell.sourceMap));
    const entry = map.findEntry(Number(line) - 2, Number(column) - 1);
    const number = "originalLine" in entry ? entry.originalLine : 0;
    const code = cell.source.split(/\r\n?|\n/)[number - 1];
    if (code === undefined) return [];
    const place = Number(count) === this.count ? "" : `cell [${count}], `;
    return [`  at ${place}line ${number}${caller ? `, in ${caller}` : ""}\n    ${code.trim()}`];
  }
}
