// What the marks that are about to be replaced can tell the next run.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Decision } from "./scores.js";

interface Stored {
  feedback?: string;
  results: { id: string; override?: Decision }[];
}

export class LastRun {
  readonly pages: string[] = [];
  private readonly overrides = new Map<string, Decision>();

  constructor(folder: string) {
    try {
      const { students } = JSON.parse(readFileSync(join(folder, "marks.json"), "utf8"));
      for (const { feedback, results } of students as Stored[]) {
        if (/^feedback\/[^/\\]+\.html$/.test(feedback ?? "")) this.pages.push(feedback!);
        for (const { id, override } of results) {
          if (override) this.overrides.set(`${feedback} ${id}`, override);
        }
      }
    } catch {
      // There was no run, or its file is no longer ours.
    }
  }

  get overrideCount(): number {
    return this.overrides.size;
  }

  /** A row that was typed by hand is for the answer to which it was first applied. */
  pinned(page: string, decisions: Map<string, Decision>): Map<string, Decision> {
    const pin = ([id, decision]: [string, Decision]): [string, Decision] => {
      const old = this.overrides.get(`${page} ${id}`);
      const isSame = old?.score === decision.score && old?.comment === decision.comment;
      return [id, { ...decision, answer: decision.answer ?? (isSame ? old?.answer : undefined) }];
    };
    return new Map([...decisions].map(pin));
  }
}
