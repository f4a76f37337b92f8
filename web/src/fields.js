// Form controls with `data-entry`. What was typed goes to Python as it is, to be judged there.

/** @param {Post} post */
export function listenToFields(post) {
  for (const type of ["input", "change"]) {
    addEventListener(type, ({ target: field }) => {
      const isField = field instanceof HTMLInputElement || field instanceof HTMLSelectElement;
      if (!isField || !field.dataset.entry) return;
      // A slider counts as it moves; a number only once it has been typed in full.
      if ((field.type === "range") !== (type === "input")) return;
      const value = "checked" in field && field.type === "checkbox" ? field.checked : field.value;
      post("entry", { name: field.dataset.entry, value });
    });
  }
}
