import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  { ignores: ["dist", "src/payloads.ts"] },
  js.configs.recommended,
  ...typescript.configs.strict,
  { files: ["src/**"], rules: { "@typescript-eslint/explicit-module-boundary-types": "error" } },
];
