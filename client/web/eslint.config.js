import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["dist", "src/generated"] },
  js.configs.recommended,
  {
    files: ["src/**/*.{ts,tsx}"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  // Tests pass functions to the browser to run.
  { files: ["tests/**/*.js", "scripts/start.js"], languageOptions: { globals: globals.browser } },
);
