// Runs one job of tools/in_pyodide/jobs.py on a folder, in Pyodide under Node.

import { createRequire } from "node:module";
import { dirname } from "node:path";
import { loadPyodide } from "pyodide";

const [job, folder, jobs, compiler, stdlib] = process.argv.slice(2);

const pyodide = await loadPyodide({
  // Pyodide would guess this from a stack trace, and wrongly if the path has parentheses.
  indexURL: dirname(createRequire(import.meta.url).resolve("pyodide/package.json")),
  stdLibURL: stdlib,
  env: {
    // A fixed date and hash seed make the bytecode, and so the site's file names, repeatable.
    SOURCE_DATE_EPOCH: "1577836800",
    PYTHONHASHSEED: "0",
    // Players need no docstrings, asserts or column numbers. Error reports keep their line numbers.
    PYTHONOPTIMIZE: "2",
    PYTHONNODEBUGRANGES: "1",
  },
});
pyodide.mountNodeFS("/tools/in_pyodide", jobs);
pyodide.mountNodeFS("/compiler", compiler);
pyodide.mountNodeFS("/folder", folder);

try {
  pyodide.runPython("import sys; sys.path += ['/tools', '/compiler']");
  pyodide.pyimport("in_pyodide.jobs")[job]("/folder");
} catch (error) {
  // Left uncaught, Node would print a megabyte of minified source above the traceback.
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
