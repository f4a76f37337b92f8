// Uses idle moments after the start to import all of Python's modules, and to read the records.
// Otherwise the first frame of a screen would have to do that for itself, which can take 300 ms.

import { whenOnTheClock } from "./on_the_clock.js";

const SLICE_MS = 8;

/** @type {(pyodide: Pyodide, shell: Shell, modules: string[]) => Promise<void>} */
export async function warmUp(pyodide, shell, modules) {
  let sliceEnds = 0;
  const restIfDue = async () => {
    if (performance.now() < sliceEnds) return;
    await whenOnTheClock(false);
    await new Promise((resolve) => (window.requestIdleCallback ?? setTimeout)(resolve)); // Safari
    sliceEnds = performance.now() + SLICE_MS;
  };
  await restIfDue();
  if (document.documentElement.dataset.start !== "snapshot") {
    for (const name of modules) {
      pyodide.pyimport(name).destroy();
      await restIfDue();
    }
  }
  for (const _ of shell.read_ahead()) await restIfDue();
}
