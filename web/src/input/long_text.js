// Keeps a huge paste or address from freezing the page on its way to Python.

// Python refuses any text of over a million characters by its length, so it needs to see no more.
const MOST_CARRIED = 1_000_001;
// Laying out a field takes the browser about a second for each megabyte in it.
const MOST_SHOWN = 2000;

export const carried = (/** @type {string} */ text) => text.slice(0, MOST_CARRIED);

/**
 * If the text is long, report it and put only its beginning in the field. Return whether it was.
 * @type {(field: HTMLInputElement, text: string, post: Post) => boolean}
 */
export function takeIfLong(field, text, post) {
  if (text.length <= MOST_SHOWN) return false;
  field.value = `${text.slice(0, MOST_SHOWN / 2)}…`;
  post("entry", { name: field.dataset.entry ?? "", value: carried(text) });
  return true;
}
