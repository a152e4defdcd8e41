import { inputsAfter } from "../marking/judge.js";
import { USUAL_WORK, type Outcome, type Run, type Trial } from "../marking/run.js";
import type { Jvm } from "./jvm.js";
import type { Ran, RunRequest } from "./protocol.js";
import { placeIn, type Source } from "./sources.js";

const MOST_LINES = 12;
const MOST_AHEAD = 100;
const USUAL_SECONDS = 20;

/** Their class lacks something that the driver needs. */
export class Missing extends Error {
  constructor(readonly member: string) {
    super(member);
  }
}

const ended: Ran = {
  ...{ work: 0, depth: 0, recursiveCalls: 0, counts: {}, events: [], printed: "" },
  outcome: { kind: "exit" },
};

/** Runs one compiled class of theirs, for any judge. */
export class JavaRunner {
  /** Parts ask for many of the same runs. */
  private readonly known = new Map<string, Run>();
  private hasEndedJvm = false;
  hasPrinted = false;
  /** How a run ended, if that may be the machine's doing, or may have harmed the JVM. */
  trouble?: "slow" | "spoilt";

  constructor(
    private readonly jvm: Jvm,
    private readonly sources: Source[],
    private readonly target: Pick<RunRequest, "driver" | "className">,
    private readonly options: { isAlwaysFresh?: boolean; seconds?: number },
  ) {}

  /** Static fields start afresh for each judge, and as a rule last through its runs. */
  async serve<End>(judging: Generator<Trial, End, Run>, settings?: object): Promise<End> {
    let isFresh = true;
    let next = judging.next();
    while (!next.done) {
      const trial = next.value;
      const keyOf = (input: unknown): string => JSON.stringify([settings, { ...trial, input }]);
      let run = this.known.get(keyOf(trial.input));
      if (!run) {
        const also = this.options.isAlwaysFresh ? [] : inputsAfter(trial, MOST_AHEAD);
        const runs = await this.run(trial, settings, isFresh, also);
        for (const [i, one] of runs.entries()) {
          if (one.events.length === 0) this.known.set(keyOf(i ? also[i - 1] : trial.input), one);
        }
        [run] = runs;
        isFresh = !!this.options.isAlwaysFresh;
      }
      next = judging.next(run);
    }
    return next.value;
  }

  /** The trial's run, and those of the first few of `also`. */
  async run(
    asked: Trial,
    settings: object | undefined,
    isFresh: boolean,
    also: unknown[] = [],
  ): Promise<Run[]> {
    const trial = {
      ...asked,
      work: asked.work ?? USUAL_WORK,
      seconds: this.options.seconds ?? asked.seconds ?? USUAL_SECONDS,
    };
    if (this.hasEndedJvm) also = [];
    const ran = await this.jvm.run({ ...this.target, trial, settings, isFresh, also });
    this.hasEndedJvm ||= !ran || !!ran.isLast;
    // Only one at a time can show which input ended it.
    if (this.hasEndedJvm && also.length > 0) return this.run(asked, settings, isFresh);
    const { more = [], ...first } = ran ?? ended;
    return [first, ...more].map((one) => this.runOf(one));
  }

  private runOf(ran: Ran): Run {
    if ("missing" in ran.outcome) throw new Missing(ran.outcome.missing);
    this.hasPrinted ||= ran.printed !== "" && ran.outcome.kind === "value";
    const { at, ...outcome } = ran.outcome;
    if (outcome.kind === "slow") this.trouble = "slow";
    const isUnlinked = "message" in outcome && outcome.message.startsWith("NoClassDefFoundError");
    if (isUnlinked || outcome.kind === "memory") this.trouble ??= "spoilt";
    if ("message" in outcome) outcome.message = visible(outcome.message.slice(0, 500));
    for (const event of ran.events) event.place = placeIn(this.sources, event.at as number);
    return {
      ...ran,
      language: "Java",
      isObserved: true,
      outcome: { ...outcome, place: placeIn(this.sources, at) } as Outcome,
      printed: ran.printed ? visible(ran.printed).trimEnd().split("\n").slice(0, MOST_LINES) : [],
    };
  }
}

/** What they print must not steer the terminal. */
function visible(text: string): string {
  return text.replace(/\r/g, "").replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}
