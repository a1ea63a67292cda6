import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "tests/judge/faults/"] },
  js.configs.recommended,
  {
    languageOptions: {
      globals: { ...globals.browser, createEngine: "readonly", createJudge: "readonly" },
    },
  },
  {
    files: ["tests/**", "bench/**", "examples/**", "**/*.cjs", "web/site.mjs"],
    languageOptions: { globals: globals.node },
  },
  { files: ["tests/judge/programs/fit.js"], languageOptions: { sourceType: "script" } },
];
