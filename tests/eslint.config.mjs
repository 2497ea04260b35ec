import js from "../build/node_modules/@eslint/js/src/index.js";
import globals from "../build/node_modules/globals/index.js";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.worker } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "max-lines": ["error", 150] },
  },
];
