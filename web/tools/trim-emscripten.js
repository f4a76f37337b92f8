// Removes from Emscripten's script the library functions that the wasm does not import.
//
// The script offers about 1,500, such as all of OpenGL, for native packages to link against.
// Each is named in a table of imports, and is given a signature and a place on `Module`. With those
// three mentions gone, esbuild drops the ones that no other code calls.

import { readFileSync, writeFileSync } from "node:fs";
import { transformSync } from "esbuild";

const [scriptFile, wasmFile, loaderFile] = process.argv.slice(2);
const wasm = new WebAssembly.Module(readFileSync(wasmFile));
const fromScript = WebAssembly.Module.imports(wasm).filter(({ module }) => module !== "extras");
const imported = new Set(fromScript.map(({ name }) => name));
let script = readFileSync(scriptFile, "utf8");

const [table, entries] = script.match(/var wasmImports=\{(.*?)\}/) ?? [];
if (!table || !entries) throw new Error("Pyodide’s script no longer has a table of imports.");
const isImported = (/** @type {string} */ entry) => imported.has(entry.split(":")[0]);
const kept = entries.split(",").filter(isImported);
if (new Set(kept).size !== imported.size) throw new Error("The table lacks an import of the wasm.");

// A function stays on `Module` if any script reads a property of its name.
const withLoader = script + readFileSync(loaderFile, "utf8");
const properties = withLoader.matchAll(/\.([\w$]+)|\["([\w$]+)"\](?!=[^=])/g);
const read = new Set([...properties].map(([, dotted, quoted]) => dotted ?? quoted));
const unused = new Set(
  entries
    .split(",")
    .filter((entry) => !isImported(entry))
    .map((entry) => entry.split(":").at(-1) ?? "")
    .filter((name) => !read.has(name)),
);
/** @type {(statement: string, name: string) => string} */
const dropIfUnused = (statement, name) => (unused.has(name) ? "" : statement);

script = script
  .replace(table, () => `var wasmImports={${kept.join()}}`)
  .replace(/(?<=[;}])([\w$]+)\.sig="\w*";/g, dropIfUnused)
  .replace(/(?<=[;}])Module\["([\w$]+)"\]=\1;/g, dropIfUnused)
  // A direct `eval` could use any name, so esbuild would keep them all. The page forbids `eval`.
  .replace(/(?<![.\w$])eval\(/g, "(0,eval)(");
const { code } = transformSync(script, { minify: true, format: "esm", logLevel: "error" });
writeFileSync(scriptFile, code);
