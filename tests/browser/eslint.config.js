import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "**/node_modules", "**/test-results"] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "benches/**"], languageOptions: { globals: globals.node } },
];
