export interface Random {
  /** A whole number from `least` to `most`, both included. */
  integer(least: number, most: number): number;
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/**
 * Random numbers that are the same for the same seed, on any machine and in any release: teachers
 * share a seed in place of a question sheet. It is a counter passed through a 32-bit hash.
 */
export function seededRandom(seed: number | string): Random {
  let counter = 0;
  for (const character of String(seed)) counter = scramble(counter + character.codePointAt(0)!);

  const integer = (least: number, most: number): number => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return least + Math.floor((scramble(counter) / 2 ** 32) * (most - least + 1));
  };
  return {
    integer,
    pick: (items) => items[integer(0, items.length - 1)],
    shuffled(items) {
      const result = [...items];
      for (let last = result.length - 1; last > 0; last--) {
        const other = integer(0, last);
        [result[last], result[other]] = [result[other], result[last]];
      }
      return result;
    },
  };
}

/** The constants are those of MurmurHash3's finishing step. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return (value ^ (value >>> 16)) >>> 0;
}
