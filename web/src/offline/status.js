// The start page's line that says "Ready to play offline", or offers an update.

/** @typedef {import("./shared.js").Order} Order */

const element = (/** @type {string} */ id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));

export class StatusLine {
  #ready = element("offline-ready");
  #offer = element("offline-update");
  /** @type {ServiceWorker | null} The worker of the build that this tab runs. */
  #ownWorker = null;
  #updateAccepted = false;
  #noteReady = () => {};
  /** @type {Promise<void>} */
  firstReady = new Promise((resolve) => {
    this.#noteReady = resolve;
  });

  /** @param {ServiceWorkerRegistration} registration */
  follow(registration) {
    const watch = () => {
      for (const worker of [registration.installing, registration.waiting, registration.active]) {
        if (worker) worker.onstatechange = () => this.#show(registration);
      }
    };
    registration.onupdatefound = watch;
    watch();
    this.#offer.onclick = () => {
      this.#updateAccepted = true;
      if (registration.waiting) send(registration.waiting, "take-over");
      else this.#reload();
    };
    this.#show(registration);
  }

  /** @param {ServiceWorkerRegistration} registration */
  async #show({ active, waiting }) {
    if (active?.state !== "activated") return;
    this.#ownWorker ??= active;
    const isOutdated = active !== this.#ownWorker;
    if (isOutdated && this.#updateAccepted) this.#reload();
    this.#offer.hidden = !isOutdated && !waiting;
    const isReady = this.#offer.hidden && (await hasEveryFile(active));
    // An update may have arrived during the check.
    this.#ready.hidden = !(isReady && this.#offer.hidden);
    if (!this.#ready.hidden) this.#noteReady();
  }

  /** Reload, unless the player has left the start page while the new worker took over. */
  #reload() {
    this.#updateAccepted = false;
    if (!this.#offer.closest("[hidden]")) location.reload();
  }
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function hasEveryFile(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    send(worker, "check", [port2]);
  });
}

/**
 * @param {ServiceWorker} worker
 * @param {Order} order
 * @param {MessagePort[]} ports
 */
function send(worker, order, ports = []) {
  worker.postMessage(order, ports);
}
