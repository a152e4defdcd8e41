/**
 * Lets up to `places` tasks run side by side. A task that must run alone waits until no other is
 * running, and holds none up meanwhile: one long task would otherwise leave every other core idle.
 */
export class Turns {
  #running = 0;
  #isAlone = false;
  #waiting: { alone: boolean; start: () => void }[] = [];

  constructor(private readonly places = Infinity) {}

  /** Waits for a turn, and returns the function that ends it. Calling that again does nothing. */
  async take({ alone = false } = {}): Promise<() => void> {
    await new Promise<void>((start) => {
      this.#waiting.push({ alone, start });
      this.#admit();
    });
    let hasEnded = false;
    return () => {
      if (hasEnded) return;
      hasEnded = true;
      this.#running--;
      this.#isAlone = false;
      this.#admit();
    };
  }

  async during<T>(task: () => Promise<T>, { alone = false } = {}): Promise<T> {
    const end = await this.take({ alone });
    try {
      return await task();
    } finally {
      end();
    }
  }

  #admit(): void {
    while (!this.#isAlone && this.#running < this.places) {
      const next = this.#waiting.findIndex(({ alone }) => !alone || this.#running === 0);
      if (next < 0) return;
      const [{ alone, start }] = this.#waiting.splice(next, 1);
      this.#running++;
      this.#isAlone = alone;
      start();
    }
  }
}
