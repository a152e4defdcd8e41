import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { code, markdown, seriousFindings, stream, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { workbook } from "../support/workbook.js";
import { project } from "./support.js";

describeWith([chromium], "a built site", () => {
  const open = useBrowser();

  it("has an index and linked pages with fresh outputs, and leaves the notebooks alone", async () => {
    const site = { title: "My <course>", description: "Three & more" };
    const { cwd, read } = project(
      {
        "2 #b": [
          markdown("# Two\n\nAbout $x$. [Onward](10-c.ipynb#Far-end)"),
          code("console.log(6 * 7)", [stream("stale")]),
        ],
        "10-c": [markdown("# Ten\n\n[Back](./2%20%23b.ipynb)\n\n## Far end")],
        index: [markdown("# Last")],
      },
      { workbook: { site } },
    );
    const before = read("notebooks/2 #b.ipynb");
    const result = await workbook(["build"], { cwd });
    const path = join(cwd, "site", "index.html");
    expect(result).toMatchObject({ status: 0, stdout: `Open ${path}\n` });
    expect(read("notebooks/2 #b.ipynb")).toBe(before);
    expect(readdirSync(join(cwd, "site")).sort()).toEqual([
      ".workbook-cache.json",
      "10-c.html",
      "2 #b.html",
      "index-2.html",
      "index.html",
    ]);

    const { page, problems } = await open({ path });
    expect(await page.locator(".nb-cover > *").allInnerTexts()).toEqual(Object.values(site));
    expect(await page.locator("h2").allInnerTexts()).toEqual(["Two", "Ten", "Last"]);
    expect(await page.locator("li .nb-math").count()).toBe(1);
    expect(await seriousFindings(page)).toEqual([]);
    const follow = async (name) => {
      await page.getByRole("link", { name, exact: true }).click();
      await page.waitForLoadState();
      return page.title();
    };
    expect(await follow("Two")).toBe("Two");
    expect(await page.locator(".nb-outputs").innerText()).toBe("42");
    expect(await follow("Onward")).toBe("Ten");
    expect(await page.locator(":target").innerText()).toBe("Far end");
    expect(await seriousFindings(page)).toEqual([]);
    expect(await follow("Next Last")).toBe("Last");
    expect(await follow("← Previous")).toBe("Ten");
    expect(await follow("Back")).toBe("Two");
    expect(await follow("My <course>")).toBe("My <course>");
    expect(problems).toEqual([]);
  });
});
