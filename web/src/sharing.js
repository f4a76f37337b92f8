// The share sheet and the clipboard.

/** @type {(post: Post, text: string) => Promise<void>} */
export async function copy(post, text) {
  try {
    await navigator.clipboard.writeText(text);
    post("copied", { text });
  } catch {
    // Refused, or there is no clipboard API, as over plain http.
    post("copied", { text, refused: true });
  }
}

/** @type {(post: Post, text: string, url: string) => Promise<void>} */
export async function share(post, text, url) {
  try {
    await navigator.share({ text, url });
  } catch (error) {
    const declined = error instanceof DOMException && error.name === "AbortError";
    if (!declined) await copy(post, url);
  }
}

/**
 * Safari allows both only inside a gesture's own handler, so a button is answered at once and not
 * at the next frame. Call this after `listenToButtons`. A link must change the address first.
 * @param {import("./loop.js").Loop} loop
 */
export function answerClicksAtOnce(loop) {
  addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("button[data-action]")) loop.flush();
  });
}
