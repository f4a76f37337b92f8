// Files in and out.

/** @param {Post} post */
export function listenToFiles(post) {
  addEventListener("change", async ({ target: input }) => {
    if (!(input instanceof HTMLInputElement) || !input.files?.length) return;
    const [file] = input.files;
    // Python refuses a file by its size, so one that is too large need not be read.
    const tooLarge = file.size > Number(input.dataset.mostBytes);
    const text = tooLarge ? "" : await file.arrayBuffer().then(decode, () => "");
    input.value = ""; // or picking the same file again would go unnoticed
    post("file", { size: file.size, text });
  });
}

/** Windows tools may save text again as UTF-16. @param {ArrayBuffer} bytes */
function decode(bytes) {
  const [first] = new Uint8Array(bytes);
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[first] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Safari may still be asking where to put it.
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

/** @type {(id: string, path: string, otherwise: string) => Promise<void>} */
export async function fill(id, path, otherwise) {
  const text = await fetch(path)
    .then((response) => (response.ok ? response.text() : otherwise))
    .catch(() => otherwise);
  document.getElementById(id)?.replaceChildren(text);
}
