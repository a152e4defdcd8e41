import { format, inspect } from "node-inspect-extracted";
import { tableText } from "./console-table.js";
import type { CellOutputs } from "./outputs.js";

/** A console that prints what Node's would, into the outputs of the latest cell. */
export function nodeConsole(current: () => CellOutputs): Partial<Console> {
  let indent = "";
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  const printer =
    (stream: string) =>
    (...values: unknown[]): void => {
      if (current().isCut) return;
      const text = indent + format(...values).replaceAll("\n", `\n${indent}`);
      current().write(stream, `${text}\n`);
    };
  const [log, error] = [printer("stdout"), printer("stderr")];

  function group(...label: unknown[]): void {
    if (label.length > 0) log(...label);
    indent += "  ";
  }

  function timeLog(label = "default", ...values: unknown[]): void {
    const start = timers.get(label);
    if (start === undefined) return error("Warning: No such label '%s'", label);
    log("%s: %sms", label, Number((performance.now() - start).toFixed(3)), ...values);
  }

  return {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    trace: (...values) => error("Trace: %s", format(...values)),
    dir: (value, options) => log(inspect(value, options)),
    table: (rows, columns) => log(tableText(rows, columns) ?? rows),
    assert(condition?: unknown, ...values: unknown[]) {
      if (!condition) error(`Assertion failed${values.length ? `: ${format(...values)}` : ""}`);
    },
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log("%s: %d", label, counts.get(label));
    },
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void timers.set(label, performance.now()),
    timeLog,
    timeEnd(label = "default") {
      timeLog(label);
      timers.delete(label);
    },
  };
}
