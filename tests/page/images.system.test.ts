import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { chromium, describeWith } from "../support/programs.js";
import { temporaryFolder } from "../support/workbook.js";
import { exported, imageWidths, markdown, showing, svgOfWidth, useBrowser } from "./support.js";

const attached = (source, name, width) =>
  markdown(source, { attachments: { [name]: { "image/svg+xml": btoa(svgOfWidth(width)) } } });

describeWith([chromium], "images", () => {
  const open = useBrowser();

  it("takes each attachment from its own cell, however it is named", async () => {
    const cells = [
      attached("![](attachment:image.png)", "image.png", 11),
      attached("![](attachment:image.png)", "image.png", 12),
      attached('<img src="attachment:my plot.png" width="50">', "my plot.png", 13),
      attached("![a](attachment:my plot (1).png)", "my plot (1).png", 14),
      attached("![a](attachment:my%20plot.png)", "my plot.png", 15),
      attached("![a](<attachment:100% é.png>)", "100% é.png", 16),
      attached('![a](attachment:my plot.png "title")', "my plot.png", 17),
      markdown("![lost](attachment:image.png)"),
    ];
    const { page } = await open(await exported(cells));
    expect(await imageWidths(page)).toEqual([11, 12, 13, 14, 15, 16, 17]);
    expect(await page.locator(".nb-note").innerText()).toBe(
      "Image: lost (this cell has no such attachment)",
    );
  });

  it("embeds image files from inside the notebook's folder, and nothing else", async () => {
    const parent = temporaryFolder();
    const folder = join(parent, "course");
    mkdirSync(join(folder, "my figures"), { recursive: true });
    writeFileSync(join(folder, "my figures", "a.svg"), `<?xml version="1.0"?>\n${svgOfWidth(21)}`);
    writeFileSync(join(folder, "notes.png"), "private notes");
    writeFileSync(join(parent, "course-private.svg"), svgOfWidth(22));
    symlinkSync(join(parent, "course-private.svg"), join(folder, "link.svg"));
    const sources = [
      "my%20figures/a.svg",
      "./my%20figures/a.svg?raw=true",
      "../course-private.svg",
      "%2e%2e/course-private.svg",
      join(parent, "course-private.svg"),
      "link.svg",
      "notes.png",
      "my%20figures",
      "missing.png",
    ];
    const cell = markdown(sources.map((source) => `![x](${source})`).join("\n"));
    const { page, problems } = await open(await exported([cell], { folder }));
    expect(await imageWidths(page)).toEqual([21, 21]);
    const reasons = [
      ...Array(4).fill("outside the notebook's folder"),
      "not an image file",
      "not an image file",
      "not found",
    ];
    expect(await page.locator(".nb-note").allInnerTexts()).toEqual(
      reasons.map((why) => `Image: x (${why})`),
    );
    expect(problems).toEqual([]);
  });

  it("shows remote images and frames as links", async () => {
    const url = "https://example.invalid/a.png?b=1&c=2";
    const cells = [
      markdown(`![A cat](${url}) [![badge](${url})](https://example.invalid/)`),
      showing({ "text/html": `<iframe src="${url}" title="Film"></iframe>` }),
    ];
    const { page, problems } = await open(await exported(cells));
    const links = await page
      .locator("main a")
      .evaluateAll((all) => all.map((a) => [a.textContent, a.href]));
    expect(links).toEqual([
      ["Image: A cat", url],
      ["Image: badge", "https://example.invalid/"],
      ["Embedded content: Film", url],
    ]);
    expect(problems).toEqual([]);
  });
});
