import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { root, temporaryFolder, workbookScript } from "./support/workbook.js";

const pages = [
  "README.md",
  ...readdirSync(join(root, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(join(root, page), "utf8");
const blocks = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].map(
    (match) => match[1],
  );

const sessions = pages.flatMap((page) =>
  blocks(page, "console")
    .flatMap((block) => block.split(/^\$ /m).slice(1))
    .map((session) => {
      const [command, ...lines] = session.trimEnd().split("\n");
      return { page, command, lines };
    }),
);

it.each(sessions)("$page: $command", ({ page, command, lines }) => {
  const cwd = temporaryFolder();
  const file = /Save this as `(.*?)`/.exec(textOf(page))?.[1];
  if (file) writeFileSync(join(cwd, file), blocks(page, "json")[0]);
  const script = `workbook() { "$NODE" "$WORKBOOK" "$@"; }; algorithms-workbook() { workbook "$@"; }; ${command} 2>&1`;
  const env = { ...process.env, NODE: process.execPath, WORKBOOK: workbookScript };
  const { stdout } = spawnSync("bash", ["-c", script], { cwd, env, encoding: "utf8" });
  expect(lines).not.toEqual([]);
  for (const line of lines) expect(stdout).toContain(line);
});

it.each(pages.flatMap((page) => blocks(page, "ts").map((code) => ({ page, code }))))(
  "$page: the program runs in plain Node",
  ({ code }) => {
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ["--input-type=module", "-e", code],
      { cwd: root, encoding: "utf8" },
    );
    expect([status, stderr]).toEqual([0, ""]);
    expect(stdout).not.toContain("Wrong.");
    for (const [, printed] of code.matchAll(/\/\/ (.*)/g))
      expect(stdout.split("\n")).toContain(printed);
  },
);

it.each(pages)("%s links only to files and headings that exist", (page) => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .trim()
      .replaceAll(" ", "-");
  const broken = [...textOf(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(
    ([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      if (!existsSync(join(root, target))) return true;
      return (
        anchor &&
        !textOf(target)
          .match(/(?<=^#+ ).*/gm)
          .map(slug)
          .includes(anchor)
      );
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

// Outside a clone, npx would fetch whichever package has the command's name.
it.each(pages)("%s gives no command that could fetch a package by name", (page) =>
  expect(textOf(page)).not.toMatch(/\bnpx |\bnpm (exec|x) /),
);
