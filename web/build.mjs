// Bundles src/ into dist/, with the licences of the packages that went into it. build.rs runs this.

import { readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";

import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { page: "src/main.tsx" },
  outdir: "dist",
  bundle: true,
  minify: true,
  metafile: true,
  target: "es2022",
  // The only PNG is Shudan's wood, which is half as large as all the rest.
  loader: { ".svg": "dataurl", ".png": "empty" },
  logLevel: "warning",
});

const packages = new Set(Object.keys(metafile.inputs).flatMap((path) => /^node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
const licences = [...packages].sort().map((folder) => {
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  return { title: `${name} ${version}, ${license}`, text: file ? readFileSync(`${folder}/${file}`, "utf8").trim() : `https://spdx.org/licenses/${license}`, license };
});
writeFileSync("dist/licenses.txt", licences.map(({ title, text }) => `${title}\n\n${text}\n`).join("\n\n"));

// Every page is a copy of these packages. The GPL is gsa's own licence, and is named in place of its text.
const notices = licences.map(({ title, text, license }) => (license.startsWith("GPL") ? title : `${title}\n${text}`));
const banner = `/*! gsa, GPL-3.0-or-later, with:\n\n${notices.join("\n\n").replaceAll(/\*\/|[<>]/g, "")}\n*/\n`;
writeFileSync("dist/page.js", banner + readFileSync("dist/page.js", "utf8"));
