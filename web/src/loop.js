// The frame loop. It queues events, hands them to Python once a frame, and shows what comes back.
// While nothing happens, it does not call Python at all.

import { showCrash } from "./runtime/crash.js";

// Long thinking waits until its frame is painted, and ends this long after that frame began.
const THINK_UNTIL_MS = 12;

/** Return the player's local date and time, in milliseconds. */
export function localNow() {
  const date = new Date();
  return date.getTime() - date.getTimezoneOffset() * 60_000;
}

export class Loop {
  /** @type {Omit<Shell, "read_ahead"> | null} */
  #shell = null;
  /** @type {Values[]} */
  #events = [];
  #frame = 0;
  #timer = 0;
  #now = 0;
  #crashed = false;
  #stepping = false;
  /** A message that is posted during a frame arrives after that frame has been painted. */
  #afterPaint = new MessageChannel();
  /** When the thinking that waits for that message must end, or 0 if none waits. */
  #thinkUntil = 0;
  /** Whether Python has left work for a second step, which waits for that message too. */
  #owesAStep = false;
  #show;

  /** @param {(frame: Frame) => void} show */
  constructor(show) {
    this.#show = show;
    this.#afterPaint.port1.onmessage = () => {
      const until = this.#thinkUntil;
      if (this.#owesAStep) this.#step(this.#now);
      if (until) this.#think(until);
      this.#thinkUntil = 0;
    };
  }

  get running() {
    return this.#shell !== null;
  }

  /** @type {Post} */
  post = (type, fields) => {
    if (this.#crashed) return;
    this.#events.push({ type, time: performance.now(), ...fields });
    this.#requestFrame();
  };

  /** @param {Shell} shell */
  start(shell) {
    // Each read of a Python method makes a new proxy, so read them once.
    const { step, think, state, first_pictures } = shell;
    this.#shell = { step, think, state, first_pictures };
    this.flush();
  }

  state() {
    if (this.#events.length || this.#owesAStep) this.flush();
    return JSON.parse(this.#shell?.state() ?? "{}");
  }

  /** @type {(viewport: string) => import("./opening/pictures.js").Picture[] | null} */
  firstPictures(viewport) {
    if (!this.#shell || this.#crashed || this.#stepping) return null;
    return JSON.parse(this.#shell.first_pictures(viewport));
  }

  /** Call Python at once, in cases where the next frame would be too late or might never come. */
  flush() {
    this.#step(performance.now());
    if (this.#owesAStep) this.#step(this.#now);
  }

  #requestFrame = () => {
    // A hidden page gets no frames, yet must hear of other tabs and of refused writes.
    if (document.hidden && this.#events.length) queueMicrotask(() => this.flush());
    this.#frame ||= requestAnimationFrame((now) => {
      this.#frame = 0;
      // A browser that is behind with its frames holds messages back, and thinking would starve.
      // So it gets one slice here, unless that would hold up the player's input.
      if (this.#thinkUntil && !this.#events.length && !this.#owesAStep) this.#think(0);
      this.#step(now);
    });
  };

  /** @param {number} now */
  #step(now) {
    // An effect can click a button, and what that posts must wait for the next frame.
    if (!this.#shell || this.#crashed || this.#stepping) return;
    this.#stepping = true;
    // A frame can be stamped earlier than a flush that came just before it.
    this.#now = Math.max(this.#now, now);
    const events = JSON.stringify(this.#events.splice(0));
    const began = performance.now();
    try {
      /** @type {Frame} */
      const frame = JSON.parse(this.#shell.step(events, this.#now, localNow()));
      this.#show(frame);
      if (frame.again || (frame.think && !this.#thinkUntil))
        this.#afterPaint.port2.postMessage(null);
      if (frame.think) this.#thinkUntil = began + THINK_UNTIL_MS;
      this.#owesAStep = Boolean(frame.again);
      clearTimeout(this.#timer);
      if (frame.wake === 0) this.#requestFrame();
      else if (frame.wake) this.#timer = setTimeout(this.#requestFrame, Math.ceil(frame.wake));
    } catch (error) {
      this.#crash(error, `after ${events.slice(0, 2000)}`);
    }
    this.#stepping = false;
  }

  /**
   * Let Python think until that time. It gets at least one slice, so a slow device finishes too.
   * @param {number} until
   */
  #think(until) {
    try {
      while (!this.#crashed && this.#shell?.think() && performance.now() < until);
    } catch (error) {
      this.#crash(error, "while thinking");
    }
  }

  /** @type {(error: unknown, when: string) => void} */
  #crash(error, when) {
    this.#crashed = true;
    showCrash(error, `At ${location.hash.slice(0, 200) || "the start page"}, ${when}`);
  }
}
