import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-shadow": "error" } },
  {
    // These files share one scope, so it is the type check that finds undefined names.
    files: ["data/site/script/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off" },
  },
  {
    files: ["tests/site/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
