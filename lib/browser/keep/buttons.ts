import { inBrief } from "../../document/brief.js";
import { writeComment } from "../../document/comment.js";
import { toHtml } from "../../document/html.js";
import { writeLatex } from "../../document/latex.js";
import { writeMarkdown } from "../../document/markdown.js";
import type { Answer } from "../../document/model.js";
import { writeText } from "../../document/text.js";
import { button, div, element, group } from "../../page/dom.js";
import { answerLayout } from "../../page/html.js";
import { download, menu } from "../../page/menu.js";
import { stillPage } from "../still-page.js";
import { copy } from "./copy.js";

const formats: [
  label: string,
  ending: string,
  detail: string,
  write: (answer: Answer) => Iterable<string>,
][] = [
  ["Markdown", "md", "For notes and wikis", writeMarkdown],
  ["LaTeX", "tex", "A whole document, with the pictures", writeLatex],
  ["HTML", "html", "A page of its own, with the pictures", writePage],
  ["Text", "txt", "With no formatting", writeText],
  ["Java comment", "java", "To paste into your program", writeComment],
];

/** The switch between an answer and its brief form. */
export interface BriefSwitch {
  isOn: boolean;
  /** Shows the form that is now chosen. */
  redraw(): void;
}

/** Buttons that copy an answer, print it alone, and save it in each format, as it is shown. */
export function keepButtons(
  whole: () => Answer,
  menuName: string,
  brief?: BriefSwitch,
): HTMLElement {
  const answer = (): Answer => (brief?.isOn ? inBrief(whole()) : whole());
  const status = element("span", { class: "nb-kept", role: "status" });
  const attempt =
    (action: (kept: Answer) => unknown, done = "") =>
    async (): Promise<void> => {
      status.textContent = "";
      try {
        await action(answer());
        status.textContent = done;
      } catch (error) {
        status.textContent = `That did not work: ${(error as Error).message}`;
      }
    };
  const choices = formats.map(([label, ending, detail, write]) => ({
    label: `${label} (.${ending})`,
    detail,
    action: attempt((kept) => {
      const type = ending === "html" ? "text/html" : "application/octet-stream";
      download(`${fileName(kept)}.${ending}`, type, `${[...write(kept)].join("").trimEnd()}\n`);
    }),
  }));
  return group(
    "Keep it",
    "nb-keep nb-control",
    status,
    brief && switchFor(brief),
    button("Copy", attempt(copy, "Copied.")),
    button("Print", attempt(printAlone)),
    menu(menuName, choices),
  );
}

function switchFor(brief: BriefSwitch): HTMLElement {
  const box = element("input", { type: "checkbox" });
  box.checked = brief.isOn;
  box.addEventListener("change", () => {
    brief.isOn = box.checked;
    brief.redraw();
  });
  return element("label", { class: "nb-switch", title: "Only what one hands in" }, box, "Brief");
}

function fileName({ title }: Answer): string {
  const words = title.toLowerCase().match(/[\p{L}\d]+/gu) ?? ["answer"];
  return words.join("-").slice(0, 60);
}

function writePage(answer: Answer): string[] {
  return [stillPage(answer.title, answerLayout(toHtml(answer, 1)))];
}

/** The styles print only this copy while it is there. */
async function printAlone(answer: Answer): Promise<void> {
  const sheet = div("nb-alone nb-prose wb-answer");
  sheet.innerHTML = toHtml(answer, 1);
  await Promise.all([...sheet.querySelectorAll("img")].map((image) => image.decode()));
  document.querySelector(".nb-alone")?.remove();
  document.querySelector("main")!.append(sheet);
  // A phone says that printing is over before it has laid out the pages, so the next touch ends it.
  const done = new AbortController();
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => (sheet.remove(), done.abort()), { signal: done.signal });
  }
  if (matchMedia("(pointer: fine)").matches)
    addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}
