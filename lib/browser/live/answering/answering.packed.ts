// The ways to answer without code. They read a cell's source as data, and never run it.
import { offer } from "../../../page/pack-names.js";
import type { Host } from "./host.js";
import { addOptions } from "./options.js";
import { PaperView } from "./paper.js";
import { addAids } from "./written.js";

export type AnsweringPack = typeof pack;

function pack(host: Host): void {
  if (host.cell.hasTag("practice")) new PaperView(host);
  else if (host.cell.hasTag("written-answer")) addAids(host);
  else addOptions(host);
}

Object.assign(globalThis, { [offer]: pack });
