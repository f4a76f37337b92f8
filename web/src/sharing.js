// Opens the share sheet, and copies to the clipboard.

/** @type {(post: Post, text: string) => Promise<void>} */
export async function copy(post, text) {
  try {
    await navigator.clipboard.writeText(text);
    post("copied", { text });
  } catch {
    // The browser refused, or it has no clipboard API, as over plain http.
    post("copied", { text, refused: true });
  }
}

/** @type {(post: Post, text: string, url: string, toCopy: string) => Promise<void>} */
export async function share(post, text, url, toCopy) {
  try {
    await navigator.share({ text, url });
  } catch (error) {
    const declined = error instanceof DOMException && error.name === "AbortError";
    if (!declined) await copy(post, toCopy);
  }
}

/**
 * Call Python as soon as a button is clicked, not at the next frame, because Safari allows sharing
 * and copying only inside the click's own handler. Links are left out, since they must change the
 * address first. Call this after `listenToButtons`.
 * @param {import("./loop.js").Loop} loop
 */
export function answerClicksAtOnce(loop) {
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button[data-action]")) loop.flush();
  });
}
