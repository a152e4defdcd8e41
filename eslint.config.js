import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";
import { layout } from "./scripts/layout-rule.js";

export default defineConfig(
  { ignores: ["dist", "site", ".ci/tools"] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["lib/**/*.ts"],
    plugins: { workbook: { rules: { layout } } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "workbook/layout": "error",
    },
  },
);
