// The lint rule that holds the layout in docs/architecture.md. It sees type imports and import() too.
import { isBuiltin } from "node:module";
import { posix, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

const lib = fileURLToPath(new URL("../lib", import.meta.url));

/** From the top down. Each imports only from itself and from those after it. */
const layers = [
  "cli",
  "homework",
  "site",
  "browser",
  "index",
  "java",
  "course",
  "prose",
  "topics",
  "trace",
  "page",
  "kernel",
  "marking",
  "cells",
  "notebook",
  "input",
  "document",
  "measure",
  "files",
  "package-root",
  "errors",
];

/** What a page's worker may load, and the games. These import only each other, so never Node. */
const portable = [
  /^(index|errors)$/,
  /^(course|prose|topics|trace|marking|cells|input|document|measure)\//,
  /^java\/(in-a-(cell|page)|questions)$/,
  /^notebook\/(json|parse-json|tags|types)$/,
  /^page\/(dom|play)$/,
  /^browser\/live\/(protocol$|worker[./])/,
];

export const layout = {
  meta: { type: "problem", schema: [] },
  create(context) {
    const file = withoutEnding(relative(lib, context.filename).replaceAll(sep, "/"));
    const inspect = ({ source: node }) => {
      const message = typeof node?.value === "string" && faultIn(file, node.value);
      if (message) context.report({ node, message });
    };
    return {
      "ImportDeclaration, ImportExpression, TSImportType": inspect,
      "ExportAllDeclaration, ExportNamedDeclaration": inspect,
    };
  },
};

function faultIn(file, specifier) {
  if (!layers.includes(layerOf(file))) return `Give ${layerOf(file)} a place in the layers.`;
  const needsNode = `${file} also runs in a browser, so it cannot import ${specifier}.`;
  if (isBuiltin(specifier)) return isPortable(file) && needsNode;
  const target = withoutEnding(posix.join(posix.dirname(file), specifier));
  if (!specifier.startsWith(".") || target.startsWith("../")) return undefined;
  if (layers.indexOf(layerOf(target)) < layers.indexOf(layerOf(file))) {
    return `${layerOf(file)} cannot import from ${layerOf(target)}, which is above it.`;
  }
  if (layerOf(file) === "topics" && topicOf(target) && topicOf(target) !== topicOf(file)) {
    return `The topic ${topicOf(target)} is not shared with other topics.`;
  }
  return isPortable(file) && !isPortable(target) && needsNode;
}

const withoutEnding = (path) => path.replace(/\.[jt]s$/, "");
const layerOf = (path) => path.split("/")[0];
const topicOf = (path) => /^topics\/([^/]+)\//.exec(path)?.[1];
const isPortable = (path) => portable.some((pattern) => pattern.test(path));
