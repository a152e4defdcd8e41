// Fresh outputs take the same way into the page as saved ones, through the same sanitiser.
import type { Output } from "../../notebook/types.js";
import { renderMarkdown } from "../../page/content/markdown.js";
import { renderOutputs } from "../../page/content/outputs.js";
import { offer } from "../../page/pack-names.js";

export type RendererPack = typeof pack;

let prefixes = 0;
const context = { newIdPrefix: () => `nb-live-${++prefixes}-`, markdown: renderMarkdown };
const pack = {
  render: (output: Output): string => renderOutputs([output], context),
  markdown: (source: string): string => renderMarkdown(source, context),
};

Object.assign(globalThis, { [offer]: pack });
