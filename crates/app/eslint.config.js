import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["web/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["browser-tests/*.js", "bench/*.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
