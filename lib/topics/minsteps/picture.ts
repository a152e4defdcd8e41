import { label, segment, tile, type Picture, type Shape } from "../../document/picture.js";
import { insist } from "../../errors.js";
import { requireWhole } from "../../input/whole-number.js";
import { successors } from "./big-piles.js";

/** The piles along a route, as heaps of tokens. */
export function drawPiles(route: readonly number[]): Picture {
  insist(Array.isArray(route), "draw.piles needs a list of pile sizes.");
  for (const pile of route) requireWhole("A pile to draw", pile, 1, 100);
  const [token, across, pitch] = [13, 3, 105];
  const floor = 8 + token * Math.ceil(Math.max(...route) / across);
  const shapes = route.flatMap((pile, i): Shape[] => {
    const left = 10 + i * pitch;
    const tokens = Array.from({ length: pile }, (_, t): Shape => {
      const indent = (Math.max(0, across - pile) * token) / 2;
      const [x, y] = [
        left + indent + (t % across) * token,
        floor - token * (1 + Math.floor(t / across)),
      ];
      return { shape: "box", at: [x, y], size: [11, 11], radius: 6, fill: "blue" };
    });
    const move = i > 0 ? [label([left - 34, floor - 8], `${moveSign(route[i - 1], pile)} →`)] : [];
    return [...tokens, ...move, label([left + 19, floor + 14], String(pile), { bold: true })];
  });
  const description = `Piles of tokens: ${route.join(", then ")}.`;
  return {
    kind: "picture",
    width: route.length * pitch - 45,
    height: floor + 28,
    shapes,
    description,
  };
}

/** Every call that the plain recursion makes for n, with the repeats marked. */
export function drawCallTree(n: number): Picture {
  requireWhole("For a call tree, the pile size", n, 1, 16);
  const [side, column, level] = [28, 38, 42];
  const seen = new Set<number>();
  const [edges, nodes]: Shape[][] = [[], []];
  let [leaves, calls] = [0, 0];
  const place = (pile: number, depth: number): number => {
    const repeated = seen.has(pile);
    seen.add(pile);
    calls++;
    const next = successors(BigInt(pile)).map(Number);
    const below = next.sort((a, b) => b - a).map((child) => place(child, depth + 1));
    const x = below.length ? (below[0] + below[below.length - 1]) / 2 : 20 + column * leaves++;
    const y = 6 + depth * level;
    edges.push(...below.map((to) => segment([x, y + 24], [to, y + level], { thickness: 1 })));
    nodes.push(
      ...tile(
        [x - side / 2, y],
        [side, 24],
        `${pile}${repeated ? "*" : ""}`,
        repeated ? "active" : "plain",
      ),
    );
    return x;
  };
  place(n, 0);
  const caption = `${calls} calls for ${n} different piles. A star marks a pile that was already solved.`;
  return {
    kind: "picture",
    width: leaves * column + 2,
    height: n * level - 6,
    shapes: [...edges, ...nodes],
    description: `The call tree for a pile of ${n}: ${caption}`,
    caption,
  };
}

/** The array of steps(k), with a route through it. Entry 0 is not drawn. */
export function drawStepsTable(steps: ArrayLike<number>, route: readonly number[]): Picture {
  insist(
    typeof steps === "object" && steps && Array.isArray(route),
    "draw.stepsTable needs the array, and a list of the piles on a route.",
  );
  const n = steps.length - 1;
  requireWhole("For a picture of the array, the pile size", n, 1, 300);
  const [across, cell, left] = [15, 29, 58];
  // Arcs would cross the entries if the array wrapped onto more lines.
  const withArcs = n <= across;
  const top = withArcs ? 62 : 4;
  const centre = (k: number): number => left + ((k - 1) % across) * cell + cell / 2 - 1;
  const shapes: Shape[] = [];
  for (let k = 1; k <= n; k++) {
    const y = top + Math.floor((k - 1) / across) * 56;
    if (k % across === 1) {
      shapes.push(label([28, y + 13], "steps(k)"), label([28, y + 37], "k", { colour: "grey" }));
    }
    const onRoute = route.includes(k);
    shapes.push(
      ...tile([centre(k) - 13.5, y], [27, 26], String(steps[k]), onRoute ? "active" : "quiet"),
    );
    shapes.push(
      label([centre(k), y + 37], String(k), {
        colour: onRoute ? "ink" : "grey",
        size: 12,
        bold: onRoute,
      }),
    );
  }
  for (let i = 1; withArcs && i < route.length; i++) {
    const [from, to] = [centre(route[i - 1]), centre(route[i])];
    const [middle, rise] = [(from + to) / 2, 14 + Math.abs(from - to) / 10];
    shapes.push(
      segment([from, top], [to, top], { via: [middle, top - 2 * rise], colour: "amber" }),
    );
    shapes.push(label([middle, top - rise - 9], moveSign(route[i - 1], route[i])));
  }
  return {
    kind: "picture",
    width: left + Math.min(n, across) * cell + 4,
    height: top + Math.ceil(n / across) * 56 - 6,
    shapes,
    description: `The array of steps(k) for k up to ${n}, with the route ${route.join(", ")} marked.`,
  };
}

function moveSign(from: number, to: number): string {
  return from === 2 * to ? "÷2" : from === 3 * to ? "÷3" : `−${from - to}`;
}

export const pictures = { piles: drawPiles, callTree: drawCallTree, stepsTable: drawStepsTable };
