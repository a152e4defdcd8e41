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

function unfoldForPrint(): void {
  let folded: HTMLDetailsElement[] = [];
  addEventListener("beforeprint", () => {
    folded = [...document.querySelectorAll<HTMLDetailsElement>("main details:not([open])")];
    for (const details of folded) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of folded) details.open = false;
  });
}
