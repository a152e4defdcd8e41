// Whose names a cell sees, and so which cells it needs. The lessons and solutions share one scope,
// as all cells do on the kernel. Each of the learner's cells has its own.
import { fingerprint } from "./fingerprint.js";
import type { CellNames } from "./names.js";

export interface CellFacts {
  id: string;
  source: string;
  /** An added cell is the learner's as an exercise is, and has that role. */
  role: "lesson" | "solution" | "exercise" | "skip-execution";
  names: CellNames;
  /** The names in the cell before the learner edited it. */
  stub?: CellNames;
  isAdded?: boolean;
  /** The names that an exercise's text speaks of. */
  offered?: string[];
}

/** How a host must set a cell's names up. */
export interface Scoping {
  scope: string;
  /** The names whose earlier values must go. */
  declares: string[];
  /** Names that live in another scope. */
  links: [name: string, scope: string][];
  /** Statements, so that no cell has to run for its imports alone. */
  imports: string[];
}

/** A variable is "scope name". Those with no scope are kept by the library or the engine. */
export interface CellNode extends CellFacts, Scoping {
  position: number;
  reads: Set<string>;
  writes: Set<string>;
  /** What a later cell may change by using this one's names. */
  lasting: Set<string>;
  /** The names that nothing gives it. */
  missing: string[];
}

export const LESSONS = "*";
const EVERYTHING = " globals";

export class Graph {
  private readonly nodes = new Map<string, CellNode>();
  private readonly writers = new Map<string, CellNode[]>();
  private readonly sources = new Map<string, Source[]>();
  private readonly needs = new Map<CellNode, CellNode[]>();
  private readonly bases = new Map<CellNode, string>();

  constructor(cells: CellFacts[]) {
    for (const cell of cells) this.add(cell);
  }

  node(id: string): CellNode {
    return this.nodes.get(id)!;
  }

  /** The cells that must have run before this one, in order. */
  needsOf(cell: CellNode): CellNode[] {
    if (this.needs.has(cell)) return this.needs.get(cell)!;
    // A set's loop also visits what is added during it.
    const found = new Set([cell]);
    for (const one of found) {
      for (const variable of one.reads) {
        // Its functions see the variable as it is when they are called.
        for (const at of [one, cell]) this.makersOf(variable, at).forEach((w) => found.add(w));
      }
    }
    const needs = [...found].slice(1).sort((a, b) => a.position - b.position);
    this.needs.set(cell, needs);
    return needs;
  }

  /** The cells that give a variable the value which this cell should find in it. */
  makersOf(variable: string, cell: CellNode): CellNode[] {
    const writers = this.writers.get(variable) ?? [];
    return sinceDeclared(
      writers.filter(({ position }) => position < cell.position),
      variable,
    );
  }

  /** Changes when anything outside the cell that it rests on does. */
  basisOf(cell: CellNode): string {
    if (!this.bases.has(cell)) {
      const needs = this.needsOf(cell).map((one) => [one.source, one.links, one.imports]);
      this.bases.set(cell, fingerprint(needs, cell.links, cell.imports));
    }
    return this.bases.get(cell)!;
  }

  /** The names to offer as completions in a cell. A solution's would give it away. */
  namesFor(cell: CellNode): string[] {
    const isOffered = ({ node }: Source): boolean =>
      node.position <= cell.position && (node.role !== "solution" || node === cell);
    return [...this.sources].filter(([, all]) => all.some(isOffered)).map(([name]) => name);
  }

  /** The names that a cell lacks, and that the learner declares further down. */
  declaredTooLate(cell: CellNode): string[] {
    const isBelow = ({ node, statement }: Source): boolean =>
      node.position > cell.position && node.role === "exercise" && !statement;
    return cell.missing.filter((name) => this.sources.get(name)?.some(isBelow));
  }

