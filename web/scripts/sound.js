import { root } from "./dom.js";

/** Pitch in hertz and length in seconds. @type {Record<string, [number, number]>} */
const TONES = { card: [210, 0.07], bid: [440, 0.12], trick: [330, 0.22] };

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only after a tap or a key, so this is called on each. */
export function wakeSound() {
  if (root.dataset.sound !== "on") return;
  audio ??= new AudioContext();
  audio.resume();
}

/** @param {string} name */
export function playSound(name) {
  if (root.dataset.sound !== "on" || audio?.state !== "running") return;
  const [frequency, length] = TONES[name];
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
  const volume = new GainNode(audio, { gain: 0 });
  volume.gain.setTargetAtTime(0.09, now, 0.003);
  volume.gain.setTargetAtTime(0, now + 0.015, length / 3);
  tone.connect(volume).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 2 * length);
}
