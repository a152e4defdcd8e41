// Whose a file is. A course system's name for it comes first, since a student cannot choose that.
import type { HandInFile } from "./files.js";
import { words, type Student } from "./roster.js";

/** What Canvas or Moodle put in a file's path. */
export interface Label {
  name: string;
  id: string;
  isLate: boolean;
  /** Canvas numbers uploads in the order in which they came. */
  upload?: number;
}

const CANVAS = /^(?:([^\s\p{Lu}]*?)_)??(LATE_|late_)?(anon_[^_]+|\d+)_(\d+)_./u;
const MOODLE = /^(.*)_(\d+)_assignsubmission_/;

export function labelsOf(files: HandInFile[]): Map<HandInFile, Label> {
  const labels = new Map<HandInFile, Label>();
  const uploads = new Map<number, number>();
  for (const file of files) {
    const label = file.parts.map(labelIn).findLast(Boolean);
    if (label) labels.set(file, label);
    if (label?.upload) uploads.set(label.upload, (uploads.get(label.upload) ?? 0) + 1);
  }
  // Canvas never uses a number twice, so these are names such as hw_2026_10_a and hw_2026_10_b.
  for (const [file, { upload }] of labels) {
    if (upload && uploads.get(upload)! > 1 && labelIn(file.parts.at(-1)!)) labels.delete(file);
  }
  return labels;
}

function labelIn(part: string): Label | undefined {
  const moodle = MOODLE.exec(part);
  if (moodle) return { name: moodle[1].normalize(), id: moodle[2], isLate: false };
  const canvas = /^(LATE_)?anon_/.test(part) ? CANVAS.exec(`_${part}`) : CANVAS.exec(part);
  if (canvas?.[1] === undefined) return undefined;
  const [, name, late, id, upload] = canvas;
  return { name: name || id, id, isLate: !!late, upload: Number(upload) };
}

export class Authors {
  private readonly byId = new Map<string, Student>();
  private readonly byAlias = new Map<string, Set<Student>>();

  constructor(students: Student[]) {
    for (const student of students) {
      if (student.id) this.byId.set(words(student.id), student);
      for (const alias of student.aliases.map((one) => one.replaceAll(" ", ""))) {
        this.byAlias.set(alias, (this.byAlias.get(alias) ?? new Set()).add(student));
      }
    }
  }

  labelled({ id, name }: Label): Student | undefined {
    const [numbered, named] = [this.byId.get(words(id)), this.namedIn(name, true)];
    // A list with the school's own numbers may happen to hold the course system's.
    const namesakes = this.byAlias.get(words(name).replaceAll(" ", ""));
    return numbered && (!namesakes || namesakes.has(numbered)) ? numbered : named;
  }

  /** The one student whose name, login or id stands in some text, or is the whole of it. */
  namedIn(text: string, isWhole = false): Student | undefined {
    const all = words(text.slice(0, 300)).split(" ");
    // The longest match wins, so that "Student 1" is not taken for the student whose id is 1.
    for (let length = all.length; length >= (isWhole ? all.length : 1); length--) {
      const runs = all.slice(length - 1).map((_, i) => all.slice(i, i + length).join(""));
      // A short number is more likely to be the homework's.
      const telling = runs.filter((run) => length === all.length || !/^\d{1,3}$/.test(run));
      const found = new Set(telling.flatMap((run) => [...(this.byAlias.get(run) ?? [])]));
      if (found.size > 0) return found.size === 1 ? [...found][0] : undefined;
    }
  }
}
