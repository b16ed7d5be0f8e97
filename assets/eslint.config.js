import { readFileSync } from "node:fs";

import js from "@eslint/js";

const plainScripts = JSON.parse(readFileSync(new URL("tsconfig.json", import.meta.url), "utf8")).exclude;

export default [
  { ignores: plainScripts },
  js.configs.recommended,
  // tsc knows the browser's names and those of globals.d.ts.
  { rules: { "no-undef": "off" } },
];
