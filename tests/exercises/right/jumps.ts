// Right lists of the knight's jumps. The verdicts are model-labelled.
const styles = {
  "written out by rows": `const jumps = () => [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];`,
  "two arrays of offsets": `function jumps() {
  const dx = [2, 1, -1, -2, -2, -1, 1, 2], dy = [1, 2, 2, 1, -1, -2, -2, -1];
  return dx.map((x, i) => [x, dy[i]]);
}`,
  "every offset, filtered and printed": `function jumps() {
  const found: number[][] = [];
  for (let x = -2; x <= 2; x++) for (let y = -2; y <= 2; y++) if (x * x + y * y === 5) found.push([x, y]);
  console.log(found);
  return found;
}`,
  "each sign in turn": `const jumps = () => [1, -1].flatMap((a) => [2, -2].flatMap((b) => [[a, b], [b, a]]));`,
  "quarter turns, by recursion": `function turns([x, y]: number[], left = 4): number[][] {
  return left === 0 ? [] : [[x, y], ...turns([y, -x], left - 1)];
}
const jumps = () => Object.freeze([...turns([2, 1]), ...turns([1, 2])]);`,
};

export const jumpsAttempts = Object.entries(styles).map(([style, code]) => ({
  id: "knight-jumps",
  style,
  code: `${code}\ncheck("knight-jumps", jumps);`,
}));
