import { describe, inject, it } from "vitest";
import { firefox } from "./installed.js";
import { temporaryFolder } from "./workbook.js";

export * from "./installed.js";

/** A `describe` that is skipped when a program is missing, except in CI, where it fails. */
export function describeWith(programs, title, body) {
  if (!inject("isSystem")) throw new Error(`Move "${title}" to a file named NAME.system.test.ts`);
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

/** Joins the run's one Chromium. `close` ends only what this connection opened. */
export async function launchChromium() {
  const { chromium } = await import("playwright-core");
  return chromium.connect(inject("chromium"));
}

/** A stock Firefox, over WebDriver BiDi. It keeps each file's storage apart, as it does for users. */
export async function launchFirefox() {
  // Later versions open a page with a command that Firefox ESR does not have yet.
  const playwright = await import("playwright-firefox-esr");
  const downloadsPath = temporaryFolder();
  const browser = await playwright.firefox.launch({
    downloadsPath,
    channel: "moz-firefox",
    executablePath: firefox.path,
    firefoxUserPrefs: { "security.fileuri.strict_origin_policy": true },
  });
  return Object.assign(browser, { downloadsPath });
}
