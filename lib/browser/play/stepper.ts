import { button, element, enable, group, quietButton } from "../../page/dom.js";

const millisecondsPerFrame = { usual: 900, reducedMotion: 2000 };
/** Frames are drawn small so that many fit on paper. Alone, one can be larger. */
const enlargement = 1.5;
const MOST_SHOWN_WHOLE = 8;

/** Shows a row of frames one at a time, or whole at first if it is short. It never plays until asked. */
export function startStepper(steps: HTMLElement): void {
  const frames = [...steps.querySelectorAll<HTMLElement>(":scope > .wb-frame")];
  if (frames.length < 2) return;
  const last = frames.length - 1;
  let at = 0;
  let timer: ReturnType<typeof setInterval> | undefined;

  const back = button("Back", () => goTo(at - 1));
  const forward = button("Forward", () => goTo(at + 1));
  const play = button("Play", () => (timer ? pause() : start()), "nb-play");
  const slider = element("input", { type: "range", max: `${last}`, "aria-label": "Position" });
  const position = element("span", { class: "nb-position" });
  const spoken = element("span", { class: "nb-unseen", "aria-live": "polite" });
  const oneByOne = element(
    "span",
    { class: "nb-one-by-one" },
    back,
    play,
    forward,
    slider,
    position,
  );
  const all = quietButton("Show all steps", () => setStepping(oneByOne.hidden));
  const controls = group("Steps", "nb-stepper nb-control", oneByOne, all, spoken);

  function show(index: number): void {
    at = Math.min(Math.max(index, 0), last);
    frames.forEach((frame, i) => frame.classList.toggle("nb-current", i === at));
    slider.value = `${at}`;
    position.textContent = `${at + 1} of ${frames.length}`;
    slider.setAttribute("aria-valuetext", position.textContent);
    enable(back, at > 0);
    enable(forward, at < last);
  }

  function goTo(index: number): void {
    pause();
    show(index);
    spoken.textContent = `${frames[at].textContent}. ${frames[at].querySelector("img")?.alt ?? ""}`;
  }

  function start(): void {
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const advance = (): void => {
      show(at + 1);
      if (at === last || !steps.isConnected) pause();
    };
    timer = setInterval(advance, millisecondsPerFrame[isCalm ? "reducedMotion" : "usual"]);
    play.textContent = "Pause";
    if (at === last) show(0);
    else advance();
  }

  function pause(): void {
    clearInterval(timer);
    timer = undefined;
    play.textContent = "Play";
  }

  function setStepping(isStepping: boolean): void {
    pause();
    steps.classList.toggle("nb-playing", isStepping);
    oneByOne.hidden = !isStepping;
    all.textContent = isStepping ? "Show all steps" : "Show one step";
  }

  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  oneByOne.addEventListener("keydown", (event) => {
    const target = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    goTo(target);
  });
  for (const frame of frames) {
    const width = parseFloat(frame.style.maxWidth);
    if (width > 0) frame.style.setProperty("--nb-width", `${width * enlargement}px`);
  }
  steps.after(controls);
  // The trace of a wrong attempt ends at the fault, which is what the reader wants to see first.
  const isFault = !!steps.closest(".nb-exercise")?.querySelector(".wb-bad");
  setStepping(isFault || frames.length > MOST_SHOWN_WHOLE);
  show(isFault ? last : 0);
}
