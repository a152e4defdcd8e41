import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium as playwright } from "playwright-core";
// Later versions open a page with a command that Firefox ESR does not have yet.
import { firefox as playwrightFirefox } from "playwright-firefox-esr";
import { describe, it } from "vitest";
import { temporaryFolder } from "./workbook.js";

export const chromium = program(
  "WORKBOOK_CHROMIUM",
  // The shell is Chromium with no window or toolbar, and opens a tab in a third of the time.
  ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
  "apt-get install chromium-headless-shell",
);
export const firefox = program(
  "WORKBOOK_FIREFOX",
  ["firefox-esr", "firefox"],
  "apt-get install firefox-esr",
);
export const jupyter = program(
  "WORKBOOK_JUPYTER",
  ["jupyter"],
  "micromamba install -c conda-forge jupyterlab nbconvert",
);
export const jdk = program("JAVA_HOME", ["javac"], "apt-get install default-jdk-headless");
export const pdflatex = program(
  "WORKBOOK_PDFLATEX",
  ["pdflatex"],
  "apt-get install texlive-latex-base lmodern",
);

/** A `describe` that is skipped when a program is missing, except in CI, where it fails. */
export function describeWith(programs, title, body) {
  const missing = programs.find((needed) => !needed.path);
  if (!missing) return describe(title, body);
  const reason = `${title}: needs ${missing.name} (${missing.install}, or set ${missing.setting})`;
  if (!process.env.CI) {
    console.warn(`Skipped ${reason}`);
    return describe.skip(reason, body);
  }
  it(title, () => {
    throw new Error(reason);
  });
}

export function launchChromium() {
  return playwright.launch({ executablePath: chromium.path });
}

/** A stock Firefox, over WebDriver BiDi. It keeps each file's storage apart, as it does for users. */
export async function launchFirefox() {
  const downloadsPath = temporaryFolder();
  const browser = await playwrightFirefox.launch({
    downloadsPath,
    channel: "moz-firefox",
    executablePath: firefox.path,
    firefoxUserPrefs: { "security.fileuri.strict_origin_policy": true },
  });
  return Object.assign(browser, { downloadsPath });
}

function program(setting, names, install) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[setting] || candidates.find((candidate) => existsSync(candidate));
  return { name: names[0], setting, install, path };
}
