/** Lets tasks run side by side, except those that must run alone. Turns are given in order. */
export class Turns {
  #running = 0;
  #isAlone = false;
  #waiting: { alone: boolean; start: () => void }[] = [];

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
    while (this.#waiting.length > 0) {
      const { alone, start } = this.#waiting[0];
      if (this.#running > 0 && (alone || this.#isAlone)) return;
      this.#waiting.shift();
      this.#running++;
      this.#isAlone = alone;
      start();
    }
  }
}
