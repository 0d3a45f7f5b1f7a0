import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results", "playwright-report"] },
  js.configs.recommended,
  {
    // Tests run in Node.js and hand functions to the page, so they see both sets of globals.
    ignores: ["site/**", "src/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright reads a fixture's needs from its first parameter, which may be `{}`.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
  { files: ["site/start.js", "site/loader.js", "src/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["site/sw.js"],
    languageOptions: { globals: { ...globals.serviceworker, VERSION: false, FILES: false } },
  },
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
];
