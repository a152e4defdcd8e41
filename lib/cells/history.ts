import { fingerprint } from "./fingerprint.js";
import { type CellNode, type Graph, type Scoping, sinceDeclared } from "./graph.js";

interface Run extends Scoping {
  id: string;
  /** The cell's code and all that it rested on. */
  version: string;
  writes: Set<string>;
}

/** The cells that one engine has run, from which follows what another cell still needs. */
export class History {
  private readonly runs: Run[] = [];

  /** No cell may rely on a run that could have ended part of the way. */
  record(graph: Graph, cell: CellNode, { isPartial = false } = {}): void {
    const run = runOf(graph, cell);
    this.runs.push(isPartial ? { ...run, version: "" } : run);
  }

  /**
   * The cells to run first, so that this one finds what it would in a run from the top. Nothing, if
   * only a new engine can give that. With `mayRepeat`, a cell may find its own earlier changes.
   */
  dueBefore(graph: Graph, cell: CellNode, mayRepeat = false): CellNode[] | undefined {
    const { version } = runOf(graph, cell);
    const runs = this.runs.filter((run) => !(mayRepeat && run.version === version));
    const due: CellNode[] = [];
    for (const one of graph.needsOf(cell)) {
      if (isCurrent(graph, one, runs)) continue;
      if (!isReady(graph, one, runs)) return undefined;
      runs.push(runOf(graph, one));
      due.push(one);
    }
    return isReady(graph, cell, runs) ? due : undefined;
  }
}

function runOf(graph: Graph, cell: CellNode): Run {
  const version = fingerprint(cell.id, cell.source, graph.basisOf(cell));
  // Setting up a link or an import replaces what the scope had under that name.
  const replaced = [...cell.names.uses, ...cell.names.imports.map(({ name }) => name)]
    .map((name) => `${cell.scope} ${name}`)
    .filter((variable) => !cell.reads.has(variable));
  return { ...cell, version, writes: new Set([...cell.writes, ...replaced]) };
}

/** It has run as it now is, and after each cell that it needs. */
function isCurrent(graph: Graph, cell: CellNode, runs: Run[]): boolean {
  const lastRun = ({ id }: CellNode): number => runs.findLastIndex((run) => run.id === id);
  const at = lastRun(cell);
  if (runs[at]?.version !== runOf(graph, cell).version) return false;
  return graph.needsOf(cell).every((needed) => lastRun(needed) < at);
}

/** Each variable that the cell can reach was made by the right cells, and by no others. */
function isReady(graph: Graph, cell: CellNode, runs: Run[]): boolean {
  const variables = new Set([cell, ...graph.needsOf(cell)].flatMap(({ reads }) => [...reads]));
  return [...variables].every((variable) => {
    const writers = runs.filter(({ writes }) => writes.has(variable));
    const made = sinceDeclared(writers, variable).map(({ version }) => version);
    const wanted = graph.makersOf(variable, cell).map((one) => runOf(graph, one).version);
    // To check or define an exercise twice is the same as once.
    return String(variable.startsWith(" ") ? [...new Set(made)] : made) === String(wanted);
  });
}
