// Plays the sounds of game/kit/ui/feedback.py. A sound is synthesised from its notes the first time
// and played from a recording after that, since a recording takes one audio node and a note two.

const STARTING_MS = 250;
const MOST_RECORDINGS = 48;

/** @typedef {Parameters<Effects["sound"]>[0]} Notes */

/** @type {AudioContext | undefined} */
let audio;
let audioMadeAt = 0;
/** Keyed by their notes, and null until ready. @type {Map<string, AudioBuffer | null>} */
const recordings = new Map();

/** Start audio at each tap or key press, the only times when every browser allows it. */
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

/** @param {Notes} notes */
export function sound(notes) {
  // A context that is just starting may queue a sound. One that has been suspended for longer must
  // not, or all its sounds would play together when it resumes.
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
  synthesise(audio, notes);
  if (recordings.has(key)) return;
  // Each volume setting makes new recordings, so they could pile up.
  if (recordings.size >= MOST_RECORDINGS) recordings.clear();
  recordings.set(key, null);
  const { sampleRate } = audio;
  // If recording fails, the notes go on being played one by one.
  setTimeout(() =>
    record(notes, sampleRate).then(
      (buffer) => recordings.set(key, buffer),
      () => {},
    ),
  );
}

/** @type {(notes: Notes, sampleRate: number) => Promise<AudioBuffer>} */
async function record(notes, sampleRate) {
  const seconds = Math.max(...notes.map(([, , , after, lasts]) => after + lasts));
  const studio = new OfflineAudioContext(1, Math.ceil(seconds * sampleRate), sampleRate);
  synthesise(studio, notes);
  return studio.startRendering();
}

/** @type {(context: BaseAudioContext, notes: Notes) => void} */
function synthesise(context, notes) {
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
