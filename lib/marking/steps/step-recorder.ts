import { asTyped } from "../../cells/added-names.js";
import { hooks, type Frame, type Site, type Variables } from "../../cells/hooks.js";
import { probe } from "../probe.js";
import { Recorder, type Rules } from "../recorder.js";
import type { Outcome, Trial } from "../run.js";
import { swap } from "../runner.js";
import { Activation } from "./activation.js";
import { cut } from "./describe.js";
import { endingOf, faultStep, stepMaking } from "./ending.js";
import { Film, type Setting } from "./film.js";
import type { Recording, StepEvent } from "./recording.js";
import type { View } from "./scene.js";

/** From the start of a run. */
export const MOST_STEPS = 2_000;
export const DEEPEST = 100;
/** The work that is also recorded around a fault, however late that comes. */
const [BEFORE_FAULT, AFTER_FAULT] = [600, 40];
const MOST_PRINTED = 2_000;

export interface Plan extends Setting {
  /** The work of the event at which the run is known to go wrong, or else that of its end. */
  moment?: number;
  end?: number;
  /** A value that is known to be wrong. */
  culprit?: unknown;
  /** Is told of each step as it is taken. */
  onStep?(event: StepEvent, stack: Activation[], value: unknown): void;
}

/** Takes down a run as a check's recorder does, and its steps as well. */
export class StepRecorder extends Recorder {
  private readonly film: Film;
  private current?: Activation;
  private isFull = false;
  private isOver = false;
  private workAtLastStep = 0;
  /** The latest step that there was no room for, while it can still be taken. */
  private missed?: [StepEvent, Activation, unknown];
  private told?: View["fault"];
  private stepAtMoment?: number;

  constructor(
    trial: Trial,
    rules: Rules,
    private readonly plan: Plan,
  ) {
    super(trial, rules);
    this.film = new Film(plan, trial.input);
  }

  override enter(site: Site, parameters: Variables): Frame {
    const counted = super.enter(site, parameters);
    if (!this.current?.caller && isWayIn(site, parameters)) return counted;
    const call = new Activation(site, parameters, this.current);
    if (counted.known) {
      this.reach("recall", call, counted.known.value);
      return counted;
    }
    // The readers of outside variables come after this returns, so the step waits for them.
    let isBegun = site.node.type === "Program";
    const begin = (): void => {
      if (!isBegun) this.reach("call", call);
      isBegun = true;
    };
    this.current = call;
    return {
      wantsVariables: true,
      set outside(readers: Activation["outside"]) {
        call.outside = readers;
      },
      line: (line, variables) => {
        begin();
        counted.line(line, false);
        [this.current, call.line, call.variables] = [call, line, variables as Variables];
        this.reach("line", call);
      },
      exit: (value, variables) => {
        begin();
        counted.exit(value);
        if (variables) call.variables = variables;
        if (variables && site.node.type !== "Program") call.line = site.node.loc!.end.line;
        this.reach("return", call, value);
        this.current = call.caller;
      },
    };
  }

  override tell(type: string, details: Record<string, unknown> = {}): void {
    super.tell(type, details);
    this.told = { ...details, type };
    if (this.work !== this.plan.moment || !this.current) return;
    this.take("line", this.current, undefined, this.told);
    this.stepAtMoment = this.film.steps.length - 1;
  }

  override print(values: unknown[]): void {
    const { film } = this;
    if (!this.hasRoom() || film.printed.length >= MOST_PRINTED) return;
    const words = values.map((value) => (typeof value === "string" ? value : film.describe(value)));
    film.printed.push(cut(words.join(" "), 1_000));
  }

  override end(): void {
    super.end();
    this.isOver = true;
  }

  /** `complaint` is what a check said of the run, if it found fault. */
  recording(title: string, outcome: Outcome, complaint?: string): Recording {
    const isCut = this.missed !== undefined && outcome.kind !== "error";
    const thrown = outcome.kind === "todo" ? NOT_WRITTEN : "message" in outcome && outcome.message;
    const error = thrown ? asTyped(thrown) : undefined;
    if (error && this.current) this.take("error", this.current, error, this.told);
    else if (outcome.kind === "value" && this.missed) this.take(...this.missed);
    const recording = this.film.developed(title);
    const ending = endingOf(outcome, recording, isCut) ?? (this.current ? undefined : error);
    const message = complaint ?? error ?? (outcome.kind === "value" ? undefined : ending);
    if (!message || recording.steps.length === 0) return { ...recording, ending };
    const { culprit } = this.plan;
    const made =
      culprit === undefined ? undefined : stepMaking(this.film.describe(culprit), recording);
    const step = this.stepAtMoment ?? made ?? faultStep(outcome, recording);
    return { ...recording, ending, fault: { step, message } };
  }

  private reach(event: StepEvent, call: Activation, value?: unknown): void {
    if (this.isOver) return;
    this.told = undefined;
    this.isFull ||= this.film.steps.length >= MOST_STEPS || call.depth > DEEPEST;
    if (this.hasRoom()) this.take(event, call, value);
    else this.missed = [event, call, value];
  }

  private hasRoom(): boolean {
    const since = this.work - (this.plan.moment ?? this.plan.end ?? Infinity);
    return !this.isFull || (since > -BEFORE_FAULT && since <= AFTER_FAULT);
  }

  private take(event: StepEvent, call: Activation, value: unknown, fault?: View["fault"]): void {
    const { film } = this;
    // Looking at their values is no part of the run.
    const undo = [swap(hooks, { enter: undefined }), swap(probe, { now: undefined })];
    try {
      if (this.missed) film.gaps[film.steps.length] = this.work - this.workAtLastStep;
      const text = event === "error" ? String(value) : textOf(value, film);
      if (film.take(event, call, text, fault)) this.plan.onStep?.(event, call.stack(), value);
      [this.missed, this.workAtLastStep] = [undefined, this.work];
    } finally {
      for (const step of undo) step();
    }
  }
}

const NOT_WRITTEN = "This code is not written yet. Replace todo() with your own.";

function textOf(value: unknown, film: Film): string | undefined {
  return value === undefined ? undefined : film.describe(value);
}

/** `() => f(3)` only passes the run on to `f`. */
function isWayIn({ name, node }: Site, parameters: Variables): boolean {
  const isBare = !name && Object.keys(parameters).length === 0;
  return isBare && node.type === "ArrowFunctionExpression" && node.body.type === "CallExpression";
}
