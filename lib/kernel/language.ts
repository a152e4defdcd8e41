import { InputError } from "../errors.js";
import { isObject } from "../notebook/json.js";
import type { Notebook } from "../notebook/types.js";

export type Language = "typescript" | "javascript";

/** The language to run a notebook in. One that names none is taken for TypeScript. */
export function runnableLanguage(notebook: Notebook, name: string): Language {
  const { kernelspec, language_info, language } = notebook.metadata;
  const spec = isObject(kernelspec) ? kernelspec : {};
  const info = isObject(language_info) ? language_info : {};
  const named = [spec.language, info.name, language, spec.name].find(
    (value): value is string => typeof value === "string" && value !== "",
  );
  if (!named || /^(typescript|ts|tslab|algorithms-workbook)$/i.test(named)) return "typescript";
  if (/^(javascript|js|jslab)$/i.test(named)) return "javascript";
  throw new InputError(
    `cannot run ${name}: its language is ${named}, and only TypeScript and JavaScript run here. ` +
      "`workbook export` can still make a page of it.",
  );
}
