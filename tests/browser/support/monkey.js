// What the browser monkey needs inside the page. It runs before the page's own scripts.
{
  // Every clock that the page reads jumps together. The date's jumps outlive a reload.
  let ahead = 0;
  let stoppedAt = Infinity;
  const shown = (time) => Math.min(time + ahead, stoppedAt);
  const now = performance.now.bind(performance);
  const requestFrame = requestAnimationFrame;
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  performance.now = () => (stoppedAt < Infinity ? stoppedAt : shown(now()));
  window.requestAnimationFrame = (draw) => requestFrame((time) => draw(shown(time)));
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return shown(stamp.call(this));
    },
  });
  const dateAhead = () => Number(sessionStorage.dateAhead ?? 0);
  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [Date.now() + dateAhead()]));
    }
  };

  // A link to a file, such as the notices, would end the visit.
  addEventListener("click", (event) => {
    if (event.target.closest("a[href]:not([href^='#'], [download])")) event.preventDefault();
  });

  let elsewhere;

  window.monkey = {
    jump(ms) {
      ahead += ms;
      sessionStorage.dateAhead = dateAhead() + ms;
      return new Promise((drawn) => requestFrame(() => requestFrame(() => drawn(this.look()))));
    },

    /** So that no piece locks between a last look and a reload. */
    stopClock() {
      stoppedAt = performance.now();
      return new Promise((drawn) => requestFrame(() => drawn(this.look())));
    },

    /** A headless window never loses the focus, except to a frame, which then gets the keys. */
    blur() {
      elsewhere = document.createElement("iframe");
      elsewhere.style.cssText = "position: fixed; top: 0; width: 1px; height: 1px";
      (document.querySelector("dialog[open]") ?? document.body).append(elsewhere);
      elsewhere.contentWindow.focus();
    },

    focus() {
      window.focus();
      elsewhere.remove();
    },

    look: () => ({
      ...blockyard.state(),
      address: location.hash.slice(1),
      asking: Boolean(document.querySelector("dialog[open]")),
      pressed: document.querySelectorAll(".pressed").length,
      failure:
        !document.getElementById("failure").hidden &&
        `Failed: ${document.getElementById("failure-report").value}`,
    }),

    /** The centre of a control that shows, picked by a fraction from 0 to 1. */
    aim(fraction) {
      const root = document.querySelector("dialog[open]") ?? document;
      const all = [...root.querySelectorAll("a[href], button, input, select, summary")];
      const showing = all.filter((it) => it.checkVisibility());
      const control = showing[Math.floor(fraction * showing.length)] ?? document.body;
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },
  };
}
