// Playing the notes of game/kit/ui/feedback.py.

const STARTING_MS = 250;
const MOST_RECORDINGS = 48;

/** @typedef {Parameters<Effects["sound"]>[0]} Notes */

/** @type {AudioContext | undefined} */
let audio;
let audioMadeAt = 0;
/** By their notes; null until one is ready. @type {Map<string, AudioBuffer | null>} */
const recordings = new Map();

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

/** A recording takes one node to play, and the notes take two each. @param {Notes} notes */
export function sound(notes) {
  // A new context plays what it was given as it starts. An old one that waits must not save up.
  if (!audio || (audio.state !== "running" && performance.now() > audioMadeAt + STARTING_MS))
    return;
  const key = String(notes);
  const recording = recordings.get(key);
  if (recording) {
    const source = audio.createBufferSource();
    source.buffer = recording;
    source.connect(audio.destination);
    source.start();
    return;
  }
  pluck(audio, notes);
  if (recordings.has(key)) return;
  // Each volume has its own.
  if (recordings.size >= MOST_RECORDINGS) recordings.clear();
  recordings.set(key, null);
  const { sampleRate } = audio;
  // If that fails, the notes go on being played one by one.
  setTimeout(() =>
    record(notes, sampleRate).then(
      (it) => recordings.set(key, it),
      () => {},
    ),
  );
}

/** @type {(notes: Notes, sampleRate: number) => Promise<AudioBuffer>} */
async function record(notes, sampleRate) {
  const seconds = Math.max(...notes.map(([, , , after, lasts]) => after + lasts));
  const studio = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
  pluck(studio, notes);
  return studio.startRendering();
}

/** @type {(context: BaseAudioContext, notes: Notes) => void} */
function pluck(context, notes) {
  const now = context.currentTime;
  for (const [wave, fromHertz, toHertz, after, lasts, loudness] of notes) {
    const [start, end] = [now + after, now + after + lasts];
    const oscillator = new OscillatorNode(context, { type: wave });
    oscillator.frequency
      .setValueAtTime(fromHertz, start)
      .exponentialRampToValueAtTime(toHertz, end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(loudness, start + 0.004)
      .exponentialRampToValueAtTime(loudness / 200, end);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(end);
  }
}
