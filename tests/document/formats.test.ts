import { expect, it } from "vitest";
import { workbook } from "../support/workbook.js";

it("escapes each of LaTeX's special characters", async () => {
  const { status, stdout } = await workbook(["stack", "50%_x \\input{a} #$&", "--format", "latex"]);
  expect(status).toBe(0);
  expect(stdout).toContain("50\\%\\_x \\textbackslash{}input\\{a\\} \\#{\\char36}\\&");
});
