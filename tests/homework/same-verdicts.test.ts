// The verdicts that tests/exercises holds a kernel to, reached in the sandbox.
import { beforeAll, expect, it } from "vitest";
import { topics } from "../../lib/course/topics.js";
import { faultyAttempts } from "../exercises/attempts.js";
import { disguisedAttempts } from "../exercises/disguised.js";
import { givenAttempts } from "../exercises/given.js";
import { importsCell, rightAttempts } from "../exercises/right/index.js";
import { temporaryFolder } from "../support/workbook.js";
import { code, isThorough, mark, notebookOf, save } from "./support.js";

const everyAttempt = [
  ...rightAttempts.map(({ style, code }) => ({ note: style, code, isCorrect: true })),
  ...disguisedAttempts.map(({ fault, ...rest }) => ({ note: fault, ...rest })),
  ...givenAttempts,
  ...faultyAttempts.map(([id, mistake, note, code]) => ({
    ...{ note, mistake },
    code: `${code}\ncheck("${id}", f);`,
  })),
].map((attempt, i) => {
  const [, id] = /\bcheck\(\s*"(.+?)"/.exec(attempt.code);
  return { ...attempt, id, file: `${i}.ipynb` };
});

// The sample has a right and a wrong attempt at each topic, but for those that search at length.
const sample = [
  "warm-up",
  "hanoi-3A",
  "stack-possible",
  "queue-class",
  "radix-passes",
  "minsteps-dp",
];
const attempts = isThorough
  ? everyAttempt
  : sample.flatMap((id) =>
      [true, false].map((isRight) =>
        everyAttempt.find((one) => one.id === id && !!one.isCorrect === isRight),
      ),
    );

let rows;
beforeAll(
  async () => {
    const exercises = Object.assign({ "warm-up": {} }, ...topics.map((topic) => topic.exercises));
    const copyWith = (attempt) =>
      notebookOf([
        code("imports", importsCell),
        ...Object.keys(exercises).map((id) => {
          const stub = exercises[id].takes === "text" ? '""' : "() => library.todo()";
          return code(
            id,
            attempt?.id === id ? attempt.code : `check("${id}", ${stub});`,
            "exercise",
          );
        }),
      ]);
    const folder = temporaryFolder();
    save(folder, { "master.ipynb": copyWith() });
    for (const attempt of attempts) save(folder, { [`in/${attempt.file}`]: copyWith(attempt) });
    rows = await mark(folder, "master.ipynb", "in");
  },
  isThorough ? 3_600_000 : undefined,
);

it.each(attempts)("$id: $note", ({ id, file, isCorrect, mistake }) => {
  const result = rows.find((row) => row.file === file).results.find((one) => one.id === id);
  expect(result, result.message).toMatchObject({
    verdict: isCorrect ? "correct" : "wrong",
    ...(mistake && { mistake }),
  });
});
