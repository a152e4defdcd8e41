import type { Output } from "../../../notebook/types.js";
import { startPlay } from "../../../page/play.js";
import type { LiveCell } from "../cell.js";
import { rendererPack } from "../packs.js";

/** A quick cell is drawn once, when it is done. A flood is drawn a few times a second. */
const millisecondsPerDrawing = 300;

/** Keeps a cell's `.nb-outputs` element in step with the cell. */
export function showOutputs(cell: LiveCell, area: Element): void {
  let shown = "outputs" in cell.saved ? cell.saved.outputs : [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function draw(): void {
    clearTimeout(timer);
    timer = undefined;
    const { outputs } = cell;
    if (outputs.length === shown.length && outputs.every((one, i) => one === shown[i])) return;
    // The page joins a saved stream's pieces, so then its elements and outputs don't pair up.
    let kept = 0;
    if (area.children.length === shown.length) {
      // An output that comes out the same stays, and with it a game in progress.
      while (kept < shown.length && isSame(shown[kept], outputs[kept])) kept++;
    }
    for (const stale of [...area.children].slice(kept)) stale.remove();
    shown = [...outputs];
    if (kept === shown.length) return;
    area.insertAdjacentHTML("beforeend", shown.slice(kept).map(rendererPack().render).join(""));
    startPlay(area);
  }

  cell.listen((change) => {
    if (change === "output") timer ??= setTimeout(draw, millisecondsPerDrawing);
    else if (change !== "activity") draw();
  });
  draw();
}

function isSame(a: Output, b: Output | undefined): boolean {
  return a === b || (b !== undefined && appearance(a) === appearance(b));
}

/** A chart is told by its spec, since only a saved one comes with a picture. */
function appearance(output: Output): string {
  const parts: [string, unknown][] = Object.entries("data" in output ? output.data : output);
  const chart = parts.find(([type]) => type.includes("vnd.vega"));
  return JSON.stringify(chart ?? Object.fromEntries(parts), (_, value) =>
    value?.constructor === Object
      ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
      : value,
  );
}
