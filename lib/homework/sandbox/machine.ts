// QuickJS in WebAssembly. It is given no function of ours, so only text goes in and comes out.
import variant from "@jitl/quickjs-wasmfile-release-sync";
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
} from "quickjs-emscripten-core";
import type { Guest } from "./guest.packed.js";
import { boot, imageOf, PAGE, putBack } from "./image.js";
import { Stopped } from "./time-limit.js";

export const MEMORY_MEGABYTES = 256;
/** Of the 5 MB that the build sets aside. It is about 20,000 calls, twice what Node allows. */
const STACK_BYTES = 4.75 * 2 ** 20;
const LONGEST_REPLY = 2 ** 25;
/**
 * QuickJS ticks once in 10,000 jumps and calls. Time is counted in those, so that a busy computer
 * changes no mark. An idle one makes about this many in a second.
 */
const TICKS_PER_SECOND = 6_000;

export class Machine {
  /** The guest's own global names. */
  readonly globals: Set<string>;
  /** True if a call was cut short from outside. Only a new machine can be trusted after that. */
  isBroken = false;
  private lacking?: Stopped["lacking"];
  private ticksLeft = Infinity;
  private readonly serve: QuickJSHandle;
  private readonly booted: Buffer;

  static async start(): Promise<Machine> {
    // QuickJS's own limit on memory does not hold, so it gets a memory that cannot grow.
    const pages = (MEMORY_MEGABYTES * 2 ** 20) / PAGE;
    const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
    const engine = await newQuickJSWASMModuleFromVariant(
      newVariant(variant as never, { wasmMemory }),
    );
    return new Machine(engine.newContext(), wasmMemory);
  }

  private constructor(
    private readonly context: QuickJSContext,
    private readonly memory: WebAssembly.Memory,
  ) {
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => {
      if (--this.ticksLeft < 0) this.lacking = "time";
      return this.lacking === "time";
    });
    memory.grow = () => {
      this.lacking ??= "memory";
      throw new RangeError("The sandbox's memory is full.");
    };
    const evaluate = (code: string): QuickJSHandle =>
      context.unwrapResult(context.evalCode(code, "guest", { type: "global" }));
    const addresses = [context["ctx"].value, context["rt"].value];
    const used = boot(Buffer.from(memory.buffer), addresses, (script) =>
      evaluate(script).dispose(),
    );
    this.serve = evaluate("[serve, delete globalThis.serve][0]");
    this.globals = new Set(context.dump(evaluate("Object.getOwnPropertyNames(globalThis)")));
    this.booted = imageOf(used);
  }

  /** Puts back every byte as it was before any cell ran, which is far quicker than a new start. */
  reset(): void {
    putBack(this.booted, Buffer.from(this.memory.buffer));
  }

  /** Throws `Stopped` if the guest ran out of time or memory. The reply may be anything. */
  call<Method extends keyof Guest>(
    seconds: number,
    method: Method,
    ...args: Parameters<Guest[Method]>
  ): unknown {
    if (this.isBroken) throw new Stopped("memory");
    [this.isBroken, this.lacking, this.ticksLeft] = [true, undefined, TICKS_PER_SECOND * seconds];
    let reply: string | undefined;
    try {
      reply = this.exchange(JSON.stringify({ method, args }));
    } catch {
      // The engine itself failed, as it may when its memory is full.
      throw new Stopped(this.lacking ?? "memory");
    }
    this.isBroken = false;
    if (this.lacking) throw new Stopped(this.lacking);
    return JSON.parse(reply ?? "[]")[0] ?? undefined;
  }

  private exchange(request: string): string | undefined {
    const { context } = this;
    const text = context.newString(request);
    const result = context.callFunction(this.serve, context.undefined, text);
    text.dispose();
    let reply: string | undefined;
    if (!result.error && context.typeof(result.value) === "string") {
      const length = context.getProp(result.value, "length").consume((n) => context.getNumber(n));
      if (length > LONGEST_REPLY) this.lacking ??= "memory";
      else reply = context.getString(result.value);
    }
    result.dispose();
    while (!this.lacking && context.runtime.hasPendingJob()) {
      context.runtime.executePendingJobs(1).dispose();
    }
    return reply;
  }
}
