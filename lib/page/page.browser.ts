// Small comforts. The page reads the same without them.

followReader();
unfoldForPrint();

/** Marks the section being read in the table of contents, which is open when there is room. */
function followReader(): void {
  const contents = document.querySelector<HTMLDetailsElement>(".nb-contents details");
  if (!contents) return;
  const wide = matchMedia("(min-width: 68rem)");
  contents.open = wide.matches;
  wide.addEventListener("change", () => (contents.open = wide.matches));

  const sections = [...contents.querySelectorAll("a")].map((link) => ({
    link,
    heading: document.getElementById(decodeURIComponent(link.hash.slice(1))),
  }));
  let marked: Element | undefined;
  const mark = (): void => {
    const current = sections.findLast(
      ({ heading }) => heading && heading.getBoundingClientRect().top < innerHeight / 4,
    );
    marked?.removeAttribute("aria-current");
    marked = current?.link;
    marked?.setAttribute("aria-current", "location");
  };
  addEventListener("scroll", mark, { passive: true });
}

/** Paper cannot unfold, so all is printed but the answers that the reader has left folded. */
function unfoldForPrint(): void {
  let folded: HTMLDetailsElement[] = [];
  addEventListener("beforeprint", () => {
    folded = [...document.querySelectorAll<HTMLDetailsElement>("main details:not([open])")];
    for (const details of folded) {
      if (isAnswer(details)) details.classList.add("nb-unprinted");
      else details.open = true;
    }
  });
  addEventListener("afterprint", () => {
    for (const details of folded) {
      details.classList.remove("nb-unprinted");
      details.open = false;
    }
  });
}

function isAnswer(details: Element): boolean {
  const summary = details.querySelector("summary")?.textContent ?? "";
  return /^\s*(answer|solution|key)s?\b/i.test(summary);
}
