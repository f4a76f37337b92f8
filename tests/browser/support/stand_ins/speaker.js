// Listens to the samples that the browser really renders. `speaker.peak` is the loudest so far.
{
  let meters = [];
  window.speaker = {
    peak: 0,
    // Waits for a sound and for its end, and then starts afresh.
    async peakOnceSilent() {
      let loudest = 0;
      for (let tries = 100; tries && (!loudest || this.peak); tries--) {
        loudest = Math.max(loudest, this.peak);
        this.peak = 0;
        await new Promise((done) => setTimeout(done, 150));
      }
      return loudest;
    },
    // As on iOS: the contexts that there were go on saying "running", and are never heard again.
    switchApps() {
      meters = [];
      this.peak = 0;
      for (const hidden of [true, false]) {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }
    },
  };
  window.AudioContext = class extends AudioContext {
    #meter = new AnalyserNode(this, { fftSize: 32768 });
    constructor() {
      super();
      this.#meter.connect(super.destination);
      meters.push(this.#meter);
    }
    get destination() {
      return this.#meter;
    }
  };
  const samples = new Float32Array(32768);
  setInterval(() => {
    for (const meter of meters) {
      meter.getFloatTimeDomainData(samples);
      speaker.peak = samples.reduce((peak, it) => Math.max(peak, Math.abs(it)), speaker.peak);
    }
  }, 100);
}
