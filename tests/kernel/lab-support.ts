import { spawn } from "node:child_process";
import { once } from "node:events";
import { vi } from "vitest";
import { jupyter, launchChromium } from "../support/programs.js";
import { temporaryFolder, workbookScript } from "../support/workbook.js";
import { patiently } from "./support.js";

const flags = [
  ...["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0", "--expose-app-in-browser"],
  "--LabApp.news_url=None",
  "--LabApp.extension_manager=readonly",
  "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
];

/** `workbook lab` for a new user, open in Chromium. */
export async function openLab(folder) {
  const [home, temporary] = [temporaryFolder(), temporaryFolder()];
  const server = spawn(process.execPath, [workbookScript, "lab", folder, ...flags], {
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: temporary, WORKBOOK_JUPYTER: jupyter.path },
  });
  const ended = once(server, "exit");
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  let browser;
  async function close() {
    await browser?.close();
    server.kill();
    await ended;
  }
  try {
    browser = await launchChromium();
    const page = await browser.newPage({ viewport: { width: 1200, height: 1400 } });
    page.setDefaultTimeout(patiently.timeout);
    await page.goto(await vi.waitFor(() => /http:\/\/127\S+token=\w+/.exec(log)[0], patiently));
    return { home, temporary, close, ...controlsOf(page) };
  } catch (error) {
    await close();
    throw new Error(`JupyterLab did not open:\n${log}`, { cause: error });
  }
}

function controlsOf(page) {
  const cell = (index) => page.locator(`.jp-Cell[data-windowed-list-index="${index}"]:visible`);
  const type = (index, code) => cell(index).locator(".cm-content").first().fill(code);
  return {
    page,
    cell,
    type,
    async run(index, code) {
      await type(index, code);
      await page.keyboard.press("Control+Enter");
    },
    outputHolds: (index, text) =>
      cell(index).locator(".jp-OutputArea").getByText(text).first().waitFor(),
    command: (name, args) =>
      page.evaluate(
        ([name, args]) => globalThis.jupyterapp.commands.execute(name, args).then(() => {}),
        [name, args],
      ),
    /** Calls `read` in the browser, on the open notebook's panel. */
    panel: (read) => page.evaluate(`(${read})(jupyterapp.shell.currentWidget)`),
    statusIs: (status) => page.getByText(`(Algorithms Workbook) | ${status}`).waitFor(),
    async scrollTo(index) {
      await page.evaluate(
        (index) => globalThis.jupyterapp.shell.currentWidget.content.scrollToItem(index, "start"),
        index,
      );
      return cell(index).locator(".jp-OutputArea");
    },
  };
}
