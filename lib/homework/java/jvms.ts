import { Failure } from "../../errors.js";
import { Jvm } from "../../java/jvm.js";

/** Keeps JVMs warm from one student to the next, as starting the compiler costs more than a check. */
export class Jvms {
  private readonly idle: Jvm[] = [];
  private readonly all = new Set<Jvm>();

  /** `seconds` is the limit, or 0 for none. */
  constructor(private readonly seconds: number) {}

  /**
   * Lends a JVM. If the work goes badly, the JVM is not used again, and as an earlier student's run
   * may be to blame, the work is done once more in a new one.
   */
  async use<T>(
    work: (jvm: Jvm) => Promise<T>,
    wentBadly: (result: T) => unknown = () => false,
  ): Promise<T> {
    for (let warm = this.idle.pop(); ; warm = undefined) {
      const jvm = warm ?? new Jvm();
      this.all.add(jvm);
      let isLate = false;
      const stop = (): void => void ((isLate = true), this.retire(jvm));
      const timer =
        this.seconds > 0 ? setTimeout(stop, Math.min(1000 * this.seconds, 2 ** 31 - 1)) : undefined;
      try {
        const result = await work(jvm);
        if (isLate) throw new Failure("Java was stopped.");
        if (!wentBadly(result)) return (this.idle.push(jvm), result);
        await this.retire(jvm);
        if (!warm) return result;
      } catch (error) {
        await this.retire(jvm);
        if (isLate) throw new Failure(`It was stopped after ${this.seconds} seconds.`);
        if (!warm || !(error instanceof Failure)) throw error;
      } finally {
        clearTimeout(timer);
      }
    }
  }

  async close(): Promise<void> {
    await Promise.all([...this.all].map((jvm) => this.retire(jvm)));
  }

  private retire(jvm: Jvm): Promise<void> {
    this.all.delete(jvm);
    return jvm.close();
  }
}
