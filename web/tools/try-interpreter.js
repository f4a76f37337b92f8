// Starts the trimmed interpreter under Node, from its files in a folder, and tries what could break
// without anyone noticing: snapshots, and the split into a core and extras.

import { strictEqual } from "node:assert";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { instantiateCore } from "../src/runtime/extras.js";
import { pack, unpack } from "../src/runtime/snapshot/packing.js";
import {
  optionsToMake,
  optionsToRestore,
  takeSnapshot,
} from "../src/runtime/snapshot/private_calls.js";

const IMPORT_ALL_AND_REPORT_AN_ERROR = `
import traceback, zipimport
[stdlib] = zipimport._zip_directory_cache.values()
for path in list(stdlib):
    if path.endswith(".pyc"):
        __import__(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
traceback.format_exception(ValueError("é"))
`;

// If the core had lost a table that it reads, loading the extras would change some of this.
const FINGERPRINT = `
import sys, zlib
built_in = [sys.modules[name] for name in modules]
things = [thing for module in built_in for thing in (module, *vars(module).values())]
things += [member for thing in things if isinstance(thing, type) for member in vars(thing).values()]
text = "".join(map(chr, range(0xD800)))
facts = [[str(thing.__doc__) for thing in things], text.upper(), text.casefold(), repr(text)]
facts += [repr(1.1**power) for power in range(-999, 999)]
zlib.crc32(zlib.compress(repr(facts).encode()))
`;

const [folder] = process.argv.slice(2);
const load = (name) => import(pathToFileURL(join(folder, name)));
const [{ loadPyodide }, emscripten] = await Promise.all(
  ["pyodide.mjs", "pyodide.asm.mjs"].map(load),
);
let hasReadExtras = false;

function start(options) {
  const { instantiate } = WebAssembly;
  const readExtras = () => {
    hasReadExtras = true;
    return readFileSync(join(folder, "extras.wasm"));
  };
  WebAssembly.instantiate = async (bytes, imports) => {
    if (!imports) return instantiate(bytes);
    WebAssembly.instantiate = instantiate;
    const module = await WebAssembly.compile(bytes);
    return { module, instance: await instantiateCore(module, imports, readExtras) };
  };
  return loadPyodide({ indexURL: folder, ...options });
}

async function orExit(advice, trial) {
  try {
    return await trial();
  } catch (error) {
    // Left uncaught, Node would print a megabyte of minified source above the message.
    console.error(`${error}\n${advice}`);
    process.exit(1);
  }
}

const pyodide = await orExit(
  "Has Pyodide changed what src/runtime/snapshot/private_calls.js uses?",
  async () => {
    const first = await start(optionsToMake(emscripten));
    // The bytes make the memory grow, which a restore must match.
    first.runPython("large = b'!' * 20_000_000; kept = 'from the first start'");
    const packed = await pack(takeSnapshot(first));
    const second = await start(optionsToRestore(emscripten, async () => unpack(packed)));
    strictEqual(second.runPython("kept + chr(large[-1])"), "from the first start!");
    return second;
  },
);

await orExit("Is the list in web/tools/wasm/unused.js still right?", () => {
  pyodide.runPython(IMPORT_ALL_AND_REPORT_AN_ERROR);
  pyodide.runPython(
    "import sys; modules = sorted(sys.modules.keys() & {*sys.builtin_module_names})",
  );
  const fingerprint = pyodide.runPython(FINGERPRINT);
  if (hasReadExtras) throw new Error("The page’s standard library needs the extras.");
  strictEqual(pyodide.runPython("import unicodedata; unicodedata.name('☃')"), "SNOWMAN");
  strictEqual(pyodide.runPython(FINGERPRINT), fingerprint, "The core reads a table of the extras.");
});
