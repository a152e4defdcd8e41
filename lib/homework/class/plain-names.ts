// Whose a file is, where students chose the names. A name is sure only if nothing is left over.
import { perhaps, surely, type Authors, type Fit } from "./authors.js";
import { ownParts, type HandInFile } from "./files.js";
import { words, type Student } from "./roster.js";

/** Words that people put beside their own name, and that are no part of anyone else's. */
const USUAL =
  /^(\d+|(hw|homework|assignment|lab|ps|pset|week|part|v|version|attempt)\d*|final|draft|copy|of|by|for|hand|in|handin|(re)?submission|resubmit(ted)?|late|answers|solutions?|notebook|work|updated|revised|fixed|corrected|blank|old|new|first|second)$/;
const DATE =
  /(?<!\d)(\d{4}([-_. ])\d\d?\2\d\d?|\d\d?([-_. ])\d\d?\3\d{4})(?:[T_ -]\d\d[-_.:]?\d\d(?:[-_.:]?\d\d)?)?(?!\d)/g;
/** A number that may as well be the homework's, a year or a date. */
const COMMON_NUMBER = /^(\d{1,3}|(19|20)\d\d|20\d\d(0\d|1[0-2])[0-3]\d)$/;
const LONGEST_NAME = 8;
const MOST_GUESSES = 5;

interface Match {
  students: Student[];
  /** The words that it covers. */
  run: string[];
  start: number;
  isCode: boolean;
}

export class PlainNames {
  private readonly expected: Set<string>;
  private readonly isOnePersons: boolean;

  /** `titles` are what the homework is called. */
  constructor(
    private readonly authors: Authors,
    files: HandInFile[],
    titles: string[],
  ) {
    this.expected = new Set(titles.flatMap((title) => words(title).split(" ")));
    for (const word of this.classWords(files)) this.expected.add(word);
    this.isOnePersons = files.every((file) => isBlank(this.fitOfParts(ownParts(file))));
  }

  fitOf(file: HandInFile): Fit {
    // A folder that holds every file is a student's only if nothing in it names anyone.
    const own = ownParts(file);
    if (!this.isOnePersons) return this.fitOfParts(own);
    const fit = this.fitOfParts(file.parts.slice(-own.length - 1));
    const hasOtherName = wordsOf(own.at(-1)!).some((word) => !this.isExpected(word));
    return hasOtherName && /\.(ipynb|html?)$/i.test(file.file) ? perhaps(allOf(fit)) : fit;
  }

  private fitOfParts(parts: string[]): Fit {
    const fits = parts.map((part) => this.fitOfName(wordsOf(part)));
    const sure = [...new Set(fits.flatMap((fit) => fit.sure))];
    const isAgreed = fits.every((fit) => isBlank(fit) || allOf(fit).includes(sure[0]));
    if (sure.length === 1 && isAgreed) return surely(...sure);
    return perhaps(fits.flatMap(allOf));
  }

  private fitOfName(all: string[]): Fit {
    const matches = this.matchesIn(all);
    const isTelling = ({ run, isCode }: Match): boolean =>
      !isCode ||
      run.length === all.length ||
      !(COMMON_NUMBER.test(run.join("")) || run.every((word) => this.expected.has(word)));
    const candidates = [...new Set(matches.filter(isTelling).flatMap((one) => one.students))];
    const explaining = candidates.filter((student) => {
      const own = matches.filter(({ students }) => students.includes(student));
      const covers = (i: number): boolean =>
        own.some(({ start, run }) => start <= i && i < start + run.length);
      const isContested = matches.some(
        (one) =>
          isTelling(one) && !own.includes(one) && !one.run.every((_, i) => covers(one.start + i)),
      );
      const left = all.filter((word, i) => !covers(i) && !this.isExpected(word));
      // Nobody types a long ID by chance, so it excuses a nickname or a topic.
      const hasLongId = own.some((one) => isTelling(one) && one.isCode && /\d{5}/.test(one.run[0]));
      const isOthers = (word: string): boolean =>
        this.authors.havingWord(word).length > 0 &&
        !this.authors.havingWord(word).includes(student);
      return !isContested && (left.length === 0 || (hasLongId && !left.some(isOthers)));
    });
    // Of two with one name, a short ID still tells which.
    const numbered = explaining.filter((student) =>
      matches.some(
        (one) => one.isCode && /\d{3}/.test(one.run[0]) && one.students.includes(student),
      ),
    );
    const [chosen] = [explaining, numbered].filter(({ length }) => length === 1);
    return chosen ? surely(...chosen) : perhaps(candidates.slice(0, MOST_GUESSES));
  }

  private matchesIn(all: string[]): Match[] {
    return all.flatMap((_, start) =>
      all.slice(start, start + LONGEST_NAME).flatMap((_, i) => {
        const run = all.slice(start, start + i + 1);
        return [
          { students: this.authors.named(run.join(" ")), run, start, isCode: false },
          { students: this.authors.coded(run.join(" ")), run, start, isCode: true },
        ].filter(({ students }) => students.length > 0);
      }),
    );
  }

  private isExpected(word: string): boolean {
    const isUsual = USUAL.test(word) || this.expected.has(word);
    return isUsual && (/^\d+$/.test(word) || this.authors.havingWord(word).length === 0);
  }

  /** What most of the class put beside their names, such as the course's code. */
  private classWords(files: HandInFile[]): string[] {
    const users = new Map<string, Set<Student>>();
    const everyone = new Set<Student>();
    for (const all of files.map((file) => ownParts(file).flatMap(wordsOf))) {
      const [longest] = this.matchesIn(all).sort((a, b) => b.run.length - a.run.length);
      if (!longest) continue;
      everyone.add(longest.students[0]);
      for (const word of all)
        users.set(word, (users.get(word) ?? new Set()).add(longest.students[0]));
    }
    const least = Math.max(3, (2 * everyone.size) / 3);
    return [...users].flatMap(([word, { size }]) => (size >= least ? [word] : []));
  }
}

function wordsOf(part: string): string[] {
  const stem = part
    .slice(0, 300)
    .replace(/(\.(ipynb|html?|zip|json|txt|pdf|docx?|java|md))+$/i, "");
  return words(stem.replace(DATE, " 0 ")).split(" ");
}

function allOf({ sure, guesses }: Fit): Student[] {
  return [...sure, ...guesses];
}

function isBlank(fit: Fit): boolean {
  return allOf(fit).length === 0;
}
