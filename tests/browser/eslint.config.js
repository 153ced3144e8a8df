import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "**/node_modules", "**/test-results", "tests/fuzz"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "scripts/**"], languageOptions: { globals: globals.node } },
];
