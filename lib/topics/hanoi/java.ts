// On paper the methods have no return type, the given ones are left out, and two share a name.
import type { Insertion, JavaClass, JavaMethod, JavaPart, JavaQuestion } from "../java.js";
import { exercises } from "./exercises.js";

const TOWERS = ["int from", "int to", "int spare"];
const THREE = "moveThreeDiscs";

/** The handout's functions, each with the numbers of arguments that it may be given. */
const functions = [
  { name: "moveSingleDisc", discs: 1, arities: [3, 2] },
  { name: "moveTwoDiscs", discs: 2, arities: [3, 0] },
  { name: THREE, discs: 3, arities: [3] },
  { name: "moveFourDiscs", discs: 4, arities: [3] },
  { name: "solveHanoi", discs: 0, arities: [4] },
];

export const java: JavaQuestion = {
  className: "Hanoi",
  signatures: Object.fromEntries(
    functions.slice(2).map(({ name, arities }) => [name, signature(name, arities[0])]),
  ),
  ids: ["hanoi-1A", "hanoi-1B", "hanoi-1C", "hanoi-3A"],
  isOnPaper: true,
  read(theirs, all) {
    const insertions = [...missingTypes(theirs), ...missingFunctions(theirs, all)];
    const threes = threeDiscParts(theirs).map(([id, method], i, [[, first]]) => {
      // The later one in the file keeps its name only if the earlier has another.
      const suffix = i > 0 && method.name === first.name ? id.slice(-2) : "";
      insertions.push([method.nameAt + method.name.length, suffix]);
      return { id, method: method.name + suffix };
    });
    const answers = [
      ...threes,
      { id: "hanoi-1C", method: "moveFourDiscs" },
      { id: "hanoi-3A", method: "solveHanoi" },
    ].filter(
      ({ method }, i) => i < threes.length || theirs.methods.some(({ name }) => name === method),
    );
    const known = [...functions, ...threes.map(({ method }) => ({ ...functions[2], as: method }))];
    const parts = answers.map(({ id, method }): JavaPart => {
      // Each part is marked alone, as on paper: whatever else it calls is taken to be right.
      const given = known
        .map((one) => ({ as: one.name, ...one }))
        .filter(({ as }) => as !== method)
        .flatMap(({ as, name, discs, arities }) =>
          arities.map((n) => [`${as}/${n}`, { name, discs }]),
        );
      const settings = { method, takesDiscs: id === "hanoi-3A", given: Object.fromEntries(given) };
      return { id, exercise: exercises[id], method, settings };
    });
    return { parts, insertions };
  },
};

/** A name that ends in A or B says which part it is. Otherwise 1B is the later, or the one that uses moveTwoDiscs. */
function threeDiscParts({ methods }: JavaClass): [id: string, method: JavaMethod][] {
  const named = methods.filter(({ name }) => name.startsWith(THREE));
  const isHelper = ({ name, arity }: JavaMethod): boolean =>
    (arity !== 3 && named.some((other) => other.arity === 3)) ||
    (!/^.{14}(_?1?[AB])?$/i.test(name) && named.some(({ calls }) => calls.includes(name)));
  const isBrief = ({ name, calls }: JavaMethod): number =>
    +(/[\d_][ab]$|[AB]$/.test(name) ? /b$/i.test(name) : calls.includes("moveTwoDiscs"));
  const [first, ...rest] = named
    .filter((one) => !isHelper(one))
    .sort((a, b) => isBrief(a) - isBrief(b));
  if (rest.length === 0) return first ? [[isBrief(first) ? "hanoi-1B" : "hanoi-1A", first]] : [];
  return [
    ["hanoi-1A", first],
    ["hanoi-1B", rest.at(-1)!],
  ];
}

function missingTypes({ name, methods }: JavaClass): Insertion[] {
  const untyped = methods.filter((method) => !method.returns && method.name !== name);
  return untyped.map(({ nameAt }) => [nameAt, "void "]);
}

/** The driver does their work, so they need no bodies. */
function missingFunctions(theirs: JavaClass, all: JavaClass[]): Insertion[] {
  const declared = all.flatMap(({ methods }) => methods.map((one) => `${one.name}/${one.arity}`));
  const outermost = all.find(({ path }) => path === theirs.path.split("$")[0]) ?? theirs;
  return functions.flatMap(({ name, arities }) =>
    arities
      .filter((arity) => !declared.includes(`${name}/${arity}`))
      .map((arity): Insertion => [outermost.end - 1, `static ${signature(name, arity)} {}`]),
  );
}

function signature(name: string, arity: number): string {
  return `void ${name}(${[...TOWERS, "int numDiscs"].slice(0, arity).join(", ")})`;
}
