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
