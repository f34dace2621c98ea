// Run from the repository's root, so that it reaches the page's scripts.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // Markup is never made from text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  { files: ["web/**"], languageOptions: { globals: globals.node } },
  {
    files: ["**/worker.js", "web/tests/benchmark.js"],
    languageOptions: { globals: { wasm_bindgen: "readonly" } },
  },
];
