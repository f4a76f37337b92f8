// Draws a PNG beside each SVG in a folder, at the size that the SVG states.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const [folder] = process.argv.slice(2);
const { resolve } = createRequire(import.meta.url);
await initWasm(readFileSync(resolve("@resvg/resvg-wasm/index_bg.wasm")));
const outfit = resolve("@fontsource-variable/outfit/files/outfit-latin-wght-normal.woff2");
const font = { fontBuffers: [readFileSync(outfit)] };

for (const name of readdirSync(folder)) {
  const png = new Resvg(readFileSync(join(folder, name)), { font }).render().asPng();
  writeFileSync(join(folder, name.replace(/\.svg$/, ".png")), png);
}
