// Sound, vibration and the screen reader.

const STARTING_MS = 250;

/** @type {AudioContext | undefined} */
let audio;
let audioMadeAt = 0;

/** Only a tap or a key is sure to start audio. */
export function keepAudioAlive() {
  for (const type of ["pointerup", "touchend", "keydown"]) {
    addEventListener(type, () => navigator.userActivation?.isActive === false || startAudio());
  }
  // After a switch of apps, a context on iOS can say that it runs and yet stay silent for good.
  document.addEventListener("visibilitychange", () => document.hidden && dropAudio());
}

export function startAudio() {
  if (!window.AudioContext) return;
  if (audio?.state === "interrupted" || audio?.state === "closed") dropAudio();
  if (!audio) [audio, audioMadeAt] = [new AudioContext(), performance.now()];
  if (audio.state !== "running") audio.resume().catch(() => {});
}

function dropAudio() {
  audio?.close().catch(() => {});
  audio = undefined;
}

/** A plucked note. @type {(wave: OscillatorType, ...numbers: number[]) => void} */
export function tone(wave, fromHertz, toHertz, after, lasts, loudness) {
  // A new context plays what it was given as it starts. An old one that waits must not save up.
  if (!audio || (audio.state !== "running" && performance.now() > audioMadeAt + STARTING_MS))
    return;
  const [start, end] = [audio.currentTime + after, audio.currentTime + after + lasts];
  const oscillator = new OscillatorNode(audio, { type: wave });
  oscillator.frequency.setValueAtTime(fromHertz, start).exponentialRampToValueAtTime(toHertz, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(loudness, start + 0.004)
    .exponentialRampToValueAtTime(loudness / 200, end);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

/** @param {number} ms */
export function vibrate(ms) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(ms);
}

export const announce = speakIn.bind(null, "announcer");
export const mention = speakIn.bind(null, "mentions");

/**
 * In a new element each time, so that the same words are spoken again.
 * @type {(region: string, text: string) => void}
 */
function speakIn(region, text) {
  const words = document.createElement("p");
  words.textContent = text;
  document.getElementById(region)?.replaceChildren(words);
}
