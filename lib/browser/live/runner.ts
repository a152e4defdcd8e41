import type { CellNode, Graph } from "../../cells/graph.js";
import { History } from "../../cells/history.js";
import type { Output } from "../../notebook/types.js";
import type { LiveCell } from "./cell.js";
import { hasPass } from "./outcome.js";
import type { RunRequest } from "./protocol.js";
import type { Work } from "./work.js";
import { interruption, WorkerClient } from "./worker-client.js";

/** How long the reader's own cell may hold up the cells after it. Its check gives up sooner. */
const patienceSeconds = 10;
const outOfTime = `it was still running after ${patienceSeconds} seconds, so the page went on without it. Run it by itself to give it longer`;

interface Job {
  /** The cells as they were when it began, so that typing during a run does not start it again. */
  graph: Graph;
  isWanted(): boolean;
}

/** Decides which cells run, and runs them one at a time. */
export class Runner {
  /** Called whenever `current` or `isBusy` changes. */
  onChange = (): void => {};
  current?: LiveCell;
  private client?: WorkerClient;
  private count = 0;
  private jobs = 0;
  private stops = 0;
  private last: Promise<unknown> = Promise.resolve();
  /** What the present worker has run. */
  private history = new History();
  /** The source with which a cell ran out of time. Later cells go on without it. */
  private readonly stuck = new WeakMap<LiveCell, string>();

  constructor(private readonly work: Work) {}

  get isBusy(): boolean {
    return this.jobs > 0;
  }

  /** Runs a cell, after those that it needs. Resolves to false if stopped. */
  run(cell: LiveCell): Promise<boolean> {
    if (cell.activity === "idle") cell.setActivity("waiting");
    return this.enqueue(async (job) => {
      const node = job.graph.node(cell.id);
      if (node && (await this.prepare(node, job))) await this.execute(node, job);
    });
  }

  /** Runs a cell for its steps, and leaves its outputs and mark alone. Gives nothing if stopped. */
  async step(cell: LiveCell): Promise<Output[]> {
    const outputs: Output[] = [];
    const isDone = await this.enqueue(async (job) => {
      const node = job.graph.node(cell.id);
      if (!node || !(await this.prepare(node, job))) return;
      this.history.record(job.graph, node, { isPartial: true });
      const request = { source: node.source, tags: cell.tags, step: true } as const;
      await this.send(node, request, (output) => outputs.push(output));
    });
    return isDone ? outputs : [];
  }

  /** Runs every cell in a new worker, going on past any that fail. */
  runAll(): Promise<boolean> {
    return this.enqueue(async (job) => {
      this.endWorker();
      for (const { id } of this.work.cells.filter(({ isCode }) => isCode)) {
        const node = job.graph.node(id);
        if (node.role === "skip-execution") continue;
        if (await this.prepare(node, job)) await this.execute(node, job, { isOnTheWay: true });
      }
    });
  }

  /** Ends the running cell, drops the waiting ones, and forgets every name. */
  stop(): void {
    this.stops++;
    this.interrupt("the cell was stopped");
    for (const cell of this.work.cells) if (cell.activity === "waiting") cell.setActivity("idle");
  }

  private enqueue(job: (job: Job) => Promise<void>): Promise<boolean> {
    const { stops } = this;
    const isWanted = (): boolean => stops === this.stops;
    this.jobs++;
    this.onChange();
    const done = this.last
      .then(() => (isWanted() ? job({ graph: this.work.graph, isWanted }) : undefined))
      .finally(() => {
        this.jobs--;
        this.onChange();
      });
    this.last = done.catch(() => {});
    return done.then(isWanted);
  }

  /** Runs what a cell needs and the worker lacks. Resolves to false if stopped. */
  private async prepare(node: CellNode, job: Job): Promise<boolean> {
    // A lesson's cell finds its own earlier changes, as on the kernel. A mark must not rest on them.
    let due = this.history.dueBefore(job.graph, node, node.role !== "exercise");
    if (!job.isWanted()) return false;
    if (!due) this.endWorker();
    due ??= job.graph.needsOf(node);
    const { history } = this;
    for (const one of due) {
      const cell = this.work.cell(one.id);
      if (cell && this.stuck.get(cell) !== one.source) {
        await this.execute(one, job, { isOnTheWay: true });
      } else {
        history.record(job.graph, one);
        await this.send(one, { source: "", tags: [] }, () => {});
      }
      // Giving up on a cell ends the worker, and then the cells before it are due again.
      if (history !== this.history) return this.prepare(node, job);
    }
    return job.isWanted();
  }

  private async execute(
    node: CellNode,
    { graph }: Job,
    { isOnTheWay = false } = {},
  ): Promise<void> {
    const [cell, { source }] = [this.work.cell(node.id), node];
    if (!cell) return;
    const giveUp = (): void => {
      this.stuck.set(cell, source);
      this.interrupt(outOfTime);
    };
    const isOwn = node.role === "exercise" && source !== cell.original;
    const timer =
      isOnTheWay &&
      isOwn &&
      !this.hasEnded(node, graph) &&
      setTimeout(giveUp, patienceSeconds * 1000);
    this.current = cell;
    this.stuck.delete(cell);
    this.history.record(graph, node);
    cell.begin(++this.count, source, graph.basisOf(node));
    this.onChange();
    for (const name of graph.declaredTooLate(node)) {
      const text = `${name} is defined in a later cell, and a cell sees only those above it. Move it up.\n`;
      cell.add({ output_type: "stream", name: "stderr", text });
    }
    await this.send(node, { source, tags: cell.tags }, (output) => cell.add(output));
    if (timer) clearTimeout(timer);
    if (this.current === cell) this.finish(cell);
  }

  /** Code that has been seen to end is waited for, however slow the device. */
  private hasEnded(node: CellNode, graph: Graph): boolean {
    const { mark } = this.work.cell(node.id)!;
    if (mark?.source === node.source && (hasPass(mark) || mark.basis === graph.basisOf(node))) {
      return true;
    }
    return this.work.cells.some((cell) => {
      const passed = cell.isExercise && cell.hasPassed && graph.node(cell.id);
      return passed && graph.needsOf(passed).includes(node);
    });
  }

  private async send(
    { scope, declares, links, imports }: CellNode,
    request: Omit<RunRequest, "count" | "scoping">,
    add: (output: Output) => void,
  ): Promise<void> {
    const scoping = { scope, declares, links, imports };
    try {
      const client = (this.client ??= new WorkerClient());
      await client.run({ ...request, count: this.count, scoping }, add);
      // It failed to start. The next cell tries again.
      if (client.isEnded && client === this.client) this.client = undefined;
    } catch (error) {
      add(interruption(`this browser could not start the cells: ${error}`));
    }
  }

  private interrupt(reason: string): void {
    const cell = this.current;
    this.endWorker();
    if (!cell) return;
    cell.add(interruption(reason));
    this.finish(cell);
  }

  private finish(cell: LiveCell): void {
    this.current = undefined;
    cell.finish();
  }

  private endWorker(): void {
    this.client?.end();
    this.client = undefined;
    this.history = new History();
  }
}
