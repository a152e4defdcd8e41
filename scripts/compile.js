// Compiles lib/ to dist/. A file's name says what it becomes:
//   NAME.entry.ts                      dist/NAME.js, a Node program
//   NAME.cached.ts                     dist/NAME.cjs, one file for the code cache
//   NAME.browser.ts, NAME.browser.css  dist/browser/NAME.js or .css, to be inlined in a page
//   NAME.packed.ts                     dist/browser/NAME.pack.json, unpacked by a page on first use
//   NAME.java                          dist/java/, compiled by the user's JDK on first use
// Packages under `dependencies` are loaded at run time; the rest are bundled, which starts faster.
import { execFile } from "node:child_process";
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { alias } from "./alias.js";
import { compiledStamp, filesUnder, root, sourceFingerprint } from "./fingerprint.js";
import { licenceNotices } from "./licences.js";
import { packed } from "./pack.js";

const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const sources = sourceFingerprint();
const common = { absWorkingDir: root, bundle: true, metafile: true, logLevel: "warning", alias };

rmSync(join(root, "dist"), { recursive: true, force: true });
const [node, cached, browser, packs, answering, guest] = await Promise.all([
  buildForNode(),
  buildForCache(),
  buildForBrowser(/\.browser\.(ts|css)$/),
  // The library's class names show in a cell's output and in its errors.
  buildForBrowser(/(?<!answering|guest)\.packed\.ts$/, { keepNames: true, write: false }),
  // This pack starts with the page, and marks no formula.
  buildForBrowser(/(?<=answering)\.packed\.ts$/, { external: ["mathjs"], write: false }),
  buildForBrowser(/(?<=guest)\.packed\.ts$/, {
    keepNames: true,
    write: false,
    plugins: [lateMathjs()],
  }),
  declareTypes(),
]);
copyJava();
writePacks([packs, answering, guest].flatMap(({ outputFiles }) => outputFiles));
chmodSync(join(root, "dist", "workbook.js"), 0o755);
writeFileSync(
  join(root, "dist", "LICENSES.txt"),
  licenceNotices([node, cached, browser, packs, guest]),
);
writeFileSync(compiledStamp, sources);

function buildForNode() {
  return build({
    ...common,
    entryPoints: [{ in: "lib/index.ts", out: "index" }, ...entryPoints(/\.entry\.ts$/)],
    outdir: "dist",
    platform: "node",
    target: "node20.19",
    format: "esm",
    splitting: true,
    // Acorn is installed only for its types.
    external: Object.keys(dependencies).filter((name) => name !== "acorn"),
    alias: {
      ...alias,
      "mathjs/lib/browser/math.js": "./lib/kernel/library-mathjs.ts",
      // Its main file finds its own parts in a way that a bundler cannot follow.
      "jsonc-parser": "jsonc-parser/lib/esm/main.js",
    },
    // Bundled CommonJS packages call require() for Node's own modules.
    banner: {
      js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
    },
  });
}

function buildForCache() {
  return build({
    ...common,
    entryPoints: entryPoints(/\.cached\.ts$/),
    outdir: "dist",
    outExtension: { ".js": ".cjs" },
    platform: "node",
    target: "node20.19",
    minifyWhitespace: true,
    // Otherwise MathJax looks for its package.json.
    define: { PACKAGE_VERSION: '"3"' },
  });
}

function buildForBrowser(suffix, options) {
  return build({
    ...common,
    ...options,
    entryPoints: entryPoints(suffix),
    outdir: "dist/browser",
    platform: "browser",
    target: "es2022",
    format: "iife",
    minify: true,
    // Mermaid's build takes a variable of its own for a global, which in a bundle it is not.
    define: { "globalThis.__esbuild_esm_mermaid_nm": "__esbuild_esm_mermaid_nm" },
    // Every browser that can show a page reads WOFF2, so the older formats are left out.
    loader: { ".woff2": "dataurl", ".woff": "empty", ".ttf": "empty" },
  });
}

function lateMathjs() {
  const path = join(root, "lib/homework/sandbox/guest-mathjs.ts");
  const redirect = ({ importer }) => (importer === path ? undefined : { path });
  return {
    name: "late-mathjs",
    setup: (on) => on.onResolve({ filter: /^mathjs\/lib\// }, redirect),
  };
}

function writePacks(scripts) {
  for (const { path, contents } of scripts) {
    writeFileSync(path.replace(/\.js$/, ".pack.json"), packed(contents));
  }
}

function copyJava() {
  for (const file of filesUnder("lib").filter((name) => name.endsWith(".java"))) {
    const folder = basename(dirname(file)) === "starters" ? "starters" : "runner";
    cpSync(join(root, file), join(root, "dist", "java", folder, basename(file)));
  }
}

function declareTypes() {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  return promisify(execFile)(process.execPath, [tsc, "-p", "tsconfig.types.json"], { cwd: root });
}

function entryPoints(suffix) {
  return filesUnder("lib")
    .filter((file) => suffix.test(file))
    .map((file) => ({ in: file, out: basename(file).replace(suffix, "") }));
}
