import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { marked } from "marked";
import { afterAll, beforeAll, expect, it } from "vitest";
import { chromium, describeWith, launchChromium, pdflatex } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";

const labels = [
  "<b>",
  "a|b",
  "50%_x",
  "$x$",
  "\\input{a}",
  "*a*",
  "`c`",
  "&amp;",
  "[a](b)",
  "#1",
  "~^",
  "</title><script>x",
  "é",
  "www.a.com",
  "[",
  "--",
];
const prompt = "1. <img src=x> # \\end{document} 日本語\n\n- item";
const folder = temporaryFolder();
const awkward = join(folder, "awkward.json");
const questions = [
  {
    topic: "stack",
    input: labels.toReversed().slice(0, 9),
    options: { pushes: labels.slice(-9) },
    prompt,
    label: "<i>",
  },
  { topic: "stack", input: labels.slice(0, 7) },
  { topic: "radix", input: labels },
  { topic: "queue", input: "push <b>, push a|b, push 50%_x, pop, peek" },
];
writeFileSync(awkward, JSON.stringify({ version: 1, title: "</title>$1 & 100%", questions }));

async function print(format, ...args) {
  const { status, stdout, stderr } = await workbook([...args, "--format", format]);
  expect(status, stderr).toBe(0);
  return stdout;
}

describeWith([chromium], "in a browser", () => {
  let browser;
  beforeAll(async () => void (browser = await launchChromium()));
  afterAll(() => browser.close());

  async function open(html) {
    const path = join(temporaryFolder(), "answer.html");
    writeFileSync(path, html);
    const page = await browser.newPage({ viewport: { width: 375, height: 700 } });
    const problems = [];
    page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    page.on(
      "request",
      (request) => /^(file|data):/.test(request.url()) || problems.push(request.url()),
    );
    await page.goto(pathToFileURL(path).href);
    return { page, problems };
  }

  it.each(["html", "markdown"])("labels stay text in %s", async (format) => {
    const written = await print(format, "answers", awkward);
    const { page } = await open(
      format === "html" ? written : `<meta charset="utf-8">${marked(written)}`,
    );
    const text = await page.locator("body").innerText();
    for (const label of [...labels, prompt.replace(/\s+/g, " "), "</title>$1 & 100%"])
      expect(text).toContain(label);
    expect(await page.locator("body :is(b, i, em, a, li, del, img[src=x])").count()).toBe(0);
  });

  it("the answer sheet is one offline file with pictures, and fits a phone", async () => {
    const { page, problems } = await open(await print("html", "answers"));
    const widths = await page
      .locator("img")
      .evaluateAll((images) => images.map((image) => image.naturalWidth));
    expect(widths.length).toBeGreaterThan(20);
    expect([problems, widths.includes(0)]).toEqual([[], false]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});

describeWith([pdflatex], "LaTeX", () => {
  const long = Array.from({ length: 300 }, (_, i) => 300 - i).join(" ");
  it.each(
    [
      ["answers"],
      ["answers", awkward],
      ["knight", "8"],
      ["knight", "20"],
      ["knight", "40"],
      ["minsteps", "1e100"],
      ["hanoi", "10000"],
      ["stack", long],
      ["radix", long, "--base", "256"],
      ["radix", `${"9".repeat(200)} -5`],
      ["practice", "knight"],
    ].map((args, i) => [args[0], i, args]),
  )("%s (%i) compiles and keeps within the page", async (_, __, args) => {
    const cwd = temporaryFolder();
    writeFileSync(join(cwd, "answer.tex"), await print("latex", ...args));
    const { status } = spawnSync(
      pdflatex.path,
      ["-interaction=nonstopmode", "-halt-on-error", "answer.tex"],
      { cwd },
    );
    const log = readFileSync(join(cwd, "answer.log"), "latin1");
    expect([status, log.match(/^!.*|Missing character.*|Overfull .hbox \(\d\d+\..*/gm)]).toEqual([
      0,
      null,
    ]);
  });
});
