import { escapeHtml } from "../../document/escape.js";

/** An image's address in the page, or the reason it has none. */
export type Embedded = { url: string } | { problem: string };

/**
 * What rendering needs from its surroundings. Only `newIdPrefix` is required: browser code can
 * leave out the heavy parts, and such an output then falls back to its plain text.
 */
export interface Context {
  /** A prefix no id in the page has yet, to keep one drawing's ids apart from another's. */
  newIdPrefix(): string;
  /** Finds an image named by a relative path or by `attachment:NAME`. */
  embedImage?(source: string): Embedded;
  rewriteLink?(href: string): string;
  /** HTML for a formula, or nothing if it cannot be typeset. */
  typeset?(tex: string, display: boolean): string | undefined;
  highlight?(code: string, language: string): string;
  markdown?(source: string, context: Context): string;
}

export function highlighted(code: string, language: string, context: Context): string {
  return context.highlight?.(code, language) ?? escapeHtml(code);
}
