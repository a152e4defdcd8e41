import type { Master } from "../master.js";
import type { Question } from "../questions.js";
import type { Machine } from "../sandbox/machine.js";
import { Sandbox } from "../sandbox/sandbox.js";
import type { Part } from "./needs.js";
import type { Work } from "./work.js";

/** All that one hand-in is marked with. */
export interface Setting {
  master: Master;
  questions: Question[];
  work: Work;
  machine: Machine;
  isPartial?: boolean;
}

export function sandboxFor(parts: Part[], { machine, isPartial }: Setting): Sandbox {
  const names = parts.flatMap(({ syntax }) => [...syntax.declares, ...syntax.imports.keys()]);
  return new Sandbox(
    machine,
    new Set(names.filter((name) => !machine.globals.has(name))),
    isPartial,
  );
}
