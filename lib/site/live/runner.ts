import type { Output } from "../../notebook/types.js";
import type { LiveCell } from "./cell.js";
import { isNeededBy } from "./names.js";
import type { RunRequest } from "./protocol.js";
import { notice, WorkerClient } from "./worker-client.js";

/** How long an edited exercise may hold up the cells after it. Its check gives up sooner. */
const patienceSeconds = 10;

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
  /** The source with which each cell has run in the present worker. */
  private readonly ran = new Map<LiveCell, string>();
  /** The source with which a cell had to be stopped. Later cells go on without it. */
  private readonly stuck = new Map<LiveCell, string>();

  constructor(private readonly cells: LiveCell[]) {}

  get isBusy(): boolean {
    return this.jobs > 0;
  }

  /** Runs a cell, after the earlier ones that have not run. Resolves to false if stopped. */
  run(cell: LiveCell): Promise<boolean> {
    if (cell.activity === "idle") cell.setActivity("waiting");
    return this.enqueue(async (isWanted) => {
      const earlier = this.cells.slice(0, this.cells.indexOf(cell));
      this.retryNeeded([...earlier, cell]);
      await this.catchUp(earlier, isWanted);
      if (isWanted()) await this.execute(cell);
    });
  }

  /** Runs a cell for its steps, and leaves its outputs and mark alone. Gives nothing if stopped. */
  async step(cell: LiveCell): Promise<Output[]> {
    const outputs: Output[] = [];
    const isDone = await this.enqueue(async (isWanted) => {
      const earlier = this.cells.slice(0, this.cells.indexOf(cell));
      this.retryNeeded([...earlier, cell]);
      await this.catchUp(earlier, isWanted);
      if (!isWanted()) return;
      const { source, tags } = cell;
      await this.send(cell, { source, tags, step: true }, (output) => outputs.push(output));
      // The recording may have stopped it part of the way, so later cells cannot rely on this run.
      this.ran.delete(cell);
    });
    return isDone ? outputs : [];
  }

  /** Runs every cell in a new worker, going on past any that fail. */
  runAll(): Promise<boolean> {
    return this.enqueue((isWanted) => {
      this.endWorker();
      this.stuck.clear();
      return this.catchUp(this.cells, isWanted);
    });
  }

  /** Ends the running cell, drops the waiting ones, and forgets every name. */
  stop(): void {
    this.stops++;
    this.interrupt("the cell was stopped");
    for (const cell of this.cells) if (cell.activity === "waiting") cell.setActivity("idle");
  }

  private enqueue(job: (isWanted: () => boolean) => Promise<void>): Promise<boolean> {
    const { stops } = this;
    const isWanted = (): boolean => stops === this.stops;
    this.jobs++;
    this.onChange();
    const done = this.last
      .then(() => (isWanted() ? job(isWanted) : undefined))
      .finally(() => {
        this.jobs--;
        this.onChange();
      });
    this.last = done.catch(() => {});
    return done.then(isWanted);
  }

  /** A stopped cell that the reader never touched was most likely only slow. */
  private retryNeeded(cells: LiveCell[]): void {
    for (const [i, cell] of cells.entries()) {
      if (!this.stuck.has(cell) || cell.isEdited || !isNeededBy(cell, cells.slice(i + 1))) continue;
      this.stuck.delete(cell);
      this.ran.delete(cell);
    }
  }

  private async catchUp(cells: LiveCell[], isWanted: () => boolean): Promise<void> {
    // Taken now, so that a cell which the reader goes on typing in does not run at every key.
    const edited = new Set(cells.filter((cell) => this.ran.get(cell) !== cell.source));
    const isDue = (cell: LiveCell): boolean =>
      (edited.has(cell) || !this.ran.has(cell)) && !cell.hasTag("skip-execution");
    // Giving up on an exercise ends the worker, and then the cells before it are due again.
    for (let cell; isWanted() && (cell = cells.find(isDue));) {
      edited.delete(cell);
      if (this.stuck.get(cell) === cell.source) await this.skip(cell);
      else await this.execute(cell, cell.isExercise && cell.isEdited);
    }
  }

  private async execute(cell: LiveCell, isTimed = false): Promise<void> {
    const reason = `it was still running after ${patienceSeconds} seconds, so the page went on without it`;
    const timer = isTimed && setTimeout(() => this.interrupt(reason), patienceSeconds * 1000);
    this.current = cell;
    this.stuck.delete(cell);
    cell.begin(++this.count);
    this.onChange();
    await this.send(cell, { source: cell.source, tags: cell.tags });
    if (timer) clearTimeout(timer);
    if (this.current === cell) this.finish(cell);
  }

  private skip(cell: LiveCell): Promise<void> {
    return this.send(cell, { source: "", tags: [] });
  }

  private async send(
    cell: LiveCell,
    request: Omit<RunRequest, "count">,
    add = (output: Output): void => cell.add(output),
  ): Promise<void> {
    // Later cells may rely on what the original imports, however broken the edit is.
    const importsOf = request.source === cell.original ? undefined : cell.original;
    this.ran.set(cell, cell.source);
    try {
      const client = (this.client ??= new WorkerClient());
      await client.run({ ...request, count: this.count, importsOf }, add);
      // It failed to start. The next cell tries again.
      if (client.isEnded && client === this.client) this.client = undefined;
    } catch (error) {
      add(notice("Error", `this browser could not start the cells: ${error}`));
    }
  }

  private interrupt(reason: string): void {
    const cell = this.current;
    this.endWorker();
    if (!cell) return;
    this.stuck.set(cell, cell.outputsOf);
    cell.add(notice("Interrupted", reason));
    this.finish(cell);
  }

  private finish(cell: LiveCell): void {
    this.current = undefined;
    cell.finish();
  }

  private endWorker(): void {
    this.client?.end();
    this.client = undefined;
    this.ran.clear();
  }
}
