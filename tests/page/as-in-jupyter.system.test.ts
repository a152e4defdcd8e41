import { expect, it } from "vitest";
import { chromium, describeWith } from "../support/programs.js";
import { exported, markdown, seriousFindings, showing, useBrowser } from "./support.js";

const raw = String.raw;

describeWith([chromium], "in a browser", () => {
  const open = useBrowser();

  it("colours a styled table, and nothing outside it", async () => {
    const table = '<table id="T_1"><tr><td id="T_1_a">a</td><td class="col1">b</td></tr></table>';
    const rules = `#T_1_a, p { background-color: #f00; position: fixed }
      #T_1 .col1 { color: blue } body, h1, .nb-cell, :root * { margin-left: 77px }`;
    const { page, problems } = await open(
      await exported([
        markdown("# Title\n\nProse"),
        showing({ "text/html": `<style type="text/css">${rules}</style>${table}` }),
        showing({ "text/html": table }),
      ]),
    );
    const styles = (selector, property) =>
      page.$$eval(selector, (all, name) => all.map((one) => getComputedStyle(one)[name]), property);
    const [red, none] = ["rgb(255, 0, 0)", "rgba(0, 0, 0, 0)"];
    expect(await styles("td:first-child, .nb-prose p", "backgroundColor")).toEqual([
      none,
      red,
      none,
    ]);
    expect((await styles("td:last-child", "color")).map((c) => c === "rgb(0, 0, 255)")).toEqual([
      true,
      false,
    ]);
    expect(await styles("td", "position")).not.toContain("fixed");
    expect(await styles("body, h1, .nb-cell", "marginLeft")).not.toContain("77px");
    expect(problems).toEqual([]);
  });

  it("draws Mermaid diagrams as pictures that do nothing, and shows the source of a bad one", async () => {
    const fenced = (source) => markdown(`~~~mermaid\n${source}\n~~~`);
    const file = await exported([
      fenced('graph LR\n  A["$1<br>or $2"] --> B\n  accDescr: Two boxes'),
      showing({ "text/vnd.mermaid": "sequenceDiagram\n  Caller->>Stack: push(4)" }),
      fenced(`%%{init: {"securityLevel": "loose"}}%%
        graph TD
        A["<a href='javascript:alert(1)' onclick='alert(1)'>go</a><script>alert(1)</script>"]
        click A call alert(1)`),
      fenced("graph LR\n  A -->"),
    ]);
    const { page, problems } = await open(file);
    await page.getByText("This diagram could not be drawn. Parse error").waitFor();
    const drawings = await page.$$eval("main img", (images) =>
      Promise.all(images.map((image) => image.decode().then(() => decodeURIComponent(image.src)))),
    );
    expect(drawings.map((svg) => /or \$2|push\(4\)|>go</.exec(svg)?.[0])).toEqual([
      "or $2",
      "push(4)",
      ">go<",
    ]);
    expect(drawings[2]).not.toContain("alert");
    expect(await page.getByAltText("Two boxes").count()).toBe(1);
    expect(await page.locator("main pre.wb-diagram").innerText()).toContain("A -->");
    expect(await page.locator("svg, [id*=nb-diagram]").count()).toBe(0);
    // The policy objects to the handler while Mermaid is cleaning it away.
    expect(problems.filter((problem) => !problem.includes("inline event handler"))).toEqual([]);
    expect((await exported([markdown("No mermaid")])).html).not.toContain("nb-pack-mermaid");
  });

  it("draws formulas with scripts off, and fits a wide one to a phone", async () => {
    const wide = raw`$$\text{steps}(n) = 1 + \min(\text{steps}(n - 1),\ \text{steps}(n/2),\ \text{steps}(n/3))$$`;
    const labelled = raw`\begin{equation}x\label{a b}\end{equation} See $\eqref{a b}$.`;
    const file = await exported([markdown(`# Title\n\n${wide}\n\n${labelled}`)]);
    const viewport = { width: 390, height: 700 };
    const { page } = await open(file, { javaScriptEnabled: false, viewport });
    const widths = await page.$$eval(".nb-math use", (all) =>
      all.map((use) => use.getBBox().width),
    );
    expect(widths.filter((width) => width > 0).length).toBeGreaterThan(30);
    const formula = page.locator(".nb-formula").first();
    expect(await formula.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await page.locator(".nb-math svg a").click();
    expect(await page.locator(".nb-formula :target").count()).toBe(1);
    expect(await seriousFindings((await open(file)).page)).toEqual([]);
  });
});
