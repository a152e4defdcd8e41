// Shows on a site's index how far the reader has come in each notebook.
import { counted } from "../../document/wording.js";
import { element } from "../../page/dom.js";
import { nextAnchor, Notes, type Tracked } from "./notes.js";
import { allShelves, Entries, shelfOf } from "./storage.js";

const apart =
  "This browser may keep each file's storage apart, so this list cannot show your progress. " +
  "Each notebook still keeps your work, and shows its own count.";

const pages = [...document.querySelectorAll<HTMLElement>("[data-tracked]")].map((item) => {
  const tracked: Tracked = JSON.parse(item.dataset.tracked!);
  const { href } = item.querySelector("a")!;
  const line = item.appendChild(element("p", { class: "nb-progress" }));
  return { ...tracked, href, line, shelf: shelfOf(tracked.identity, tracked.title) };
});
const lead = document.querySelector(".nb-cover")!.appendChild(element("p", { class: "nb-lead" }));

// This also comes when the Back button restores the page.
addEventListener("pageshow", update);
addEventListener("storage", update);
update();

function update(): void {
  try {
    show(pages.map(stateOf));
  } catch {
    lead.textContent = "This browser's storage is unavailable, so progress is not kept.";
  }
}

interface State {
  page: (typeof pages)[number];
  isStarted: boolean;
  /** Only if it was counted in this very build of the page. */
  counts?: { passed: number; total: number; next?: string; at: number };
}

function stateOf(page: State["page"]): State {
  const notes = new Notes(page.shelf);
  const { edition, passed, total, next, at } = notes.get("progress");
  // Until the page is opened, work that it will take or offer lies on another shelf.
  const settled = [...notes.list("taken"), ...notes.list("declined")];
  const isStarted =
    new Entries("edit", page.shelf).all().length > 0 ||
    (settled.length === 0 &&
      allShelves().some(([, title, copy]) => title === page.shelf[1] && !copy));
  if (!isStarted || edition !== page.edition) return { page, isStarted };
  const counts = { passed: Number(passed), total: Number(total), at: Number(at) };
  return { page, isStarted, counts: { ...counts, next: next ? String(next) : undefined } };
}

function show(states: State[]): void {
  // Chromium gives all files one storage. Elsewhere, only a page's own entry proves that.
  const isShared =
    location.protocol !== "file:" ||
    navigator.userAgent.includes("Chrome/") ||
    states.some(({ isStarted }) => isStarted);
  for (const state of states) {
    state.page.line.replaceChildren(...wordsFor(state, isShared));
    state.page.line.classList.toggle("nb-done", isDone(state));
  }
  const at = ({ counts }: State): number => counts?.at ?? 0;
  const [latest] = states.filter(({ isStarted }) => isStarted).sort((a, b) => at(b) - at(a));
  const onward = latest && [...states.slice(states.indexOf(latest)), ...states];
  const next = onward?.find((state) => !isDone(state));
  if (!next) return lead.replaceChildren(isShared ? "" : apart);
  const href = next.page.href + (next.isStarted ? nextAnchor : "");
  lead.replaceChildren(element("a", { href }, `Carry on with ${next.page.title}`));
}

function wordsFor({ page, isStarted, counts }: State, isShared: boolean): (Node | string)[] {
  if (!isShared) return [counted(page.total, "exercise")];
  if (isStarted && !counts) return ["Started. Open it to bring its count up to date."];
  const { passed = 0, total = page.total, next } = counts ?? {};
  const score = `${passed} of ${counted(total, "exercise")} passed`;
  return next
    ? [`${score}. Next: `, element("a", { href: page.href + nextAnchor }, next)]
    : [score];
}

function isDone({ counts }: State): boolean {
  return counts !== undefined && counts.passed === counts.total;
}
