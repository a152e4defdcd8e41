import type { Recording } from "../../../marking/steps/recording.js";
import { titleOf } from "../../../marking/steps/replay.js";
import { div, element, group, quietButton } from "../../../page/dom.js";
import { player } from "./player.js";

/** Puts a player in the place of a trace table, which stays for print and for those who ask. */
export function startTrace(table: HTMLElement): void {
  let recordings: Recording[], shown: HTMLElement;
  try {
    recordings = JSON.parse(table.dataset.recordings!);
    if (recordings.some(({ version }) => version !== 1)) return;
    const isAtFault = table.closest("[data-at-fault]") !== null;
    shown = player(recordings[0], (isAtFault && recordings[0].fault?.step) || 0);
  } catch {
    // It has no steps, or a notebook's file was damaged. The table says all that there is to say.
    return;
  } finally {
    // A hand-in is a copy of the page, and has no use for it.
    delete table.dataset.recordings;
  }

  const choice = element("select", { "aria-label": "Run to step through" });
  choice.append(...recordings.map((one) => new Option(nameOf(one))));
  choice.addEventListener("change", () => {
    const next = player(recordings[choice.selectedIndex], 0);
    shown.replaceWith(next);
    shown = next;
  });
  const toggle = quietButton("", () => setPlaying(shown.hidden));
  const setPlaying = (isPlaying: boolean): void => {
    table.classList.toggle("nb-playing", isPlaying);
    shown.hidden = choice.disabled = !isPlaying;
    toggle.textContent = isPlaying ? "Show as a table" : "Show one step";
  };
  const title = recordings.length > 1 ? choice : element("b", {}, nameOf(recordings[0]));
  const head = div("nb-trace-head", title, toggle);
  table.before(group("Stepper", "nb-trace nb-control", head, shown));
  setPlaying(true);
}

function nameOf(recording: Recording): string {
  return recording.title || titleOf(recording, 0);
}
