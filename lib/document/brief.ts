// Only what one would hand in. It is in the exact form, so that it can be marked as it stands.
import { paragraph, type Answer, type Block } from "./model.js";

/** Words that a marker keeps and never marks. */
export const note = (text: string): Block => paragraph(`Note: ${text}`);

/** The brief form of an answer, or of each answer on a sheet. */
export function inBrief(answer: Answer): Answer {
  const { kind, title, data } = answer;
  return {
    ...{ kind, title, data },
    get blocks() {
      const shorter = (block: Block): Block => (block.kind === "answer" ? inBrief(block) : block);
      return answer.brief?.() ?? answer.blocks.map(shorter);
    },
  };
}

export function hasBrief(block: Block): boolean {
  return block.kind === "answer" && (!!block.brief || block.blocks.some(hasBrief));
}
