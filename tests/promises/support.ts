// Each folder here holds files that the release of that name made. Never make them again.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { root } from "../support/workbook.js";

export const releases = ["fa054bf", "06a7034"];
export const released = (...path) => join(root, "tests", "promises", ...path);
export const releasedJson = (...path) => JSON.parse(readFileSync(released(...path), "utf8"));

const wording = {
  message: expect.any(String),
  text: expect.any(String),
  output: expect.any(String),
  read: expect.any(Array),
  setAside: expect.any(Array),
};

/** For `toMatchObject`. Our wording may improve, and fields may be added. The rest must stay. */
export const withoutWording = (data) =>
  JSON.parse(JSON.stringify(data), (key, value) =>
    Object.hasOwn(wording, key) ? wording[key] : value,
  );
