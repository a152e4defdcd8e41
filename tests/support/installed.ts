import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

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
export const webkit = program(
  "WORKBOOK_WEBKIT",
  ["WebKitWebDriver"],
  "apt-get install webkit2gtk-driver",
);
export const xvfb = program("WORKBOOK_XVFB", ["xvfb-run"], "apt-get install xvfb xauth");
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

function program(setting, names, install) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[setting] || candidates.find((candidate) => existsSync(candidate));
  return { name: names[0], setting, install, path };
}
