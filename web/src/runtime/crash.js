// Shows the card for an unexpected error during play, with a report that the player can copy.

/**
 * @param {unknown} error
 * @param {string} context What the game was doing, for whoever reads the report.
 */
export function showCrash(error, context) {
  const version = document.querySelector("meta[name=version]")?.getAttribute("content");
  const report = [describe(error), `Blockyard ${version}`, navigator.userAgent, context].join("\n");
  if (!window.blockyardGuard.show("crash", report)) return;
  const button = /** @type {HTMLButtonElement} */ (document.getElementById("failure-copy"));
  button.onclick = async () => {
    const shown = (await copyReport()) ? "failure-copied" : "failure-selected";
    for (const label of button.querySelectorAll("span")) label.hidden = label.id !== shown;
  };
}

/** @param {unknown} error */
function describe(error) {
  if (!(error instanceof Error)) return String(error);
  // A Python error's message is its traceback, and its stack only the interpreter's insides.
  if (error.name === "PythonError" || !error.stack) return error.message;
  // Only Chromium begins a stack with the message.
  return error.stack.includes(error.message) ? error.stack : `${error}\n${error.stack}`;
}

/** Nothing may be awaited before the copy: Safari allows it only inside the click's handler. */
async function copyReport() {
  const report = /** @type {HTMLTextAreaElement} */ (document.getElementById("failure-report"));
  report.select();
  try {
    await navigator.clipboard.writeText(report.value);
    return true;
  } catch {
    // There is no clipboard API over plain http, as when a phone tries a local server.
    return document.execCommand("copy");
  }
}
