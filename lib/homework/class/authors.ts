// Who on the roster is meant. Only an exact match is sure. Anything looser is a guess to confirm.
import { words, type Roster, type Student } from "./roster.js";
import type { Label, System } from "./systems.js";

/** `sure` has several only for a group. It is empty if the teacher must say. */
export interface Fit {
  sure: Student[];
  guesses: Student[];
}

export const surely = (...sure: Student[]): Fit => ({ sure, guesses: [] });
export const perhaps = (all: Student[]): Fit => ({ sure: [], guesses: [...new Set(all)] });

export class Authors {
  private readonly byName = new Map<string, Student[]>();
  private readonly byCode = new Map<string, Student[]>();
  private readonly byWord = new Map<string, Student[]>();
  readonly students: Student[];

  constructor(private readonly roster?: Roster) {
    this.students = roster?.students ?? [];
    for (const student of this.students) {
      const { names, codes } = student;
      const add = (index: Map<string, Student[]>, keys: string[]): void => {
        for (const key of new Set(keys)) index.set(key, [...(index.get(key) ?? []), student]);
      };
      add(this.byName, [...names, ...names.map(joined)]);
      add(this.byCode, [...codes, ...codes.map(joined)]);
      add(this.byWord, names.join(" ").split(" "));
    }
  }

  /** These take text as `words` gives it. */
  named = (text: string): Student[] => this.byName.get(text) ?? [];
  coded = (text: string): Student[] => this.byCode.get(text) ?? [];
  havingWord = (word: string): Student[] => this.byWord.get(word) ?? [];

  /** Those whose ID, or else login or name, is the whole of what a person typed. */
  called(typed: string): Student[] {
    const text = words(typed.replace(/^(\d+)[.,]0+$/, "$1"));
    const keyed = [...this.coded(text), ...this.named(text)].filter(({ key }) => key === text);
    return keyed.length > 0 ? [keyed[0]] : [...new Set([...this.coded(text), ...this.named(text)])];
  }

  /** Brightspace's number for a student is on no roster. */
  numbered(id: string, system: System): Student[] {
    return system === "brightspace" ? [] : this.coded(words(id));
  }

  labelled({ id, name }: Label, system: System): Fit {
    const holders = this.numbered(id, system);
    if (name === undefined) return holders.length === 1 ? surely(...holders) : perhaps(holders);

    const text = joined(words(name));
    const named = this.named(text);
    const members = this.students.filter(({ group }) => group && joined(words(group)) === text);
    if (members.length > 0 && named.length === 0) return surely(...members);
    // A number alone is not enough: it may be a group's, or the list may have the school's own.
    const isListed = this.roster?.system === system && system !== "brightspace";
    const agreeing = holders.filter(
      (one) =>
        named.includes(one) ||
        (named.length === 0 && (one.names.length === 0 || (isListed && resembles(one, text)))),
    );
    if (agreeing.length === 1) return surely(...agreeing);
    return named.length === 1 && !isListed ? surely(...named) : perhaps([...named, ...holders]);
  }
}

function joined(text: string): string {
  return text.replaceAll(" ", "");
}

/** The label has every word of their name, perhaps with its accented letters dropped. */
function resembles({ name }: Student, text: string): boolean {
  const spellings = [name, name.replace(/[^\p{ASCII}]/gu, "")].map(words).filter(Boolean);
  return spellings.some((one) => one.split(" ").every((word) => text.includes(word)));
}
