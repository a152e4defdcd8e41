import { asTyped } from "../../cells/added-names.js";
import { hooks, type CellInfo, type Site } from "../../cells/hooks.js";
import type { Picture } from "../../document/picture.js";
import type { Activation } from "./activation.js";
import { cut, describe } from "./describe.js";
import { CELL, NONE, Pool, type Recording, type Step, type StepEvent } from "./recording.js";
import type { Scene, View } from "./scene.js";

/** The scenes to draw with, the most particular first, and the one whose check this is. */
export interface Setting {
  scenes: readonly Scene[];
  own?: Scene;
}

type Row<Table extends keyof Recording> = Recording[Table] extends (infer R)[] ? R : never;

const LONGEST_ARGUMENT = 40;
/** One line may hold several statements. An empty loop must still use up the steps. */
const MOST_MERGED = 3;

/** Turns moments of a run into the tables of a recording. */
export class Film {
  readonly steps: Step[] = [];
  readonly printed: string[] = [];
  readonly gaps: Recording["gaps"] = {};
  private readonly home = hooks.cell;
  private readonly cells = new Pool<CellInfo>();
  private readonly sites = new Set<Site>();
  private readonly functions = new Pool<Row<"functions">>();
  private readonly calls = new Pool<Row<"calls">>();
  private readonly frames = new Pool<Row<"frames">>();
  private readonly variables = new Pool<Row<"variables">>();
  private readonly pictures = new Pool<Row<"pictures">>();
  private readonly shapes = new Pool<Row<"shapes">>();
  private readonly callIndexes = new Map<Activation, number>();
  private readonly firstCalls = new Map<string, number>();
  private readonly painters: ReturnType<Scene["start"]>[];
  /** The texts of this step's objects, which many frames may share. */
  private readonly texts = new Map<unknown, string>();
  private merged = 0;

  constructor(
    private readonly setting: Setting,
    input: unknown,
  ) {
    const { scenes, own } = setting;
    this.painters = own ? [own.start(input as never)] : scenes.map((scene) => scene.start());
  }

  describe(value: unknown): string {
    return describe(value, this.setting.scenes);
  }

  /** Says whether it made a new step. A line on which nothing has changed yet does not. */
  take(event: StepEvent, top: Activation, text?: string, fault?: View["fault"]): boolean {
    this.texts.clear();
    top.updateCallers();
    const variables: View["variables"] = [];
    let frame: number = NONE;
    for (const call of top.stack()) {
      const visible = call.visible();
      const shown = visible.map(([name, value, ...rest]) =>
        this.variables.add([name, this.textOf(value), ...rest]),
      );
      frame = this.frames.add([this.callIndex(call), call.line, frame, ...shown]);
      variables.unshift(...(visible as View["variables"]));
    }
    const step: Step = [event, frame, this.printed.length, this.paint({ variables, fault })];
    const last = this.steps.at(-1);
    const isSame = event === "line" && last && `${step}` === `${last.with(0, isLine(last[0]))}`;
    if (isSame && !fault && this.merged++ < MOST_MERGED) return false;
    this.merged = 0;
    this.steps.push(step);
    if (text !== undefined) step[4] = text;
    return true;
  }

  developed(title: string): Recording {
    const { steps, printed, gaps } = this;
    return {
      version: 1,
      title,
      sources: this.cells.rows.map((cell) => this.sourceOf(cell)),
      functions: this.functions.rows,
      calls: this.calls.rows,
      frames: this.frames.rows,
      variables: this.variables.rows,
      pictures: this.pictures.rows,
      shapes: this.shapes.rows,
      printed,
      steps,
      gaps,
    };
  }

  /** Of another cell, only the functions that ran. The rest may be a teacher's or a solution. */
  private sourceOf(cell: CellInfo): string {
    if (cell === this.home) return cell.source;
    const spans = [...this.sites].flatMap((site) => (site.cell === cell ? site.node.loc! : []));
    const ran = (line: number): boolean =>
      spans.some(({ start, end }) => start.line <= line && line <= end.line);
    const lines = cell.source.split("\n").map((text, i) => (ran(i + 1) ? text : ""));
    return lines.join("\n").trimEnd();
  }

  private textOf(value: unknown): string {
    if (!this.texts.has(value)) this.texts.set(value, this.describe(value));
    return this.texts.get(value)!;
  }

  private callIndex(call: Activation): number {
    const known = this.callIndexes.get(call);
    if (known !== undefined) return known;
    const { site, parameters, caller } = call;
    const name = site.node.type === "Program" ? CELL : asTyped(site.name) || "(function)";
    this.sites.add(site);
    const fn = this.functions.add([name, this.cells.add(site.cell, site.cell), site.line], site);
    const { this: self, ...given } = parameters;
    const args = Object.values(given).map((value) => this.textOf(value));
    const shown = args.map((text) => cut(text, LONGEST_ARGUMENT)).join(", ");
    const key = `${fn} ${args} ${this.textOf(self)}`;
    const sameAs = this.firstCalls.get(key) ?? NONE;
    const index = this.calls.add([fn, shown, caller ? this.callIndex(caller) : NONE, sameAs], call);
    if (sameAs === NONE) this.firstCalls.set(key, index);
    this.callIndexes.set(call, index);
    return index;
  }

  /** The last picture stays while no scene has another. */
  private paint(view: View): number {
    let picture: Picture | undefined;
    for (const painter of this.painters) picture ??= painter(view);
    if (!picture) return this.steps.at(-1)?.[3] ?? NONE;
    const { width, height, description, caption } = picture;
    const shapes = picture.shapes.map((shape) => this.shapes.add(shape));
    return this.pictures.add({ width, height, description, caption, shapes });
  }
}

/** A function's first statement may share the line on which it was called into. */
function isLine(event: StepEvent): StepEvent {
  return event === "call" ? "line" : event;
}
