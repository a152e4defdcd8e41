import { Ajv, type ErrorObject } from "ajv";
import schema from "../../data/question-set.schema.json" with { type: "json" };
import { listed, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import type { Given } from "../input/given.js";
import { parseJson } from "../notebook/parse-json.js";

export interface QuestionSet {
  version: 1;
  title?: string;
  questions: SetQuestion[];
}

export interface SetQuestion {
  topic: string;
  label?: string | number;
  prompt?: string;
  input?: Given;
  choices?: Given[];
  part?: string;
  options?: Record<string, Given | boolean>;
}

const isQuestionSet = new Ajv({ allowUnionTypes: true, verbose: true }).compile<QuestionSet>(
  schema,
);

export function readQuestionSet(text: string): QuestionSet {
  if (text.trim() === "") throw new InputError("it is empty.");
  const set = parseJson(text);
  const version = (set as { version?: unknown } | null)?.version;
  if (typeof version === "number" && version > schema.properties.version.const) {
    throw new InputError(
      `it is a version ${version} question set. Update the workbook to read it.`,
    );
  }
  if (!isQuestionSet(set)) throw new InputError(describe(isQuestionSet.errors![0]));
  return { ...set, questions: set.questions.map(withInput) };
}

/** `stack --run OPS` reads as a flag with a value, so a set may give its input that way too. */
function withInput(question: SetQuestion): SetQuestion {
  const { run } = question.options ?? {};
  if (run === undefined || typeof run === "boolean" || question.input !== undefined)
    return question;
  return { ...question, input: run, options: { ...question.options, run: true } };
}

function describe({ instancePath, keyword, params, message, parentSchema }: ErrorObject): string {
  const [top, index, field] = instancePath.split("/").slice(1);
  const question = index === undefined ? undefined : `question ${Number(index) + 1}`;
  const place = question
    ? (field ? `${quoted(field)} in ` : "") + question
    : top
      ? quoted(top)
      : "the question set";
  if (keyword === "required") return `${place} has no ${quoted(params.missingProperty)}.`;
  if (keyword === "const") return `${place} must be the number ${params.allowedValue}.`;
  if (keyword === "type") return `${place} must be a JSON ${listed([params.type].flat(), "or")}.`;
  if (keyword !== "additionalProperties") return `${place} ${message?.replace("NOT", "not")}.`;
  const known = Object.keys(parentSchema!.properties).filter((name) => name !== "$schema");
  return `${place} has an unknown field, ${quoted(params.additionalProperty)}. The fields are ${listed(known)}.`;
}
