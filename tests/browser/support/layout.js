// What is cut, overlapping or out of reach on the screen that shows. Returns a line for each fault.
() => {
  const SLACK = 1.5;
  const MOST_LINES = 60; // of one text: the licences have thousands, all set alike
  const faults = new Set();
  const shows = (it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".unseen");
  const all = (root, selector) => [...root.querySelectorAll(selector)].filter(shows);
  const name = (it) => (it.ariaLabel || it.textContent || it.id).trim().slice(0, 30);
  const style = (it) => getComputedStyle(it);
  const ancestors = (it) => (it ? [it, ...ancestors(it.parentElement)] : []);
  const scrolls = (it) => style(it).overflowY === "auto" && it.scrollHeight > it.clientHeight + 1;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const across = (outer, it) => it.left >= outer.left - SLACK && it.right <= outer.right + SLACK;
  const down = (outer, it) => it.top >= outer.top - SLACK && it.bottom <= outer.bottom + SLACK;

  const { clientWidth, clientHeight, scrollWidth } = document.documentElement;
  const screen = new DOMRect(0, 0, clientWidth, clientHeight);
  // The button editor's card floats over a picture of the stage.
  const cards = ["dialog[open]", ".scrim", ".pad-editor .panel"];
  const front = cards.flatMap((it) => all(document, it))[0] ?? document.body;
  const CONTROLS = "a[href], button, input, select, summary, label.button";
  const controls = all(front, CONTROLS);
  if (scrollWidth > clientWidth) faults.add("the page scrolls sideways");

  // Each line of text, trimmed to about the height of its letters.
  const lines = [];
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { currentNode: node } = walker;
    const owner = node.parentElement;
    if (!node.data.trim() || !shows(owner) || owner.closest("select")) continue;
    const range = new Range();
    range.selectNode(node);
    for (const { x, y, width, height } of [...range.getClientRects()].slice(0, MOST_LINES)) {
      lines.push({ owner, box: new DOMRect(x, y + height / 5, width, height * 0.6) });
    }
  }

  for (const { owner, box } of lines) {
    const frames = ancestors(owner).filter((it) => it.matches("button, .button, .chips a, .card, .stats"));
    const mayScroll = ancestors(owner).some(scrolls) || !owner.closest(".stage, dialog");
    const fits = frames.every((frame) => {
      const outer = frame.getBoundingClientRect();
      if (frame.matches(".stats")) return down(outer, box); // it may use the gaps beside it
      const isScrolled = ancestors(owner).some((it) => frame.contains(it) && scrolls(it));
      return across(outer, box) && (isScrolled || down(outer, box));
    });
    const clips = ancestors(owner).filter((it) => style(it).overflowX === "hidden");
    const isClipped = clips.some((it) => !across(it.getBoundingClientRect(), box));
    if (!fits || isClipped || !across(screen, box) || !(mayScroll || down(screen, box))) {
      faults.add(`cut: ${name(owner)}`);
    }
  }

  // Some things float over the rest by design, and a card scrolls under its footer.
  const level = (it) => ancestors(it).find((up) => ["sticky", "fixed"].includes(style(up).position));
  const window = (it) => ancestors(it).find(scrolls)?.getBoundingClientRect();
  const things = [
    ...lines,
    ...controls
      .filter((it) => style(it).display !== "inline")
      .map((owner) => ({ owner, box: owner.getBoundingClientRect(), isControl: true })),
  ].map((it) => ({ ...it, level: level(it.owner), window: window(it.owner) }));
  const hidesFrom = (one, other) => one.window && !meet(one.window, other.box) && !other.window;
  things.forEach((one, index) => {
    for (const other of things.slice(index + 1)) {
      if (one.level !== other.level || !meet(one.box, other.box)) continue;
      if (one.owner === other.owner || hidesFrom(one, other) || hidesFrom(other, one)) continue;
      if (other.isControl && other.owner.contains(one.owner)) continue;
      // A radio button lies unseen over its own label.
      if (other.owner.type === "radio" && other.owner.parentElement.contains(one.owner)) continue;
      faults.add(`overlap: ${name(one.owner)} / ${name(other.owner)}`);
    }
  });

  const { board, tray = [] } = (front === document.body && blockyard.state().layout) || {};
  for (const place of board ? [board, ...tray].map((it) => new DOMRect(...it)) : []) {
    if (!across(screen, place) || !down(screen, place)) faults.add("cut: the board or tray");
    for (const { owner, box, window } of things) {
      const isSeen = !window || meet(window, place);
      if (isSeen && meet(place, box) && !owner.closest(".lesson, .goal, .count, .offer, .messages")) {
        faults.add(`over the board: ${name(owner)}`);
      }
    }
  }

  for (const control of controls) {
    const scroller = ancestors(control).find(scrolls);
    if (scroller && style(scroller).touchAction === "none") faults.add("a card does not scroll");
    const [first] = control.getClientRects();
    if (scroller) {
      const outer = scroller.getBoundingClientRect();
      scroller.scrollTop += first.top - outer.top - Math.max(0, outer.height - first.height) / 4;
    } else if (!control.closest(".stage, dialog")) {
      scrollBy(0, first.top - clientHeight / 2);
    }
    const [box] = control.getClientRects();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const isWhole = across(screen, box) && (down(screen, box) || box.height > clientHeight / 2);
    if (!isWhole || !control.contains(hit)) faults.add(`out of reach: ${name(control)}`);
    if (scroller) scroller.scrollTop = 0;
  }
  scrollTo(0, 0);
  return [...faults];
};
