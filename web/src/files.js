// Reads the files that the player picks, saves downloads, and fetches text into the page.

/** Posts a `file` event with the size and text of each file that is picked. @param {Post} post */
export function listenToFiles(post) {
  addEventListener("change", async ({ target: input }) => {
    if (!(input instanceof HTMLInputElement) || !input.files?.length) return;
    const [file] = input.files;
    // Python refuses a file by its size, so one that is too large need not be read.
    const tooLarge = file.size > Number(input.dataset.mostBytes);
    const text = tooLarge ? "" : await readText(file);
    input.value = ""; // or picking the same file again would go unnoticed
    post("file", { size: file.size, text });
  });
}

/**
 * Resolves to the file's text, or to "" if it cannot be read. Unlike `file.text()`, a FileReader
 * follows a byte-order mark, so a file that a Windows tool has saved again as UTF-16 opens too.
 * @type {(file: File) => Promise<string>}
 */
function readText(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? ""));
    reader.readAsText(file);
  });
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // The address must stay valid while Safari asks the player where to save the file.
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

/**
 * Fills the element `id` with the text at `path`, or with `otherwise` if that cannot be fetched.
 * @type {(id: string, path: string, otherwise: string) => Promise<void>}
 */
export async function fill(id, path, otherwise) {
  const text = await fetch(path)
    .then((response) => (response.ok ? response.text() : otherwise))
    .catch(() => otherwise);
  document.getElementById(id)?.replaceChildren(text);
}
