// Numbers that need not be whole, as people write them: 1/3, 0.33 or 0.3333.
const PLACES = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

export function fractionFor(word: string): number | undefined {
  const [, top, bottom] = /^(-?\d{1,15})\/([1-9]\d{0,14})$/.exec(word) ?? [];
  return top ? Number(top) / Number(bottom) : undefined;
}

/** Is `theirs` the right number, rounded or cut to two decimal places or more? */
export function isNear(theirs: number, right: number): boolean {
  const isCut = (scale: number): boolean =>
    [Math.round, Math.trunc].some(
      (cut) => (Math.sign(right) * cut(Math.abs(right) * scale)) / scale === theirs,
    );
  return Math.abs(theirs - right) < 1e-12 || PLACES.some((places) => isCut(10 ** places));
}

export function realText(value: number): string {
  return String(Number(value.toFixed(Math.abs(value) < 0.01 ? 6 : 4)));
}