  private add(cell: CellFacts): void {
    const { id, role, names, stub = names } = cell;
    const scope = role === "exercise" ? id : LESSONS;
    const declares = names.declares.map(({ name }) => name);
    const node: CellNode = {
      ...{ ...cell, scope, declares, position: this.nodes.size, links: [], imports: [] },
      ...{ reads: new Set([EVERYTHING]), writes: new Set(), lasting: new Set(), missing: [] },
    };
    const own = new Map<string, Source>();
    // Later cells may rely on what the original imports, however broken the edit is.
    for (const one of [...stub.imports, ...names.imports]) {
      own.set(one.name, { ...one, node, isFixed: true });
    }
    for (const one of names.declares) own.set(one.name, { ...one, node });
    const sourceOf = (name: string): Source | undefined => own.get(name) ?? this.find(name, node);

    for (const name of names.uses) this.use(name, sourceOf(name), node);
    for (const { name, how, isLasting } of names.changes) {
      const source = sourceOf(name);
      const callee = typeof how === "object" ? how.passedTo : "";
      const isLibrary = sourceOf(callee)?.statement ?? (!sourceOf(callee) && isBuiltIn(callee));
      if (how !== "assigns" && (!source || source.isFixed || isLibrary)) continue;
      if (!source && !isBuiltIn(name)) continue;
      const variable = !source || source.statement ? EVERYTHING : `${source.node.scope} ${name}`;
      node.writes.add(variable);
      if (isLasting) node.lasting.add(variable);
    }
    for (const name of declares) node.writes.add(`${scope} ${name}`);
    for (const text of names.mentions) node.reads.add(` passed ${text}`);
    if (role !== "solution") for (const id of names.checks) node.writes.add(` passed ${id}`);
    if (names.definesExercise) node.writes.add(EVERYTHING);

    this.nodes.set(id, node);
    if (role === "skip-execution") return;
    for (const variable of node.writes) append(this.writers, variable, node);
    for (const [name, source] of own) append(this.sources, name, source);
  }

  private use(name: string, source: Source | undefined, node: CellNode): void {
    if (source?.statement) return void node.imports.push(source.statement);
    const { scope, lasting = [] } = source?.node ?? { scope: node.scope };
    if (source || scope === LESSONS) node.reads.add(`${scope} ${name}`);
    if (!source && !isBuiltIn(name)) node.missing.push(name);
    if (scope !== node.scope) node.links.push([name, scope]);
    for (const variable of lasting) [node.writes, node.lasting].forEach((set) => set.add(variable));
  }

  /** Each side has its own names first, except that an exercise keeps what it is given. */
  private find(name: string, cell: CellNode): Source | undefined {
    const sources = this.sources.get(name) ?? [];
    const lesson = sources.findLast(({ node }) => node.scope === LESSONS);
    const learner = sources.findLast(({ node }) => node.scope !== LESSONS);
    if (cell.scope === LESSONS) {
      const stub = learner && (learner.node.stub ?? learner.node.names);
      const isMeant = !isBuiltIn(name) || stub?.declares.some((one) => one.name === name);
      return lesson ?? (isMeant ? learner : undefined);
    }
    // Nothing is given to an added cell, so what the learner has written comes first.
    const written = sources.findLast((one) => isLearners(name, one));
    if (cell.isAdded && written) return written;
    const isGiven =
      (cell.stub ?? cell.names).uses.includes(name) ||
      (lesson?.isFixed && cell.offered?.includes(name));
    return isGiven && lesson?.node.role === "lesson" ? lesson : (learner ?? lesson);
  }
}

/** A declaration starts a variable afresh, so what came before it no longer matters. */
export function sinceDeclared<T extends Scoping>(writers: T[], variable: string): T[] {
  const at = writers.findLastIndex(({ scope, declares }) =>
    declares.some((name) => `${scope} ${name}` === variable),
  );
  return writers.slice(Math.max(0, at));
}

interface Source {
  node: CellNode;
  isFixed: boolean;
  statement?: string;
}

/** Whether the learner wrote it, in a cell that they edited or added. */
function isLearners(name: string, { node: { scope, isAdded, stub } }: Source): boolean {
  return (
    scope !== LESSONS && (isAdded || (!!stub && !stub.imports.some((one) => one.name === name)))
  );
}

/** A window has many short names that a cell's worker lacks, so those are listed. */
function isBuiltIn(name: string): boolean {
  const lowerCase =
    /^(console|globalThis|undefined|performance|structuredClone|parse(Int|Float)|is(NaN|Finite)|(set|clear)(Timeout|Interval))$/;
  return /^[A-Z]/.test(name) ? name in globalThis : lowerCase.test(name);
}

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  lists.set(key, [...(lists.get(key) ?? []), item]);
}
