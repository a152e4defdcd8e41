// Many learners come from Java, and the errors that its habits cause don't say what to type.

const TYPE = "(?:int|long|double|float|boolean|char|String|[A-Z]\\w*(?:<[\\w<>, ]*>)?)(?:\\[\\])*";

const habits: [RegExp, string][] = [
  [
    new RegExp(`^\\s*(?:(?:public|private|static) +)*(?:void|${TYPE}) +\\w+ *\\(`),
    "Types come after names here: function twice(n: number): number { … }.",
  ],
  [
    new RegExp(`\\bfor *\\( *${TYPE} +\\w+ *:`),
    "To loop over a list, write: for (const x of list).",
  ],
  [
    new RegExp(`(?:^|[;{(]) *${TYPE} +\\w+ *[=;,]`),
    "Declare a variable with let, not with its type: let count = 0.",
  ],
  [/^(?:int|long|double|boolean)$/, "For an array of zeros, write: new Array(n).fill(0)."],
  [/^Integer$/, "Infinity can stand in for Integer.MAX_VALUE."],
  [/^System$/, "To print, use console.log."],
  [/^(?:ArrayList|LinkedList|Arrays)$/, "Use an array, [], which has push, pop and length."],
];

/** What to write instead, if a line that would not parse, or an unknown name, is Java. */
export function insteadOfJava(lineOrName: string): string | undefined {
  const text = lineOrName.slice(0, 300).replace(/\t/g, " ");
  return habits.find(([pattern]) => pattern.test(text))?.[1];
}

/** The file that a handout asks for, by a name that only its answer has. */
const handedIn: [RegExp, string][] = [
  [/\b(?:MinSteps|recSolution|dpSolution|getMoves)\b/, "MinSteps"],
  [/\b(?:solveHanoi|move\w+Discs?)/, "Hanoi"],
  [/\b(?:KnightTour|KnightBoard)\b/, "KnightTour"],
  [/\bMyQueue\b|\bint +peek *\(/, "MyQueue"],
];

const onlyInJava = [
  /^(?:import +(?:static +)?javax?\.|package +[\w.]+;|public +(?:final +)?class )/,
  new RegExp(`^(?:(?:public|private|protected|static|final) +)*(?:void|${TYPE}) +\\w+ *\\(`),
  /^\w+ *\( *int +\w/,
];
const onlyInTypeScript = /^(?:function|const|let)\b/;

/** One sentence to replace the syntax errors, if a cell that would not parse is Java throughout. */
export function pastedJava(source: string): string | undefined {
  const lines = source.split("\n").map((line) => line.trim().slice(0, 300).replace(/\t/g, " "));
  const isJava = lines.some((line) => onlyInJava.some((pattern) => pattern.test(line)));
  if (!isJava || lines.some((line) => onlyInTypeScript.test(line))) return undefined;
  const file = handedIn.find(([pattern]) => pattern.test(source))?.[1];
  const check = file ? `, or save it in a file and check that with checkJava("${file}.java")` : "";
  return `This is Java, and a cell takes TypeScript, so translate it (types come after names, as in n: number)${check}.`;
}
