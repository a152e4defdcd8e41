import { expect, it } from "vitest";
import { Tracebacks } from "../../lib/cells/traceback.js";
import { cellRunner } from "../support/cells.js";
import { marker } from "./support.js";

it("names the earlier part whose stub is called", async () => {
  const mark = await marker();
  await mark("function earlier(n) { return library.todo(); }");
  const { verdict, message } = await mark('check("warm-up", (n) => earlier(n));');
  expect([verdict, message]).toEqual(["not-attempted", expect.stringContaining("calls earlier")]);
});

it("hints at return when a function gives nothing", async () => {
  const mark = await marker();
  const { message } = await mark('check("warm-up", (n) => { (n * (n + 1)) / 2; });');
  expect(message).toContain("reach a return");
});

it("gives the import for a name that the library exports", async () => {
  const line = 'import { timeOf } from "algorithms-workbook";';
  const error = await cellRunner()
    .run("timeOf(() => 1)")
    .catch((thrown) => thrown);
  expect(new Tracebacks(String, String).describe(error).traceback.join("\n")).toContain(line);
});
