import type { Random } from "../../lib/measure/random.js";

/** An answer before it is laid out: its steps as a list or as a table, and what it concludes. */
export interface Draft {
  steps?: string[];
  /** Steps that hold lists of their own need a line each. */
  needsLines?: boolean;
  /** The first row is the head. */
  table?: string[][];
  /** Text that is already laid out. */
  text?: string;
  verdict?: string;
  total?: string;
}

type Layout<Content> = (content: Content) => string;

const each =
  (line: (step: string, number: number) => string): Layout<string[]> =>
  (steps) =>
    steps.map((step, i) => line(step, i + 1)).join("\n");

const onLines: Layout<string[]>[] = [
  each((step) => step),
  each((step) => `${step}\n`),
  each((step) => `    ${step}`),
  each((step) => `- ${step}`),
  each((step) => `* \`${step}\``),
  each((step) => `•\t${step}`),
  each((step, n) => `${n}. ${step}`),
  each((step, n) => `${n})\t${step}`),
  each((step, n) => `(${n}) ${step}.`),
  each((step, n) => `Step ${n}: ${step}`),
  each((step, n) => `**Step ${n}.** ${step}`),
  (steps) => `\\begin{enumerate}\n${each((step) => `  \\item ${step}`)(steps)}\n\\end{enumerate}`,
  (steps) => `<ol>\n${each((step) => `<li>${step}</li>`)(steps)}\n</ol>`,
];
const onOneLine: Layout<string[]>[] = [
  (steps) => steps.join(", "),
  (steps) => `${steps.join("; ")}.`,
  (steps) => steps.join(", then "),
];

const rows = (line: Layout<string[]>) => (table: string[][]) => table.map(line).join("\n");
const separated = (mark: string, end: string = ""): Layout<string[][]> =>
  rows((row) => row.map((cell) => (cell.includes(mark) ? `"${cell}"` : cell)).join(mark) + end);
const padded = (table: string[][]): string[][] =>
  table.map((row) =>
    row.map((cell, i) => cell.padEnd(Math.max(...table.map((other) => other[i].length)))),
  );
const barred = rows((row) => `| ${row.join(" | ")} |`);

const tables: Layout<string[][]>[] = [
  separated(","),
  separated(",", ",,"),
  separated(";"),
  separated("\t"),
  rows((row) => row.map((cell) => `"${cell}"`).join(",")),
  (table) => rows((row) => row.join("   "))(padded(table)),
  (table) => rows((row) => row.join(" | "))(padded(table)),
  ([head, ...body]) => barred([head.map((cell) => `**${cell}**`), head.map(() => ":-:"), ...body]),
  (table) => {
    const line = `+${padded(table)[0]
      .map((cell) => "-".repeat(cell.length + 2))
      .join("+")}+`;
    return [line, ...padded(table).flatMap((row) => [barred([row]), line])].join("\n");
  },
  (table) =>
    `\\begin{tabular}{${"l".repeat(table[0].length)}}\n${rows((row) => `${row.join(" & ")} \\\\ \\hline`)(table)}\n\\end{tabular}`,
  (table) =>
    `<table>\n${rows((row) => `<tr>${row.map((cell) => `<td>${cell}</td>`).join("")}</tr>`)(table)}\n</table>`,
];

const openings = [
  "Name: Given Family",
  "Given Family, 20931",
  "Given Family (s4410275)",
  "Student ID: 1048\nDate: 2026-03-09",
  "# Homework 2",
  "Question 3(b)",
  "Problem 4 [5 marks]",
  "COMP 2100 Assignment 1",
  "Data Structures, Week 6",
  "9 March 2026",
  "Room 12, seat 4",
  "My answer",
  "Here is my working:",
  "Solution",
];
const closings = ["Done.", "Thanks, Ana", "Page 1 of 2", "Checked by hand.", "Time taken: 10 min"];

const files: Layout<string>[] = [
  (text) => text,
  (text) => text,
  (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`,
  (text) => text.replace(/^/gm, "// "),
  (text) => `/*\n${text.replace(/^/gm, " * ")}\n */`,
  (text) => `\`\`\`\n${text}\n\`\`\``,
];

/** The draft as someone might hand it in. */
export function laidOut(draft: Draft, random: Random): string {
  const { steps, needsLines, table, text, verdict, total } = draft;
  const maybe = (part?: string): string | undefined => (random.integer(0, 1) ? part : undefined);
  const columns = [...(table?.[0].keys() ?? [])];
  const order = random.integer(0, 3) ? columns : random.shuffled(columns);
  const body = table
    ? random.pick(tables)(table.map((row) => order.map((i) => row[i])))
    : (text ?? random.pick(needsLines ? onLines : [...onLines, ...onOneLine])(steps!));
  const middle = random.integer(0, 1) ? [verdict, body, total] : [total, body, verdict];
  const parts = [maybe(random.pick(openings)), ...middle, maybe(random.pick(closings))];
  return random.pick(files)(parts.filter(Boolean).join(random.pick(["\n", "\n\n"])));
}
