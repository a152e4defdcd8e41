// What can be learned from a function's text. The kernel and the page both rewrite names a
// little: one adds a `$` suffix, the other a prefix or calls that start with `__`.

export type Attempt = (...args: never[]) => unknown;

const NOT_CODE = /\/\/.*|\/\*[^]*?\*\/|(["'`])(?:\\.|(?!\1)[^\\])*\1/g;
const NOT_CALLS = /^(?:if|for|while|switch|catch|return|function|typeof|log|\w*Error|__.*)$/;

/** The names that a function calls, in order, once for each call written. */
export function callsIn(attempt: Attempt): string[] {
  const calls = bodyOf(attempt).matchAll(/(?<![\w$])(\w+)(?:\$\w+)?\s*\(/g);
  return Array.from(calls, ([, name]) => name).filter((name) => !NOT_CALLS.test(name));
}

export function callsItself(attempt: Attempt): boolean {
  return callsIn(attempt).includes(nameOf(attempt));
}

export function hasLoop(attempt: Attempt): boolean {
  return /\b(?:for|while)\s*\(/.test(bodyOf(attempt));
}

export function nameOf(attempt: { name: string }, fallback: string = "yourFunction"): string {
  return attempt.name.replace(/\$\w+$/, "") || fallback;
}

/**
 * A copy of a recursive function whose calls to itself go to `replacement`. It is undefined if
 * the copy cannot be made, and it throws if it needs names that only the original can see.
 */
export function withCallsTo<F extends Attempt>(attempt: F, replacement: F): F | undefined {
  const name = nameOf(attempt);
  const source = String(attempt)
    .replace(/^function [\w$]+/, "function")
    .replace(
      new RegExp(String.raw`(?<![\w$.])(?:[\w$]+\.)*${name}(?:\$\w+)?(?=\s*\()`, "g"),
      "__self",
    );
  try {
    return new Function("__self", `return ${source}`)(replacement);
  } catch {
    return undefined;
  }
}

/** The text without its comments and strings. */
export function codeOf(attempt: Attempt): string {
  return String(attempt).replace(NOT_CODE, " ");
}

function bodyOf(attempt: Attempt): string {
  return codeOf(attempt).replace(/^[^(]*\(/, "");
}
