import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/target/", "**/index.cjs"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
];
