import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll } from "vitest";
import { writeText } from "../../lib/document/text.js";
import { checkWith } from "../../lib/java/check.js";
import { Jvm } from "../../lib/java/jvm.js";
import { reportOn } from "../../lib/java/report.js";
import { jdk } from "../support/installed.js";
import { temporaryFolder } from "../support/workbook.js";

export const javac = process.env.JAVA_HOME ? join(jdk.path, "bin", "javac") : jdk.path;
/** 8, 17, 25 and so on. */
export const release = Number(
  javac && /javac (?:1\.)?(\d+)/.exec(spawnSync(javac, ["-version"]).output.join(""))[1],
);

export function folderWith(files) {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

/** Checks the first of some files. One JVM serves the whole test file. */
export function sharedChecker() {
  const jvm = new Jvm();
  afterAll(() => jvm.close());
  return async (files) => {
    const report = reportOn(await checkWith(jvm, [join(folderWith(files), Object.keys(files)[0])]));
    const { results, ...rest } = report.data();
    const byId = Object.fromEntries(results.map((result) => [result.id, result]));
    return { ...rest, results, byId, text: [...writeText(report)].join("") };
  };
}
