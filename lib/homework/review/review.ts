// The class as the teacher has marked it so far.
import { stringify } from "csv-stringify/browser/esm/sync";
import type { Answer, ClassData, Person, Question, Verdict } from "./data.js";
import type { Edits } from "./edits.js";

export const NOBODY = "nobody";

export class Review {
  readonly people: Person[];
  readonly questions: Question[];
  private readonly holders = new Map<string, Person[]>();

  constructor(
    readonly data: ClassData,
    readonly edits: Edits,
    readonly onChange: () => void,
  ) {
    ({ people: this.people, questions: this.questions } = data);
    for (const person of this.people) {
      for (const file of person.files)
        this.holders.set(file, [...(this.holders.get(file) ?? []), person]);
    }
  }

  answerOf({ answers }: Person, question: Question): Answer | undefined {
    return question.answers[answers[this.questions.indexOf(question)]];
  }

  /** The teacher's word, even if it was given to an earlier answer. */
  verdictOn(person: Person, question: Question): Verdict | undefined {
    return this.edits.get(this.nameOf(person, question), givenTo(person, question));
  }

  isStale(person: Person, question: Question): boolean {
    const { answer } = this.verdictOn(person, question) ?? {};
    return !!answer && answer !== this.answerOf(person, question)?.fingerprint;
  }

  current(person: Person, question: Question): Verdict {
    return (!this.isStale(person, question) && this.verdictOn(person, question)) || {};
  }

  decide(people: Person[], question: Question, change: Verdict): void {
    for (const person of people) {
      const { score, comment } = { ...this.current(person, question), ...change };
      const answer = this.answerOf(person, question)?.fingerprint;
      const verdict = score === undefined && !comment ? undefined : { score, comment, answer };
      this.edits.set(this.nameOf(person, question), verdict, givenTo(person, question));
    }
    this.onChange();
  }

  waits(person: Person, question: Question): boolean {
    if (this.isSetAside(person)) return false;
    const isUnsure = !!this.answerOf(person, question)?.waits;
    return (
      this.isStale(person, question) ||
      (isUnsure && this.current(person, question).score === undefined)
    );
  }

  /** Nothing, if they have no mark at all. */
  total(person: Person): number | undefined {
    const scores = this.questions.map(
      (one) => this.current(person, one).score ?? this.answerOf(person, one)?.automatic,
    );
    if (scores.every((score) => score === undefined)) return undefined;
    return Number(scores.reduce<number>((sum, score) => sum + (score ?? 0), 0).toPrecision(12));
  }

  /** Whose the teacher has said that a file is. */
  ownersOf(file: string): string[] | undefined {
    return this.edits.get(JSON.stringify([file]), this.givenOwners(file));
  }

  setOwners(file: string, owners: string[] | undefined): void {
    this.edits.set(JSON.stringify([file]), owners, this.givenOwners(file));
    this.onChange();
  }

  /** Says that a file is theirs who hold it now, or takes that back. */
  confirm(file: string, isConfirmed: boolean): void {
    this.setOwners(file, isConfirmed ? this.holdersOf(file) : undefined);
  }

  waitingFiles(person: Person): string[] {
    const isOpen = (file: string): boolean => !this.ownersOf(file);
    if (person.isStray) return person.files.filter(isOpen);
    const attempts = person.attempts.map(({ file }) => file);
    const isAsked = !!person.query && attempts.filter((file) => !isOpen(file)).length !== 1;
    const isMarkedByHand =
      person.unread.length === person.files.length &&
      this.questions.every((one) => this.current(person, one).score !== undefined);
    const unread = isMarkedByHand ? [] : person.unread.map(({ file }) => file).filter(isOpen);
    return [...(isAsked ? attempts : []), ...unread];
  }

  /** The whole of the overrides file: what this run was given, and every change since. */
  csv(): string {
    const owners = [...this.holders.keys()].flatMap((file) =>
      (this.ownersOf(file) ?? []).map((student) => ({ student, file })),
    );
    const verdicts = this.questions.flatMap((question) =>
      this.people.flatMap((person) => {
        const verdict = this.verdictOn(person, question);
        const [owner] = person.isStray ? (this.ownersOf(person.file!) ?? []) : [];
        const student = owner && owner !== NOBODY ? owner : person.reference;
        return verdict ? [{ student, question: question.id, file: person.file, ...verdict }] : [];
      }),
    );
    const columns = ["student", "question", "score", "comment", "file", "answer"];
    // Text is quoted, since Excel in some countries splits at a semicolon.
    const options = { bom: true, escape_formulas: true, quoted_match: /[;\t\r]|^\s/ };
    return stringify([...owners, ...verdicts], { ...options, header: true, columns });
  }

  private isSetAside({ isStray, files }: Person): boolean {
    return isStray && files.every((file) => this.ownersOf(file)?.[0] === NOBODY);
  }

  private holdersOf(file: string): string[] {
    return this.holders.get(file)!.map(({ reference }) => reference || NOBODY);
  }

  private givenOwners(file: string): string[] | undefined {
    return this.holders.get(file)![0].confirmed.includes(file) ? this.holdersOf(file) : undefined;
  }

  /** What was said of a stray file's answers stays with them once it has an owner. */
  private nameOf({ reference, file }: Person, { id }: Question): string {
    const byFile = JSON.stringify(["", file, id]);
    return !reference || !this.data.hasRoster || this.edits.has(byFile)
      ? byFile
      : JSON.stringify([reference, id]);
  }
}

/** With its fields in one order, as edits are compared as text. */
function givenTo({ given }: Person, { id }: Question): Verdict | undefined {
  if (!Object.hasOwn(given, id)) return undefined;
  const { score, comment, answer } = given[id];
  return { score, comment, answer };
}
