import { canRunInPage, liveExtra } from "./live/extra.js";
import type { Notebook } from "../notebook/types.js";
import { hasPlaythings, playExtra } from "./play/extra.js";
import { browserAsset } from "../page/assets.js";
import type { Extra } from "../page/document.js";

export interface PageFacts {
  /** Whole, with the cells and inputs that a `remove-` tag keeps out of the page. */
  notebook: Notebook;
  /** The notebook's file name without `.ipynb`. */
  name: string;
  /** The page is for reading only. */
  isStatic: boolean;
  hasCharts: boolean;
}

/** Chooses the scripts, styles and data that a notebook's page carries. */
export async function extrasFor({
  notebook,
  name,
  isStatic,
  hasCharts,
}: PageFacts): Promise<Extra[]> {
  const extras: Extra[] = [{ scripts: [browserAsset("page.js")] }];
  const isLive = !isStatic && canRunInPage(notebook);
  if (isLive || hasPlaythings(notebook)) extras.push(playExtra());
  if (isLive) extras.push(liveExtra(notebook, name, hasCharts));
  if (hasCharts) extras.push({ scripts: [browserAsset("charts.js")] });
  return extras;
}
