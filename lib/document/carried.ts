// An answer in a cell's output carries its own blocks, so that a page can write it in any format.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Answer } from "./model.js";

const version = 1;
const isLazy = (field: string): boolean => field === "lines" || field === "brief";

/** Text for an attribute. A key, which is folded away, is left out. */
export function packAnswer(answer: Answer): string {
  const json = JSON.stringify({ version, answer }, (name, value) => {
    if (name === "blocks")
      return (value as Answer["blocks"]).filter(({ kind }) => kind !== "hidden");
    return isLazy(name) && value ? [...value()] : value;
  });
  return btoa(strFromU8(deflateSync(strToU8(json)), true));
}

export function unpackAnswer(packed: string): Answer {
  const json = strFromU8(inflateSync(strToU8(atob(packed), true)));
  const carried = JSON.parse(json, (name, value) => (isLazy(name) ? () => value : value));
  if (carried.version !== version) throw new Error("it was written by a newer workbook");
  return carried.answer;
}
