import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { afterAll, beforeAll, expect, it } from "vitest";
import { chromium, describeWith } from "../support/programs.js";
import {
  barChart,
  code,
  exported,
  markdown,
  showing,
  stream,
  tagged,
  useBrowser,
} from "./support.js";

const run = "window.ran=1";
const vegaLite = "application/vnd.vegalite.v5+json";

const markupsFor = (url) => [
  `<script>${run}</script>`,
  `</script><script src="${url}"></script>`,
  `<img src="data:image/png;base64,AA" onerror="${run}" srcset="${url} 2x">`,
  `<a href="javascript:${run}">go</a> <a href=" java\tscript:${run}">go</a>`,
  `<svg onload="${run}"><script>${run}</script><image href="${url}"/><use href="${url}#a"/><rect fill="url(${url}#a)" width="9" height="9"/></svg>`,
  `<svg><a xlink:href="javascript:${run}"><text y="9">go</text></a><set attributeName="onclick" to="${run}"/></svg>`,
  `<svg><a fill="url(${url}#a)" mask="url(${url})"><rect width="9" height="9"/></a></svg>`,
  `<iframe srcdoc="<script>parent.ran=1</script>"></iframe><object data="${url}"></object>`,
  `<style>@import "${url}"; main{display:none}</style><link rel="stylesheet" href="${url}">`,
  `<p style="position:fixed;background:url(${url})">a</p><p style="background:u\\72l(${url})">b</p>`,
  `<meta http-equiv="refresh" content="0;${url}"><base href="${url}"><form action="${url}"><button>b</button></form>`,
  `<details open ontoggle="${run}"><video poster="${url}"></video></details>`,
  `<noscript><p title="</noscript><img src=x onerror=${run}>"></noscript>`,
  `<math><mtext><table><title><img src=x onerror=${run}></title></table></mtext></math>`,
  '</div></main><div class="nb-cell wb-a" id="nb-main" data-cell-id="c0"><!--/top--><plaintext>',
];

describeWith([chromium], "a notebook's content", () => {
  const open = useBrowser();
  const requests = [];
  const server = createServer((request, response) =>
    response.end(String(requests.push(request.url))),
  );
  let url;
  beforeAll(async () => {
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    url = `http://127.0.0.1:${server.address().port}/x`;
  });
  afterAll(() => server.close());

  // The sanitiser is tested with the policy off, and the policy with no sanitiser.
  const openUnguarded = (file) => open(file, { bypassCSP: true, offline: false });

  it("neither runs nor fetches, wherever it is put", async () => {
    const cells = markupsFor(url).flatMap((markup) => [
      markdown(`# ${markup}\n\n${markup}\n\n$${markup}$`),
      { cell_type: "raw", source: markup, metadata: { format: "text/html" } },
      tagged(
        `">${markup}`,
        code(markup, [
          stream(markup),
          { output_type: "error", ename: markup, evalue: markup, traceback: [] },
        ]),
      ),
      showing(
        ...[
          "text/html",
          "text/markdown",
          "text/latex",
          "image/svg+xml",
          "application/json",
          markup,
        ].map((type) => ({ [type]: markup })),
        { [vegaLite]: { description: markup }, "image/svg+xml": markup },
      ),
    ]);
    cells.push(
      markdown(`[go](javascript:${run}) $\\href{javascript:${run}}{go}$ ![a" onerror="${run}](x)`),
    );
    const { page } = await openUnguarded(await exported(cells, { flags: ["--static"] }));
    await page.locator("main a").evaluateAll((links) => {
      for (const link of links.filter((link) => link.textContent === "go"))
        link.dispatchEvent(new MouseEvent("click"));
    });
    await page.waitForTimeout(300);
    expect(await page.evaluate("window.ran")).toBeUndefined();
    expect(requests).toEqual([]);
    expect(await page.locator("main > [data-cell-id]").count()).toBe(cells.length);
    expect(await page.locator("[data-cell-id], #nb-main").count()).toBe(cells.length + 1);
    expect(await page.locator("main :is(style, iframe, form, meta, [style*=fixed])").count()).toBe(
      0,
    );
    expect(await page.locator("main").isVisible()).toBe(true);
  });

  it("stays text in a title and in code", async () => {
    const text = `</title></script><!--<script>${run}</script> $& $1`;
    const { page, problems } = await open(
      await exported([code(text)], { metadata: { title: text } }),
    );
    expect(await page.title()).toBe(text);
    expect(await page.locator(".nb-source code").textContent()).toBe(text);
    expect(problems).toEqual([]);
  });

  it("neither runs nor fetches from a chart's spec", async () => {
    const markup = `</script><img src="${url}" onerror="${run}">`;
    const specs = [
      barChart({
        transform: [{ calculate: `datum.constructor.constructor('${run}')()`, as: "z" }],
      }),
      barChart({ data: { url } }),
      barChart({ mark: "image", encoding: { url: { value: url } } }),
      barChart({ usermeta: { embedOptions: { config: url, actions: true, ast: false } } }),
      barChart({ params: [{ name: "p", bind: { input: "image", src: url, onerror: run } }] }),
      barChart({
        params: [{ name: "p", bind: { input: "text", element: "h1", autofocus: 1, onfocus: run } }],
      }),
      barChart({
        title: markup,
        data: { values: [{ x: markup, y: 1, image: url }] },
        mark: { type: "bar", tooltip: { content: "data" }, href: `javascript:${run}` },
      }),
    ];
    const file = await exported([showing(...specs.map((spec) => ({ [vegaLite]: spec })))]);
    const { page } = await openUnguarded(file);
    await page.locator(".nb-output:last-child .vega-embed .mark-rect path").click();
    expect(await page.locator("#vg-tooltip-element").innerText()).toContain(markup);
    expect(await page.evaluate("window.ran")).toBeUndefined();
    expect(await page.locator("h1 input, [onfocus], .vega-actions").count()).toBe(0);
    expect(requests).toEqual([]);
  });

  it("would be stopped by the page's policy if the sanitiser let it through", async () => {
    const file = await exported([markdown("HERE")]);
    const markup = `<script>${run}</script><img src="${url}" onerror="${run}"><link rel="stylesheet" href="${url}">`;
    writeFileSync(file.path, readFileSync(file.path, "utf8").replace("HERE", markup));
    const { page } = await open(file, { offline: false });
    expect(await page.evaluate("window.ran")).toBeUndefined();
    expect(requests).toEqual([]);

    const control = await openUnguarded(file);
    expect(await control.page.evaluate("window.ran")).toBe(1);
    expect(requests.splice(0)).toContain("/x");
  });
});
