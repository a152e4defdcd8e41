import type { Rule } from "postcss";
import parse from "postcss/lib/parse";
import { allowedStyle } from "./allowed.js";

/**
 * The harmless rules in an output's `<style>` elements, made to apply only inside the element
 * with this id. That is how pandas colours a table.
 */
export function confinedStyles(html: string, id: string): string {
  const rules: string[] = [];
  for (const [, sheet] of html.matchAll(/<style\b[^<>]*>([^]*?)(?:<\/style|$)/gi)) {
    for (const rule of rulesIn(sheet)) {
      const selectors = rule.selectors.filter(isPlain);
      const style = rule.nodes
        .flatMap((node) => (node.type === "decl" ? [`${node.prop}:${node.value}`] : []))
        .map((declaration) => declaration.replace(/["']/g, ""))
        .filter(isSelfContained)
        .map(allowedStyle)
        .filter(Boolean);
      if (selectors.length === 0 || style.length === 0) continue;
      // Whatever stands in :is(), the element that it matches lies inside the output.
      rules.push(`${selectors.map((one) => `#${id} :is(${one})`)}{${style.join(";")}}`);
    }
  }
  return rules.join("");
}

function rulesIn(sheet: string): Rule[] {
  try {
    return parse(sheet, { map: false }).nodes.filter((node) => node.type === "rule");
  } catch {
    return [];
  }
}

function isPlain(selector: string): boolean {
  return /^[\p{L}\p{N}\s_.#*>+~:,()[\]=^$|"'-]+$/u.test(selector) && isSelfContained(selector);
}

/** Whether it closes all that it opens and nothing else, so that it cannot reach past its rule. */
function isSelfContained(text: string): boolean {
  let rest = text.replace(/"[\w -]*"|'[\w -]*'/g, "");
  for (let depth = 0; depth < 3; depth++) rest = rest.replace(/\([^()[\]]*\)|\[[^()[\]]*\]/g, "");
  return !/[()[\]"']/.test(rest) && !/[<;]|\/\*/.test(text);
}
