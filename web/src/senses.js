// Sound, vibration and the screen reader.

/** @type {AudioContext | undefined} */
let audio;

/** Only a tap or a key may start audio, and iOS stops it again after a call. */
export function unlockAudio() {
  const unlock = () => {
    if (!window.AudioContext || navigator.userActivation?.isActive === false) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  };
  for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, unlock);
}

/** A plucked note. @type {(wave: OscillatorType, ...numbers: number[]) => void} */
export function tone(wave, fromHertz, toHertz, after, lasts, loudness) {
  if (audio?.state !== "running") return;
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

/** In a new element each time, so that the same words are spoken again. @param {string} text */
export function announce(text) {
  const words = document.createElement("p");
  words.textContent = text;
  document.getElementById("announcer")?.replaceChildren(words);
}
