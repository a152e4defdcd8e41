// A teacher's check and helpers run after the student's cells, so that editing them earns nothing.
import type { AnyNode } from "acorn";
import type { ExerciseData } from "../../course/defined/exercise.js";
import type { Question } from "../questions.js";
import { syntaxOf } from "../syntax.js";
import { neededFor, type Part } from "./needs.js";
import type { Setting } from "./setting.js";
import type { WorkCell } from "./work.js";

export interface FromMaster {
  parts: Part[];
  /** Their own version of some given code is replaced, so their page may have said otherwise. */
  overrules: boolean;
}

export function fromMaster(
  question: Question,
  theirs: (Part & Partial<WorkCell>)[],
  setting: Setting,
): FromMaster {
  const { data } = question.asked!.exercise as { data?: ExerciseData };
  if (!data) return { parts: [], overrules: false };
  const asked = syntaxOf(question.cell.source);
  const given = setting.work.given.filter(
    ({ syntax }) => !syntax.declares.some((name) => asked.declares.includes(name)),
  );
  const own = theirs.filter(({ role }) => role === "theirs");
  const roots: Part[] = given.filter(({ origin }) => {
    const defined = (origin && setting.master.deeds.get(origin)?.defined) ?? [];
    if (defined.length > 0) return data.hasCall && defined.some((one) => one.data.id === data.id);
    return origin && own.some((cell) => cell.origin === origin);
  });
  const check = adaptedCheck(question);
  if (check) roots.push({ syntax: syntaxOf(check) });
  const all = check ? [...given, roots.at(-1)!] : given;
  const parts = [...new Set(roots.flatMap((root) => neededFor(root, all)))];
  const replaced = parts.flatMap(({ syntax }) => syntax.declares);
  const overrules =
    own.some(({ syntax }) => syntax.declares.some((name) => replaced.includes(name))) ||
    (!!check && !own.some(({ syntax }) => syntax.parsed?.code.includes(check)));
  return { parts, overrules };
}

/** The master's `check`, if it does more than name the function to mark. */
function adaptedCheck({ id, cell }: Question): string | undefined {
  const { code = "", tree } = syntaxOf(cell.source).parsed ?? {};
  const statement = tree?.body.find((node) => {
    const call = node.type === "ExpressionStatement" && node.expression;
    if (!call || call.type !== "CallExpression") return false;
    const [first, second] = call.arguments as (AnyNode | undefined)[];
    const isCheck = first?.type === "Literal" && first.value === id && !!second;
    // A stub that is written inside the check is the student's to fill in.
    return (
      isCheck && second.type !== "Identifier" && !code.slice(node.start, node.end).includes("todo(")
    );
  });
  return statement && syntaxOf(cell.source).declares.length > 0
    ? code.slice(statement.start, statement.end)
    : undefined;
}
