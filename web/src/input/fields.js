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

/** A tap on a `data-scrub` picture is entered as how far along it fell. @param {Post} post */
export function listenToScrubs(post) {
  addEventListener("pointerdown", ({ target, clientX }) => {
    const picture = target instanceof Element && target.closest("[data-scrub]");
    if (!(picture instanceof SVGSVGElement)) return;
    const { x } = new DOMPoint(clientX).matrixTransform(picture.getScreenCTM()?.inverse());
    const along = Math.max(0, Math.min(1, x / picture.viewBox.baseVal.width));
    post("entry", { name: picture.dataset.scrub ?? "", value: String(along) });
  });
}
