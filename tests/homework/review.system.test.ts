// Marking is finished in class.html, from the keyboard.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { seriousFindings, useBrowser } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { temporaryFolder } from "../support/workbook.js";
import { blank, master, roster, work, zipOf } from "./small-class.js";
import { mark, save } from "./support.js";

const markup = "<img src=x onerror=alert(1)></script>";

describeWith([chromium], "the class page", () => {
  const open = useBrowser();

  it("takes scores, comments and owners, keeps them, and saves overrides that mark reads", async () => {
    const cwd = temporaryFolder();
    const same = work({ why: `It halves. ${markup}` });
    const files = {
      "Ann Lee.ipynb": same,
      "Bob Ray.ipynb": same,
      "Lu Chen/a.ipynb": work(),
      "Lu Chen/b.ipynb": blank,
      "Mary Max Dunn.ipynb": work({ why: "Luck." }),
    };
    save(cwd, { "master.ipynb": master, "roster.csv": roster, "in.zip": zipOf(files) });
    const args = ["master.ipynb", "in.zip", "--roster", "roster.csv"];
    await mark(cwd, ...args);
    const { page, problems } = await open({ path: join(cwd, "marks", "class.html") });
    const status = () => page.locator(".nb-progress [role=status]").textContent();
    const saved = async () => {
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name: "Save overrides.csv" }).click(),
      ]);
      await download.saveAs(join(cwd, "overrides.csv"));
      return readFileSync(join(cwd, "overrides.csv"), "utf8");
    };
    expect(await status()).toBe("3 answers and 3 files wait.");

    await page.getByRole("button", { name: "Next waiting" }).click();
    await page.getByLabel("Lu Chen/a.ipynb").check();
    await page.getByRole("button", { name: "It is Max Dunn" }).click();
    expect(await seriousFindings(page)).toEqual([]);
    await page.getByRole("button", { name: "Next waiting" }).click();
    expect(await page.locator(".nb-card pre").allTextContents()).toEqual([
      `It halves. ${markup}`,
      "Luck.",
    ]);
    await page.keyboard.type("15\n");
    expect(await status()).toBe("3 answers and 0 files wait.");
    await page.keyboard.press("Control+a");
    await page.keyboard.type("1,5");
    await page.keyboard.press("Tab");
    await page.keyboard.type('=Say "why", too\n0\n');
    expect(await seriousFindings(page)).toEqual([]);
    await page.getByRole("link", { name: "Bob Ray" }).click();
    await page.getByRole("heading", { name: "Bob Ray (1002)" }).waitFor();
    await page.getByLabel("Score").first().fill("1");
    await page.reload();
    expect(await status()).toBe("0 answers and 0 files wait.");
    expect(await saved()).toContain(`1001,why,1.5,"'=Say ""why"", too",Ann Lee.ipynb`);

    // A change after saving outlives a run with the older file.
    await page.getByLabel("Score").first().fill("2");
    const rows = await mark(cwd, ...args, "--overrides", "overrides.csv");
    expect(rows.map(({ score }) => score)).toEqual([8.5, 5.5, 7, 7]);
    expect(rows[0].results[1].override.comment).toBe('=Say "why", too');
    await page.reload();
    expect(await status()).toBe("0 answers and 0 files wait.");
    expect(await saved()).toContain("1002,largest,2,");

    // In another browser the page still has all that the run was given.
    await page.evaluate("localStorage.clear()");
    await page.reload();
    await saved();
    expect(await mark(cwd, ...args, "--overrides", "overrides.csv")).toEqual(rows);
    expect(problems).toEqual([]);
  });
});
