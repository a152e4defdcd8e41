import { listing } from "../document/model.js";
import { counted } from "../document/wording.js";
import { at } from "../marking/judge.js";
import type { Marking } from "../marking/marking.js";
import type { Compiled, CompileError } from "./protocol.js";
import { placeIn, type Source } from "./sources.js";

const inJavaUtil =
  "Stack Deque ArrayDeque Queue LinkedList List ArrayList Arrays Collections Comparator Map HashMap " +
  "Set HashSet Iterator Scanner StringJoiner Objects EmptyStackException NoSuchElementException";

const BRACES = "Count the braces: every { needs its }, and every method belongs inside the class.";

/** By the compiler's key for the error, without `compiler.err.`. */
const advice: [RegExp, string][] = [
  [/^premature\.eof|^illegal\.start\.of\.(expr|type)|^expected4|^class\./, BRACES],
  [/^expected/, "Look just before that place for a missing semicolon, bracket or brace."],
  [
    /^illegal\.char/,
    "Text copied from a PDF or a web page can hold curly quotes, long dashes and odd spaces. Type that line again.",
  ],
  [
    /^invalid\.meth\.decl/,
    "A method needs a return type, or void. A constructor must have its class's name.",
  ],
  [
    /^missing\.ret\.stmt/,
    "Every way through the method must end in a return, also when no if applies.",
  ],
  [/^var\.might\.not\.have\.been\.initialized/, "Give the variable a value where you declare it."],
  [
    /^non-static\.cant\.be\.ref/,
    "A static method has no object. Make its helpers static too, or call them on an object.",
  ],
  [/^type\.found\.req/, "Between < and > Java needs a class: write Integer, not int."],
  [
    /^prob\.found\.req/,
    "The value's type is not the one needed. A Stack with no <Integer> holds Objects, and a test needs ==, not =.",
  ],
  [
    /^cant\.apply\.symbol/,
    "The arguments do not fit: compare their number, order and types with the declaration.",
  ],
  [/^already\.defined/, "Declare it once. To change a variable, leave out its type."],
  [/^unreachable\.stmt/, "The line before always returns, throws or loops for ever."],
  [
    /^cant\.resolve/,
    "Check its spelling and capitals, and that it is declared where this line can see it.",
  ],
];

/** The first error, with advice. Later ones often follow from it. */
export function notCompiled(
  errors: CompileError[],
  sources: Source[],
  lacks: Record<string, string> = {},
): Marking {
  const [{ code, message, subject, at: where }] = errors;
  const place = placeIn(sources, where);
  const key = code.replace("compiler.err.", "");
  const name = key.startsWith("cant.resolve") ? subject.split(".").at(-1)!.trim() : "";
  const help =
    (inJavaUtil.split(" ").includes(name) &&
      `Add "import java.util.${name};" at the top of the file.`) ||
    (Object.hasOwn(lacks, name) && lacks[name]) ||
    advice.find(([pattern]) => pattern.test(key))?.[1];
  const problem = `${message.split("\n")[0].replace(/[.;]$/, "")}${name && ` ${name}`}.`;
  const more = errors.length > 1 && `The compiler has ${counted(errors.length - 1, "more error")}.`;
  return {
    verdict: "unreadable",
    message: [`It does not compile${at(place)}: ${problem}`, help, more].filter(Boolean).join(" "),
    line: place?.line,
    evidence: place?.code ? [listing(place.code.slice(0, 200))] : [],
  };
}

export function notAllowed(
  { name, at: where }: Compiled["refused"] & {},
  sources: Source[],
): Marking {
  const place = placeIn(sources, where);
  return {
    verdict: "unreadable",
    message: `It was not run, as it uses ${name}${at(place)}. Only the collections, strings, numbers and printing are run in marking.`,
    line: place?.line,
    evidence: place?.code ? [listing(place.code.slice(0, 200))] : [],
  };
}

/** The file compiles, but not with the hooks in it. */
export function notWatched([{ at: where }]: CompileError[], sources: Source[]): Marking {
  const place = placeIn(sources, where);
  return {
    verdict: "unreadable",
    message: `It compiles, but the check cannot follow the code${at(place)}, so neither its results nor the handout's rules could be checked. That is a limit of the check. Writing that line more plainly should get round it.`,
    line: place?.line,
  };
}
