// An answer that says what some operations return. It sees their names, and never the key.
import { linesOf, Unreadable, type Line } from "../input/lines.js";
import { termsOf, type Term } from "./result-terms.js";
import { isRunTogether, type Result } from "./shapes/result.js";
import type { Claim, Form } from "./trace.js";

export interface Results {
  /** A list is `isEitherWay` if its label does not say which end comes first. */
  claims: (Claim & { isEitherWay?: boolean })[];
  totals: { unit: string; count: number; line: Line }[];
}

type Operation = Extract<Term, { kind: "operation" }>;

/** Finds the steps that names stand for: the second "pop" is the question's second pop. */
export class Calls {
  readonly names: string[];
  /** The steps that return something. */
  readonly asked: number[] = [];
  private readonly steps = new Map<string, number[]>();
  private readonly turns = new Map<string, number>();

  constructor(form: Form) {
    this.names = form.names!.map(([name]) => name);
    this.names.forEach((name, i) => {
      for (const one of new Set([name, name.split(" ")[0]]))
        if (!this.steps.get(one)?.push(i + 1)) this.steps.set(one, [i + 1]);
      if (!this.isPush(i + 1)) this.asked.push(i + 1);
    });
  }

  isPush(step: number): boolean {
    return /^push /.test(this.names[step - 1]);
  }

  named(op: string): number[] {
    return this.steps.get(op) ?? [];
  }

  next(op: string): number | undefined {
    const turn = this.turns.get(op) ?? 0;
    this.turns.set(op, turn + 1);
    return this.named(op)[turn];
  }

  /** Those not yet named. Once all have been, a list tells them again. */
  *rest(op: string): Generator<number, undefined> {
    if ((this.turns.get(op) ?? 0) >= this.named(op).length) this.turns.delete(op);
    for (let step = this.next(op); step; step = this.next(op)) yield step;
  }
}

/** The first column of the form is the results, and each step is named as in "push 4" or "pop". */
export function parseResults(written: string, form: Form): Results {
  const [calls, entries] = [new Calls(form), termsOf(written, form)];
  const last = calls.names.length;
  const { claims, totals }: Results = { claims: [], totals: [] };
  const bare: { value: Result; line: Line }[] = [];
  const unanswered = new Map<number, Line>();
  const numbers = entries.flatMap(({ number }) => number ?? []);
  const areAddresses =
    numbers.some((number, i) => number !== numbers[0] + i) ||
    numbers[0] > 1 ||
    (numbers[0] === 1 && numbers.length === last);
  /** The last operation named, how many were, and the steps that the next results belong to. */
  let [current, named] = [0, 0];
  let open: Iterator<number, undefined> | undefined;

  for (const { line, number, terms, isRow } of entries) {
    const refuse = (reason: string): never => {
      throw new Unreadable(line, reason);
    };
    const count = (kind: Term["kind"]): number => terms.filter((term) => term.kind === kind).length;
    const address = areAddresses ? number : undefined;
    if (address !== undefined && count("operation") === 0) terms.unshift({ kind: "operation" });
    // A result may stand alone on the line under its operation.
    if (!unanswered.has(current) || count("result") > 1) open = undefined;
    let [isNamedHere, isAnswered] = [false, false];
    for (const [i, term] of terms.entries()) {
      if (term.kind === "operation") {
        if (bare.at(-1)?.line === line) refuse("which operation does each value belong to?");
        [isNamedHere, isAnswered] = [!term.isList, false];
        if (term.isList) {
          if (terms[i + 1]?.kind !== "result" && terms[i + 2]?.kind !== "result")
            refuse("put the values beside their label");
          open = calls.rest(term.op!);
          continue;
        }
        current = stepOf(term, address, calls) ?? refuse("the question has no such operation");
        open = [current].values();
        named += Number(current > 0);
        if (term.step === undefined && !calls.isPush(current)) unanswered.set(current, line);
      } else if (term.kind === "result") {
        const { value } = term;
        if (!open) bare.push({ value, line });
        else if (isNamedHere && (current === 0 || calls.isPush(current))) {
          if (value !== null) refuse("what is the value beside the push?");
        } else if (!(isRow && isAnswered && claims.at(-1)!.value === value)) {
          const step = open.next().value ?? refuse("it has more values than operations");
          claims.push({ step, column: "result", value, line });
          unanswered.delete(step);
          isAnswered = true;
        }
      } else if (term.kind === "state") {
        const isAtEnd = named === 0 ? bare.length >= calls.asked.length : current === last;
        const isFinal = term.isFinal && !isRow;
        const isPlaced = isNamedHere || (named === current && bare.length === 0 && named > 0);
        if (term.column === "cost" && !isNamedHere) refuse("what is this the cost of?");
        if (!isFinal && !isAtEnd && !isPlaced) refuse("after which operation is this?");
        const step = isFinal || !isPlaced ? last : current || "start";
        claims.push({ ...term, step, line });
      } else if (term.kind === "total") totals.push({ ...term, line });
      else if (term.kind === "blank") unanswered.delete(current);
      else if (isNamedHere) refuse("give the list in brackets a label");
    }
  }

  const answered = new Set(claims.flatMap(({ step, column }) => (column === "result" ? step : [])));
  for (const [step, line] of unanswered)
    if (!answered.has(step)) throw new Unreadable(line, `what does operation ${step} return?`);
  if (answered.size + bare.length === 0)
    throw new Unreadable(linesOf(written)[0], "there is no result in it");
  const listed = bare.length > 0 ? inTurn(bare, calls, answered.size > 0) : [];
  if (
    calls.asked.length > 1 &&
    isRunTogether(
      listed.map(({ value }) => value),
      form,
    )
  )
    throw new Unreadable(bare[0].line, "put a space between the results");
  return { claims: [...claims, ...listed], totals };
}

function stepOf(
  { op, step }: Operation,
  address: number | undefined,
  calls: Calls,
): number | undefined {
  const stated = step ?? address;
  if (stated === undefined) return calls.next(op!);
  const name = stated === 0 ? "start" : calls.names[stated - 1];
  return name && (!op || op === name || (op === "push" && calls.isPush(stated)))
    ? stated
    : undefined;
}

/** Values with no operation are all the results, in order. Each push may have a null. */
function inTurn(bare: { value: Result; line: Line }[], calls: Calls, isSummary: boolean): Claim[] {
  const { asked, names } = calls;
  const given = bare.filter(({ value }) => value !== null);
  const { line } = bare.at(-1)!;
  if (given.length < bare.length && asked.length > 0) {
    // A list in LeetCode's form has one more null, for making the queue.
    const aligned = bare.slice(Number(bare.length > names.length && bare[0].value === null));
    if (
      aligned.length !== names.length ||
      aligned.some(({ value }, i) => (value === null) !== calls.isPush(i + 1))
    )
      throw new Unreadable(line, "it does not have one entry for each operation");
  }
  // Unless it is one plain list, the values too many may be numbering or a state.
  const list = line.text.replace(/^(?:[\p{L} ]+[:=])? ?[[({]?|[\])}]?\.?$/gu, "");
  const isPlain = bare[0].line === line && !/[.:=|()[\]{}]/.test(list);
  if ((given.length > asked.length && !isPlain) || (isSummary && given.length !== asked.length))
    throw new Unreadable(line, "which operation does each value belong to?");
  return given.map((one, i) => ({ ...one, column: "result", step: asked[i] ?? names.length + 1 }));
}
