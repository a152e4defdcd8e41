import { standingOf, verdictLabels } from "../../page/hand-in.js";
import type { Answer, ClassData, Person } from "../review/data.js";
import { messageOf, type Marks } from "./marks-files.js";
import { idOf, notesOn, sum, type Row } from "./rows.js";
import type { Mark } from "./scores.js";

/** Identical answers are held once, which also keeps a large class's page small. */
export function reviewData({ title, questions, rows }: Marks): ClassData {
  const seen = questions.map(() => new Map<string, number>());
  const asked = questions.map((question) => ({ ...question, answers: [] as Answer[] }));
  const placeOf = (mark: Mark, i: number): number => {
    const answer = answerOf(mark);
    const key = JSON.stringify([answer.fingerprint, answer.message, answer.automatic]);
    if (!seen[i].has(key)) seen[i].set(key, asked[i].answers.push(answer) - 1);
    return seen[i].get(key)!;
  };
  const people = rows.map((row) => personOf(row, row.results.map(placeOf)));
  return { title, hasRoster: rows.some(({ student }) => student), questions: asked, people };
}

function answerOf(mark: Mark): Answer {
  const { fingerprint, automatic, isUnsure, question, answer, beside, draft, share } = mark;
  const isOpen = mark.verdict === "unreadable";
  return {
    ...{ fingerprint, automatic, beside, draft, waits: isUnsure },
    standing: isOpen ? "? Not marked" : verdictLabels[standingOf({ ...mark, cell: "" })],
    message: [messageOf(mark), share].filter(Boolean).join(" "),
    isRightAsRead: (mark.verdict === "correct" && mark.exact === false) || undefined,
    question: question === mark.title ? undefined : question,
    text: answer?.replace(/^\n+|\s+$/g, ""),
  };
}

function personOf(row: Row, answers: number[]): Person {
  const { file, files, confirmed, status, isStray, page, query, results, student } = row;
  const name = (isStray ? file : row.name) ?? file!;
  const overrides = results.flatMap(({ id, override }) => (override ? [[id, override]] : []));
  const others = row.others.filter((other) => other.status === "marked");
  const own = { file: file!, score: sum(results.map(({ automatic }) => automatic)) };
  return {
    ...{ name, file, files, confirmed, status, isStray, page, query, answers },
    reference: isStray ? "" : (student?.reference ?? idOf(row) ?? name),
    notes: notesOn(row),
    guesses: row.guesses.map(({ reference }) => reference),
    given: Object.fromEntries([...row.decisions, ...overrides]),
    attempts: others.length > 0 ? [own, ...others] : [],
    unread: row.unread,
  };
}
